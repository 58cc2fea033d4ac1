#pragma once

#include "Driver.h"

#include "core/Random.h"

class QFileDialog;

namespace faultline::testing {

// Operates a window at random, and answers the dialogs that this opens. It usually does not wait
// for background tasks, so that their results arrive in the middle of other work.
// QT_LOGGING_RULES=faultline.actions.debug=true prints each action.
class RandomUser
{
public:
    // `scratchDirectory` contains every file that the GUI reads or writes.
    RandomUser(Driver &driver, Random &random, const TestDirectory &scratchDirectory);

    void performAction();
    // Returns the window's menu actions, without separators and submenus.
    QList<QAction *> getMenuActions() const;
    void triggerMenuAction(QAction *action, bool usesShortcut);

private:
    template<typename List>
    auto pickFrom(const List &list)
    {
        return list[m_random.generateIndex(list.size())];
    }

    QWidget *getCurrentPage() const;
    void switchPageOrTab();
    QWidget *pickWidget(QWidget *root);
    QPoint pickPoint(QWidget *widget);
    void operateWidget(QWidget *root);
    void operateMouse(QWidget *widget);
    void operateKeyboard(QWidget *widget);
    void editSourceFile();
    void waitRandomDuration();
    void answerDialog();
    void answerFileDialog(QFileDialog *dialog);

    Driver &m_driver;
    Random &m_random;
    const TestDirectory &m_scratchDirectory;
    QTimer m_dialogTimer;
};

} // namespace faultline::testing
