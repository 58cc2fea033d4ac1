#pragma once

// The dialogs that create a report, a project archive, a lesson or a test matrix.

#include "session/Session.h"

class QDialog;
class QWidget;

namespace faultline::ui {

// Shows `fields` as a modal form with OK and Cancel. Returns true if the user accepts.
bool showFormDialog(QDialog &dialog, const QString &title,
                    const QList<std::pair<QString, QWidget *>> &fields);
// Runs `work` on a worker thread and then reports that `path` was written. Does nothing if `path`
// is empty.
void writeFileInBackground(Session &session, const QString &path,
                           const std::function<void(const TaskContext &)> &work);

void showReportDialog(Session &session, QWidget *window);
void showArchiveDialog(Session &session, QWidget *window, bool isLesson);
void showNewMatrixDialog(Session &session, QWidget *window);

// Renders a report's printable `html` as an A4 PDF.
QByteArray renderPdf(const QByteArray &html);

} // namespace faultline::ui
