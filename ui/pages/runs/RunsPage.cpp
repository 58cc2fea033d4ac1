#include "pages/runs/RunsPage.h"

#include "charts/RunPlot.h"
#include "pages/common/TestCells.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

RunsPage::RunsPage(Session &session, Actions &actions)
    : Page(session, actions), m_headline(assignObjectName("runHeadline", createHeading({}, 1.35))),
      m_history(assignObjectName("history", new TableView(Tr::tr("Past runs")))),
      m_results(assignObjectName("runResults", new TableView(Tr::tr("Results")))),
      m_plot(new RunPlot), m_textTabs(new QTabWidget),
      m_log(assignObjectName("log", createCodeView(Tr::tr("Log")))),
      m_message(assignObjectName("failure", createCodeView(Tr::tr("Message"))))
{
    constexpr int maxLogLineCount = 20'000;
    m_log->setMaximumBlockCount(maxLogLineCount);
    m_log->setPlaceholderText(Tr::tr("The log of a run appears here while it runs."));
    m_message->setPlaceholderText(Tr::tr("Choose a test to see why it ran, and what it said."));
    m_results->setTextElideMode(Qt::ElideLeft);
    m_textTabs->addTab(m_log, Tr::tr("Log"));
    m_textTabs->addTab(m_message, Tr::tr("Message"));
    m_showChangesButton =
        assignObjectName("toChanges", createButton(Tr::tr("Show Its Changes"), [this] {
                             m_viewState.setPastRunId(m_displayedRun->id);
                             emit changesRequested();
                         }));
    QSplitter *run = createSplitter(
        Qt::Vertical,
        {{createSplitter(Qt::Horizontal, {{m_results->createSearchPanel(), 1}, {m_plot, 1}}), 3},
         {m_textTabs, 2}});
    m_stateStack = new EmptyStateStack(
        createVBox({createHBox({markStretchable(m_headline), m_showChangesButton}),
                    markStretchable(createSplitter(Qt::Horizontal, {{m_history, 2}, {run, 6}}))}));
    setContent(createVBox({createControls(), markStretchable(m_stateStack)}));

    const RunEventStream &eventStream = session.getRunController().getEventStream();
    connect(&eventStream, &RunEventStream::cleared, m_log, &QPlainTextEdit::clear);
    connect(&eventStream, &RunEventStream::logAppended, this, [this](const QString &text) {
        m_log->appendPlainText(text.endsWith('\n') ? text.chopped(1) : text);
    });
    connect(&eventStream, &RunEventStream::progressChanged, this, [this] {
        m_session.getRunController().getEventStream().isActive() ? showLiveRun() : loadHistory();
    });
    connect(m_history, &TableView::rowSelected, this, &RunsPage::showPastRun);
    connect(m_results, &TableView::rowSelected, this, &RunsPage::showMessage);
    connect(&m_document, &ProjectDocument::opened, this, [this] { m_runChannel.cancelTask(); });
    watchSignals({&ProjectDocument::opened}, [this] { loadHistory(); });
}

QWidget *RunsPage::createControls()
{
    auto *budget = assignObjectName("budget", new QLineEdit);
    budget->setPlaceholderText(Tr::tr("none"));
    budget->setToolTip(Tr::tr("A time, such as 90s or 5m"));
    budget->setAccessibleName(Tr::tr("Time budget"));
    budget->setMaximumWidth(90);
    auto *failsFast =
        assignObjectName("failFast", new QCheckBox(Tr::tr("Stop at the first failure")));
    auto *jobs = new QSpinBox;
    jobs->setRange(0, 256);
    jobs->setSpecialValueText(Tr::tr("automatic"));
    jobs->setAccessibleName(Tr::tr("Tests at once"));
    budget->setText(m_actions.getRunOptions().budget);
    failsFast->setChecked(m_actions.getRunOptions().failsFast);
    jobs->setValue(int(m_actions.getRunOptions().jobCount));
    const auto updateRunOptions = [=, this] {
        m_actions.setRunOptions({budget->text(), failsFast->isChecked(), size_t(jobs->value())});
    };
    connect(budget, &QLineEdit::textChanged, this, updateRunOptions);
    connect(failsFast, &QCheckBox::toggled, this, updateRunOptions);
    connect(jobs, &QSpinBox::valueChanged, this, updateRunOptions);
    return createHBox({createActionButton(m_actions.run), createPlainLabel(Tr::tr("Time budget")),
                       budget, createPlainLabel(Tr::tr("Tests at once")), jobs, failsFast, nullptr},
                      10);
}

