#include "pages/lessons/LessonsPage.h"

#include "pages/lessons/ScratchPad.h"
#include "pages/lessons/StepPlayer.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QTabWidget>

namespace faultline::ui {

LessonsPage::LessonsPage(Session &session, Actions &actions) : Page(session, actions)
{
    auto *player = new StepPlayer(session);
    auto *scratchpad = new ScratchPad(session, actions);
    auto *tabs = assignObjectName("lessonTabs", new QTabWidget);
    tabs->addTab(addPadding(player), Tr::tr("Step by step"));
    tabs->addTab(addPadding(scratchpad), Tr::tr("Scratch pad"));
    setContent(tabs);
    const auto refreshCurrentTab = [=] {
        tabs->currentIndex() == 0 ? player->refreshView() : scratchpad->refreshView();
    };
    connect(tabs, &QTabWidget::currentChanged, this, refreshCurrentTab);
    watchSignals({&ProjectDocument::opened}, [=, &session] {
        player->selectLesson(session.getViewState().getLesson());
        tabs->setCurrentIndex(session.getViewState().getLesson() == "pad" ? 1 : 0);
    });
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::changesChanged,
                  &ProjectDocument::compareSettingsChanged, &ViewState::scratchpadChanged},
                 refreshCurrentTab);
}

} // namespace faultline::ui
