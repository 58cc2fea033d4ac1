#pragma once

#include "pages/common/Page.h"

class QListWidget;

namespace faultline::ui {

class StartPage : public Page
{
    Q_OBJECT

public:
    StartPage(Session &session, Actions &actions);

signals:
    void exampleSelected(const QString &name);
    void directorySelected(const QString &directory);

private:
    void recordRecentProject();
    void showRecentProjects();

    QListWidget *m_recentProjects;
    QWidget *m_recentSection;
};

} // namespace faultline::ui
