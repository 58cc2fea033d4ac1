#pragma once

#include "widgets/Theme.h"
#include "window/ActionHandlers.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QListWidget;
class QSplitter;
class QStackedWidget;

namespace faultline::ui {

class Banner;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session &getSession() { return m_session; }

    void openProject(const QString &directory);
    // Both functions throw Error for an unknown `name`.
    void openExample(const QString &name);
    void showPage(const QString &name);

    // Restores the geometry, splitter sizes and color scheme that were saved on the last close.
    void restoreLayout();
    void setAppearance(theme::ColorScheme colorScheme, bool isPresenting);

    // Waits until all tasks are idle, then writes the image to `path`. Throws if a task failed.
    void saveScreenshot(const QString &path);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addPage(const QString &name, const QString &title, QWidget *page);
    void buildPages();
    void buildMenus();
    void buildViewMenu();
    void forEachSplitter(const std::function<void(const QString &key, QSplitter *)> &visit) const;
    void buildToolBar();
    void handleProjectOpened();
    void updateVersionLabels();

    Session m_session;
    ProjectDocument &m_document = m_session.getDocument();
    Actions m_actions;
    ActionHandlers m_actionHandlers;
    QListWidget *m_pageList = nullptr;
    QStackedWidget *m_pages = nullptr;
    Banner *m_banner = nullptr;
    QComboBox *m_baseRevisionBox = nullptr;
    QLabel *m_newVersionLabel = nullptr;
    QString m_pageAfterOpening;
    QString m_lastErrorMessage;
    theme::ColorScheme m_colorScheme = theme::ColorScheme::System;
    bool m_isPresenting = false;
    bool m_persistsLayout = false;
};

} // namespace faultline::ui