void RunsPage::loadHistory()
{
    m_historyChannel.startTask(
        [directory = m_document.getProject()->directory](const TaskContext &) {
            return directory.isEmpty() ? std::vector<RunSummary>() : listRuns(directory);
        },
        [this](const std::vector<RunSummary> &runs) {
            m_runs.assign(runs.rbegin(), runs.rend());
            showHistory();
        });
}

void RunsPage::showHistory()
{
    const auto getRunSummary = [runs = std::make_shared<const std::vector<RunSummary>>(m_runs)](
                                   int row) -> const RunSummary & { return (*runs)[row]; };
    const auto countFailures = [getRunSummary](int row) {
        return getRunSummary(row).outcomeCounts.value(Outcome::Failed) +
               getRunSummary(row).outcomeCounts.value(Outcome::Error);
    };
    const auto countExecutedTests = [getRunSummary](int row) {
        return std::accumulate(getRunSummary(row).outcomeCounts.begin(),
                               getRunSummary(row).outcomeCounts.end(), size_t(0)) -
               getRunSummary(row).outcomeCounts.value(Outcome::NotRun);
    };
    m_history->setTable(
        int(m_runs.size()),
        {{Tr::tr("Run"),
          [getRunSummary](int row) {
              return createNumberCell(double(getRunSummary(row).record.id),
                                      QString::number(getRunSummary(row).record.id));
          }},
         {Tr::tr("Ran"),
          [=](int row) {
              return createNumberCell(double(countExecutedTests(row)),
                                      QString::number(countExecutedTests(row)),
                                      double(getRunSummary(row).record.testCount));
          }},
         {Tr::tr("Failed"),
          [=](int row) {
              return Cell{.text = QString::number(countFailures(row)),
                          .number = countFailures(row),
                          .tint = countFailures(row) > 0 ? theme::vermilion : QColor()};
          }},
         {Tr::tr("Started"), [getRunSummary](int row) {
              return Cell{.text = getRunSummary(row).record.startTime.toLocalTime().toString(
                              "yyyy-MM-dd hh:mm"),
                          .toolTip = getRunSummary(row).record.branch};
          }}});
    if (m_session.getRunController().getEventStream().isActive())
        return;
    // Keep the log visible if the first run failed before a record was stored.
    if (m_runs.empty() && m_log->document()->isEmpty()) {
        m_stateStack->showEmptyState(m_document.isOpen()
                                         ? Tr::tr("No test has run yet.")
                                         : Tr::tr("Open a project to run its tests."),
                                     {m_document.isOpen() ? m_actions.run : m_actions.open});
        return;
    }
    m_stateStack->showContent();
    m_history->setCurrentRow(m_runs.empty() ? -1 : 0);
    showPastRun(m_runs.empty() ? -1 : 0);
}

void RunsPage::showLiveRun()
{
    const std::vector<RunProgress> &steps =
        m_session.getRunController().getEventStream().getSteps();
    RunRecord record;
    std::vector<double> coveredFractions;
    QHash<QString, size_t> entryIndices;
    for (const RunProgress &step : steps) {
        if (!entryIndices.contains(step.entry.test)) {
            entryIndices[step.entry.test] = record.entries.size();
            record.entries.emplace_back();
            coveredFractions.push_back(step.coveredFraction);
        }
        record.entries[entryIndices[step.entry.test]] = step.entry;
    }
    const size_t plannedCount = steps.empty() ? 0 : steps.back().plannedCount;
    const size_t failureCount =
        record.countOutcome(Outcome::Failed) + record.countOutcome(Outcome::Error);
    m_headline->setText(steps.empty() ? Tr::tr("Building and listing the tests…")
                                      : Tr::tr("Running: %1 of %2 done, %3 failed")
                                            .arg(record.entries.size())
                                            .arg(plannedCount)
                                            .arg(failureCount));
    m_displayedRun = std::make_shared<const RunRecord>(std::move(record));
    if (steps.empty())
        m_textTabs->setCurrentWidget(m_log);
    m_history->setCurrentRow(-1);
    m_stateStack->showContent();
    showTestEntries(coveredFractions, plannedCount);
}

