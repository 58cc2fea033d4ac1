#include "pages/tests/ManualRun.h"

#include "pages/common/LiveCurves.h"
#include "pages/common/TestCells.h"
#include "widgets/EditColumns.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

ManualRun::ManualRun(Session &session, Actions &actions)
    : m_session(session), m_status(assignObjectName("remaining", createHeading())),
      m_table(assignObjectName("runTable", new TableView(Tr::tr("Run")))),
      m_curves(new LiveCurves(session, {"risk", "original", "optimal"}, actions.importTable))
{
    QList<QWidget *> buttons;
    for (const auto &[outcome, text] : {std::pair(Outcome::Passed, Tr::tr("P&assed")),
                                        std::pair(Outcome::Failed, Tr::tr("Fai&led")),
                                        std::pair(Outcome::Blocked, Tr::tr("&Blocked")),
                                        std::pair(Outcome::NotRun, Tr::tr("Clear"))}) {
        buttons << createButton(text, [this, outcome = outcome] { recordOutcome(outcome); });
        buttons.last()->setObjectName(getOutcomeId(outcome));
    }
    QPushButton *newRunButton = createButton(Tr::tr("Start a New Run"), [this] {
        m_session.getDocument().editUserData(Tr::tr("Start a New Run"), [](UserData &userData) {
            userData.settings[PlanSettings::runKey] =
                incrementName(PlanSettings(userData.settings).run);
        });
    });
    setSoleChild(this,
                 createVBox({createHBox({markStretchable(m_status),
                                         createActionButton(actions.exportRunSheet), newRunButton}),
                             markStretchable(createSplitter(
                                 Qt::Horizontal,
                                 {{m_table->createSearchPanel(buttons), 3}, {m_curves, 2}}))}));
}

void ManualRun::refreshView()
{
    // A result can reorder the plan, so the selection is restored by test ID.
    const QStringList selectedIds = getSelectedIds();
    const auto previous = std::exchange(m_project, m_session.getDocument().getProject());
    const auto project = m_project;
    const Planning &planning = project->getPlanning();
    m_curves->refreshCurves();
    m_listedTests = planning.plan.order;
    std::ranges::copy_if(planning.plan.ranking, std::back_inserter(m_listedTests),
                         [&](Index test) { return !planning.plan.isSelected[test]; });
    const auto markedCount = std::ranges::count_if(project->suite, &TestCase::hasManualOutcome);
    const double totalExposure = planning.plan.totalExposure;
    m_status->setText(
        Tr::tr("Run %1: %n test(s) marked, %2 of the risk left", nullptr, int(markedCount))
            .arg(planning.settings.run,
                 formatPercent(totalExposure > 0 ? planning.plan.remainingExposure / totalExposure
                                                 : 0)));

    const auto getTest = [project, listedTests = m_listedTests](int row) -> const TestCase & {
        return project->suite[listedTests[row]];
    };
    const auto getRunEntry = [project, getTest](int row) {
        return project->userData.runs.value(getTest(row).id)
            .value(project->getPlanning().settings.run);
    };
    const auto getMutableRunEntry = [project, getTest](UserData &userData, int row) -> RunEntry & {
        RunEntry &result = userData.runs[getTest(row).id][project->getPlanning().settings.run];
        result.release = project->getPlanning().defects.evaluatedRelease;
        return result;
    };
    m_table->setTable(
        int(m_listedTests.size()),
        {{Tr::tr("Test"),
          [getTest, plannedCount = planning.plan.order.size()](int row) {
              return Cell{.text = getTest(row).id, .isMuted = size_t(row) >= plannedCount};
          },
          {},
          Tr::tr("The plan's tests come first, in running order")},
         {Tr::tr("Result"),
          [getRunEntry](int row) { return createOutcomeCell(getRunEntry(row).outcome); }},
         createDurationColumn(
             m_session.getDocument(),
             [getRunEntry](int row) { return createDurationCell(getRunEntry(row).duration, 0); },
             [getMutableRunEntry](UserData &userData, int row) -> std::optional<double> & {
                 return getMutableRunEntry(userData, row).duration;
             }),
         createTextColumn(
             m_session.getDocument(), Tr::tr("Defect"),
             [getRunEntry](int row) { return getRunEntry(row).defect; },
             [this, getMutableRunEntry](UserData &userData, int row) -> QString & {
                 m_advancesAfterRefresh = true;
                 return getMutableRunEntry(userData, row).defect;
             }),
         {Tr::tr("Description"), [getTest](int row) { return Cell{getTest(row).description}; }}});
    const bool isNewRun = !previous || previous->directory != project->directory ||
                          previous->getPlanning().settings.run != planning.settings.run;
    const QSet<QString> selected(selectedIds.begin(), selectedIds.end());
    QList<int> rows;
    for (int row = 0; row < std::ssize(m_listedTests) && !isNewRun; ++row) {
        if (selected.contains(getTest(row).id))
            rows << row;
    }
    m_table->setSelectedRows(rows);
    if (isNewRun || (std::exchange(m_advancesAfterRefresh, false) && !rows.isEmpty() &&
                     getTest(rows.first()).hasManualOutcome))
        selectNextUnmarkedTest();
}

QStringList ManualRun::getSelectedIds() const
{
    QStringList ids;
    for (const int row : m_table->getSelectedRows())
        ids << m_project->suite[m_listedTests[row]].id;
    return ids;
}

// Clears the selection if no unmarked test remains, so that another click overwrites no outcome.
void ManualRun::selectNextUnmarkedTest()
{
    const QList<int> selected = m_table->getSelectedRows();
    QList<int> rows = m_table->getRowsInViewOrder();
    const auto isSelected = [&](int row) { return std::ranges::binary_search(selected, row); };
    std::ranges::rotate(rows, std::ranges::find_if(rows, isSelected));
    const auto next = std::ranges::find_if(rows, [&](int row) {
        return !isSelected(row) && !m_project->suite[m_listedTests[row]].hasManualOutcome;
    });
    m_table->setCurrentRow(next == rows.end() ? -1 : *next);
}

void ManualRun::recordOutcome(Outcome outcome)
{
    const QStringList ids = getSelectedIds();
    if (ids.isEmpty()) {
        emit m_session.infoReported(Tr::tr("Select the test to mark."));
        return;
    }
    const Planning &planning = m_project->getPlanning();
    m_session.getDocument().editUserData(Tr::tr("Mark a Result"), [&](UserData &userData) {
        for (const QString &id : ids) {
            RunEntry &entry = userData.runs[id][planning.settings.run];
            entry.outcome = outcome;
            entry.release = planning.defects.evaluatedRelease;
        }
    });
    if (outcome != Outcome::NotRun)
        selectNextUnmarkedTest();
}

} // namespace faultline::ui
