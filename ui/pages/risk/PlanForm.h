#pragma once

#include "session/ProjectDocument.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace faultline::ui {

// Edits a plan's quota or time budget, and the release that it is evaluated against.
class PlanForm : public QWidget
{
public:
    explicit PlanForm(ProjectDocument &document);

    void refreshView();

private:
    void setLimit(bool isBudget, const QString &text);

    ProjectDocument &m_document;
    QComboBox *m_limitKind;
    QLineEdit *m_limit;
    QComboBox *m_release;
};

} // namespace faultline::ui