void RunsPage::showPastRun(int row)
{
    if (m_session.getRunController().getEventStream().isActive())
        return;
    if (row < 0) {
        m_headline->setText(m_runs.empty() ? Tr::tr("No run has been completed")
                                           : m_headline->text());
        return;
    }
    m_runChannel.startTask(
        [directory = m_document.getProject()->directory, id = m_runs[row].record.id](
            const TaskContext &) { return loadRun(directory, id, false).record; },
        [this](RunRecord record) {
            // The event stream has coverage fractions only for the most recent run.
            std::vector<double> coveredFractions;
            QSet<QString> seenTests;
            for (const RunProgress &step :
                 m_session.getRunController().getLatestRunId() == record.id
                     ? std::span(m_session.getRunController().getEventStream().getSteps())
                     : std::span<const RunProgress>()) {
                if (!seenTests.contains(step.entry.test))
                    coveredFractions.push_back(step.coveredFraction);
                seenTests << step.entry.test;
            }
            m_headline->setText(Tr::tr("Run %1: %2")
                                    .arg(record.id)
                                    .arg(record.entries.empty() ? Tr::tr("no test was affected")
                                                                : formatOutcomeCounts(record)));
            m_displayedRun = std::make_shared<const RunRecord>(std::move(record));
            showTestEntries(coveredFractions, m_displayedRun->entries.size());
            const auto failure = std::ranges::find_if(m_displayedRun->entries, isFailure,
                                                      &RunRecord::TestEntry::outcome);
            const int firstFailureRow = failure == m_displayedRun->entries.end()
                                            ? -1
                                            : int(failure - m_displayedRun->entries.begin());
            m_results->setCurrentRow(firstFailureRow);
            showMessage(firstFailureRow);
        });
}

void RunsPage::showTestEntries(const std::vector<double> &coveredFractions, size_t plannedCount)
{
    const auto getEntry = [record = m_displayedRun](int row) -> const RunRecord::TestEntry & {
        return record->entries[row];
    };
    double maxDuration = 0;
    for (const RunRecord::TestEntry &entry : m_displayedRun->entries)
        maxDuration = std::max(maxDuration, entry.duration.value_or(0));
    m_results->setTable(
        int(m_displayedRun->entries.size()),
        {{Tr::tr("Result"),
          [getEntry](int row) {
              return getEntry(row).outcome == Outcome::NotRun
                         ? Cell{.text = Tr::tr("owed"), .tint = theme::orange}
                         : createOutcomeCell(getEntry(row).outcome);
          }},
         {Tr::tr("Time"),
          [getEntry, maxDuration](int row) {
              return createDurationCell(getEntry(row).duration, maxDuration);
          }},
         {Tr::tr("Test"), [getEntry](int row) { return Cell{getEntry(row).test}; }}});
    m_plot->setRun(m_displayedRun->entries, coveredFractions, plannedCount);
    m_showChangesButton->setEnabled(m_displayedRun->id != 0);
}

void RunsPage::showMessage(int row)
{
    m_message->clear();
    if (row < 0)
        return;
    const RunRecord::TestEntry &entry = m_displayedRun->entries[row];
    m_message->setPlainText(
        (entry.reason.isEmpty() ? entry.test : entry.test + ": " + entry.reason.formatText()) +
        "\n\n" + entry.message);
    m_textTabs->setCurrentWidget(m_message);
    m_viewState.setCurrentTest(entry.test);
}

} // namespace faultline::ui
