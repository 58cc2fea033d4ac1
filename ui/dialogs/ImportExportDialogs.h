#pragma once

// The dialogs that import files of third-party tools, and export tests and coverage.

#include "session/Session.h"

namespace faultline::ui {

// Prompts for a file or directory, and imports it as the member `file` of InputFiles.
void showImportDialog(Session &session, QWidget *window, const QString &title,
                      QString InputFiles::*file);

void showExportTestsDialog(Session &session, QWidget *window);
void showExportCoverageDialog(Session &session, QWidget *window);

} // namespace faultline::ui
