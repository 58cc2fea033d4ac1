#include "pages/changes/ChangesPage.h"

#include "graph/ChangeOverlay.h"
#include "graph/GraphView.h"
#include "graph/SliceOverlay.h"
#include "pages/changes/GapsView.h"
#include "pages/common/TestCells.h"
#include "widgets/Banner.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/execution/Slicing.h"
#include "workflow/project/ArchivedState.h"

#include <QtWidgets>

#include <set>

namespace faultline::ui {

namespace {

Cell createCoveringTestsCell(const Suite &suite, const GraphCoverage &graphCoverage,
                             IndexSpan blocks)
{
    std::set<Index> tests;
    for (const Index block : blocks)
        std::ranges::copy(graphCoverage.findCoveringTests(graphCoverage.getBlockEntity(block)),
                          std::inserter(tests, tests.end()));
    constexpr size_t maxListedNames = 40;
    const QString names =
        suite
            .getIds(Indices(
                tests.begin(),
                std::next(tests.begin(), qsizetype(std::min(tests.size(), maxListedNames)))))
            .join(' ');
    return {.text = tests.size() > 3 ? QString("%1: %2").arg(tests.size()).arg(names) : names};
}

} // namespace

ChangesPage::ChangesPage(Session &session, Actions &actions)
    : Page(session, actions), m_headline(assignObjectName("headline", createHeading({}, 1.35))),
      m_banner(assignObjectName("unplaced", new Banner)),
      m_functions(assignObjectName("functions", new TableView(Tr::tr("Functions")))),
      m_allFunctions(new QCheckBox(Tr::tr("All"))), m_oldTitle(createHeading()),
      m_newTitle(createHeading()),
      m_oldGraph(assignObjectName("oldGraph", new GraphView(session.getTaskRunner()))),
      m_newGraph(assignObjectName("newGraph", new GraphView(session.getTaskRunner()))),
      m_mapping(assignObjectName("mapping", new TableView(Tr::tr("Block mapping")))),
      m_classifications(assignObjectName("verdicts", new TableView(Tr::tr("Selected tests")))),
      m_allTests(assignObjectName("allTests", new QCheckBox(Tr::tr("Show skipped tests too"))))
{
    m_allFunctions->setToolTip(Tr::tr("List unchanged functions too"));
    m_functions->stretchFirstColumn();
    m_functions->setTextElideMode(Qt::ElideLeft);
    m_classifications->setTextElideMode(Qt::ElideMiddle);
    m_reason = assignObjectName("reason", createPlainLabel());
    m_reason->setWordWrap(true);
    m_reason->hide();
    m_classificationsStack = new EmptyStateStack(createVBox(
        {markStretchable(m_classifications->createSearchPanel({m_allTests})), m_reason}));
    m_gaps = new GapsView(session.getTaskRunner());
    m_coveringSetNote = assignObjectName("quickNote", createPlainLabel());
    m_coveringSetNote->setWordWrap(true);
    m_coveringSetRow = createHBox(
        {markStretchable(m_coveringSetNote), createActionButton(m_actions.runMinimalSet)});
    m_backButton =
        createButton(Tr::tr("Back to the Working Tree"), [this] { m_viewState.setPastRunId(0); });
    QSplitter *graphs = createSplitter(
        Qt::Horizontal, {{m_functions->createSearchPanel({m_allFunctions}), 5},
                         {createVBox({m_oldTitle, markStretchable(m_oldGraph)}), 9},
                         {createVBox({m_newTitle, markStretchable(m_newGraph)}), 9}});
    m_tabs = assignObjectName("changeTabs", new QTabWidget);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(createSplitter(Qt::Horizontal, {{m_mapping, 2}, {m_classificationsStack, 3}}),
                   Tr::tr("Mapping and tests"));
    m_tabs->addTab(m_gaps, {});
    m_stateStack = new EmptyStateStack(createVBox(
        {createHBox({markStretchable(m_headline), m_backButton}), m_banner, m_coveringSetRow,
         markStretchable(createSplitter(Qt::Vertical, {{graphs, 7}, {m_tabs, 3}}))}));
    setContent(m_stateStack);

    connect(m_functions, &TableView::rowSelected, this, [this](int row) {
        if (row >= 0)
            showFunction(row);
    });
    connect(m_allFunctions, &QCheckBox::toggled, this, &ChangesPage::showFunctions);
    connect(m_allTests, &QCheckBox::toggled, this, &ChangesPage::showClassifications);
    connect(m_mapping, &TableView::rowSelected, this, &ChangesPage::showOverlays);
    connect(m_oldGraph, &GraphView::blockSelected, this,
            [this](int block) { selectBlock(&BlockLink::before, block); });
    connect(m_newGraph, &GraphView::blockSelected, this,
            [this](int block) { selectBlock(&BlockLink::after, block); });
    connect(m_gaps, &GapsView::locationSelected, this, &ChangesPage::selectLocation);
    connect(m_classifications, &TableView::rowSelected, this, [this](int row) {
        // Show the reason in a label, because a long dependency chain does not fit in a table cell.
        const TestClassification classification =
            row < 0 ? TestClassification()
                    : m_changes->classifications[m_listedClassifications[row]];
        m_reason->setText(classification.test + ": " + classification.reason.formatText());
        m_reason->setVisible(row >= 0);
        m_viewState.setCurrentTest(classification.test);
    });
    watchSignals({&ProjectDocument::changesChanged, &ProjectDocument::foundNoChanges},
                 [this] { showChanges(); });
    watchSignals({&ViewState::currentTestChanged}, [this] {
        showOverlays();
        m_classifications->setCurrentRow(
            findTestRow(m_listedClassifications, m_session.getCurrentTestIndex()));
    });
}

const Coverage *ChangesPage::getOldCoverage() const
{
    const auto &baseline = m_project->results.baseline;
    return baseline && m_changes->oldIsBaseline && m_function && m_function->before
               ? &baseline->coverage
               : nullptr;
}

void ChangesPage::showChanges()
{
    const auto changes = m_document.getChanges();
    const Project &project = *m_document.getProject();
    if (!changes) {
        if (m_document.isAnalyzingChanges() &&
            (project.results.baseline || !m_viewState.getBaseRevision().isEmpty()))
            m_stateStack->showEmptyState(Tr::tr("Looking for changes…"));
        else if (isArchivedWithoutSources(project.directory))
            m_stateStack->showEmptyState(
                Tr::tr("This copy was shared without its sources. The Overview "
                       "page and the report have its selection."));
        else if (project.results.baseline)
            m_stateStack->showEmptyState(Tr::tr("The two versions could not be compared."),
                                         {m_actions.refresh});
        else if (m_document.isOpen())
            m_stateStack->showEmptyState(
                Tr::tr("There is no baseline yet. Collect one, then edit the code "
                       "and come back here."),
                {m_actions.collect, m_actions.compareVersions});
        else
            m_stateStack->showEmptyState(
                Tr::tr("Open a project, or choose two versions of a program."),
                {m_actions.open, m_actions.compareVersions});
        return;
    }

    // `previous` keeps m_function valid until showFunctions() has found it in the new diff.
    const auto previous = std::exchange(m_changes, changes);
    m_project = m_document.getProject();
    m_stateStack->showContent();
    const auto changedCount =
        std::ranges::count_if(changes->diff.functions, [](const FunctionDiff &function) {
            return function.change != Change::Unchanged;
        });
    const QString changedCountText = Tr::tr("%n function(s) changed", nullptr, int(changedCount));
    m_headline->setText(changes->hasSelection ? changes->formatSummary(project.suite)
                                              : changedCountText);
    showNotes();
    showFunctions();
    showClassifications();
}

void ChangesPage::showNotes()
{
    constexpr qsizetype maxListedNames = 5;
    const QStringList notes = m_changes->diff.describeNonFunctionChanges();
    const QString nonFunctionNote = notes.isEmpty()
                                        ? QString()
                                        : Tr::tr("Outside functions: %1.")
                                              .arg(notes.mid(0, maxListedNames).join("; ") +
                                                   (notes.size() > maxListedNames ? "; …" : ""));
    const QString newTestsNote =
        m_changes->mayHaveUnlistedTests
            ? ' ' +
                  Tr::tr("Run also asks the runner for new tests, and for those that fail to load.")
            : QString();
    if (m_changes->retestAllReasons.empty())
        m_banner->showMessage(Banner::Severity::Info, (nonFunctionNote + newTestsNote).trimmed());
    else
        m_banner->showMessage(Banner::Severity::Warning, m_changes->formatRetestAllNote());
    m_coveringSetNote->setText(m_changes->formatMinimalCoveringSetNote());
    m_coveringSetRow->setVisible(!m_changes->minimalCoveringSet.isEmpty());
    m_backButton->setVisible(m_changes->run.has_value());
    m_reason->hide();
    m_gaps->setChanges(m_changes, m_document.getProject());
    m_tabs->setTabText(1, Tr::tr("Untested changes: %1").arg(m_changes->gaps.countConfirmedGaps()));
    m_tabs->setTabToolTip(1, m_changes->gaps.formatSummary());
    m_tabs->setTabVisible(1, m_changes->hasSelection);
}

void ChangesPage::selectLocation(const QString &file, const QString &function, int block)
{
    const auto match =
        std::ranges::find_if(m_listedFunctions, [&](const FunctionDiff *functionDiff) {
            return functionDiff->getLatestGraph().file == file &&
                   functionDiff->getLatestGraph().info.name == function;
        });
    if (match == m_listedFunctions.end())
        return;
    m_functions->setCurrentRow(int(match - m_listedFunctions.begin()));
    showFunction(int(match - m_listedFunctions.begin()));
    if (block >= 0)
        selectBlock(&BlockLink::after, block);
}

void ChangesPage::showFunctions()
{
    m_listedFunctions.clear();
    int row = 0;
    for (const FunctionDiff &function : m_changes->diff.functions) {
        if (function.change == Change::Unchanged && !m_allFunctions->isChecked())
            continue;
        if (m_function && m_function->getLatestGraph().file == function.getLatestGraph().file &&
            m_function->getLatestGraph().info.name == function.getLatestGraph().info.name)
            row = int(m_listedFunctions.size());
        m_listedFunctions.push_back(&function);
    }
    const auto getFunctionDiff = [owner = m_changes, functionDiffs = m_listedFunctions](int index) {
        return functionDiffs[index];
    };
    m_functions->setTable(int(m_listedFunctions.size()),
                          {{Tr::tr("Function"),
                            [getFunctionDiff](int index) {
                                return Cell{
                                    .text = getFunctionDiff(index)->getLatestGraph().info.name,
                                    .toolTip = getFunctionDiff(index)->getLatestGraph().file};
                            }},
                           {Tr::tr("Change"), [getFunctionDiff](int index) {
                                return createChangeCell(getFunctionDiff(index)->change);
                            }}});
    m_functions->setCurrentRow(row);
    showFunction(row);
}

void ChangesPage::showFunction(int row)
{
    m_function = size_t(row) < m_listedFunctions.size() ? m_listedFunctions[row] : nullptr;
    const auto showGraph = [&](GraphView *view, QLabel *title, const FlowGraph *graph,
                               const QString &label, const QString &placeholderText) {
        view->setGraph(graph ? std::shared_ptr<const FlowGraph>(m_changes, graph) : nullptr,
                       m_function ? placeholderText : Tr::tr("No function has changed."));
        title->setText(graph ? QString("%1   %2:%3   V = %4")
                                   .arg(label, graph->file, QString::number(graph->info.firstLine),
                                        QString::number(graph->computeComplexity()))
                             : label);
    };
    showGraph(m_oldGraph, m_oldTitle, m_function ? m_function->before : nullptr, Tr::tr("Old"),
              Tr::tr("The function is new."));
    showGraph(m_newGraph, m_newTitle, m_function ? m_function->after : nullptr, Tr::tr("New"),
              Tr::tr("The function is gone."));
    m_mapping->setCurrentRow(-1);
    showMapping();
    showOverlays();
}

void ChangesPage::showMapping()
{
    const std::shared_ptr<const FunctionDiff> function(m_changes, m_function);
    std::vector<TableColumn> columns = createMappingColumns(function);
    if (getOldCoverage()) {
        const GraphCoverage graphCoverage(*function->before, *getOldCoverage());
        const auto cellCache = std::make_shared<std::map<int, Cell>>();
        const auto getTestsCell = [function, graphCoverage, cellCache,
                                   project = m_project](int row) {
            if (!cellCache->contains(row))
                (*cellCache)[row] = createCoveringTestsCell(project->suite, graphCoverage,
                                                            function->blocks[row].before);
            return (*cellCache)[row];
        };
        if (graphCoverage.matchesGraph())
            columns.push_back({Tr::tr("Tests that ran the old block"), getTestsCell});
    }
    m_mapping->setTable(function ? int(function->blocks.size()) : 0, columns);
    if (function) {
        const auto firstChanged = std::ranges::find_if(function->blocks, [](const BlockLink &link) {
            return link.change != Change::Unchanged;
        });
        m_mapping->scrollToRow(int(firstChanged - function->blocks.begin()));
    }
}

void ChangesPage::showOverlays()
{
    if (!m_function || m_changes != m_document.getChanges())
        return;
    const int link = m_mapping->getCurrentRow();
    const auto applyOverlay = [&](GraphView *view, const FlowGraph *graph, Indices BlockLink::*side,
                                  GraphOverlay overlay) {
        if (!graph)
            return;
        tintChanges(overlay, *graph, *m_function, side);
        overlay.selectedBlocks = link < 0 ? Indices() : m_function->blocks[link].*side;
        view->setOverlay(std::move(overlay));
    };
    const std::optional<Index> test = m_project->suite.findTest(m_viewState.getCurrentTestId());
    applyOverlay(m_oldGraph, m_function->before, &BlockLink::before,
                 test && getOldCoverage()
                     ? buildCoverageOverlay(*m_function->before, *getOldCoverage(), test)
                     : GraphOverlay());
    applyOverlay(m_newGraph, m_function->after, &BlockLink::after, {});
}

void ChangesPage::showClassifications()
{
    if (!m_changes->hasSelection) {
        m_classificationsStack->showEmptyState(
            Tr::tr("Selecting tests takes coverage. Open the project and collect it."),
            {m_document.isOpen() ? m_actions.collect : m_actions.open});
        return;
    }
    m_classificationsStack->showContent();
    m_listedClassifications = makeIndexRange(m_changes->classifications.size());
    std::erase_if(m_listedClassifications, [&](Index index) {
        return !m_allTests->isChecked() &&
               m_changes->classifications[index].testClass != TestClass::Retestable;
    });
    const auto getClassification = [changes = m_changes, indices = m_listedClassifications](
                                       int row) -> const TestClassification & {
        return changes->classifications[indices[row]];
    };
    std::vector<TableColumn> columns{
        {Tr::tr("Test"),
         [getClassification](int row) { return Cell{getClassification(row).test}; }},
        {Tr::tr("Class"),
         [getClassification](int row) { return createClassificationCell(getClassification(row)); }},
        {Tr::tr("Reason"), [getClassification](int row) {
             return Cell{getClassification(row).reason.formatText()};
         }}};
    if (const auto project = m_document.getProject();
        m_changes->oldIsBaseline && hasCurrentSlices(*project)) {
        const auto createSliceCell = [getClassification, project,
                                      kinds = selectBySlice(*project, m_changes->diff)](int row) {
            const auto test = project->suite.findTest(getClassification(row).test);
            return test && kinds[*test] ? Cell{.text = getSliceKindLabel(*kinds[*test]),
                                               .tint = getSliceColor(*kinds[*test])}
                                        : Cell();
        };
        columns.insert(columns.begin() + 2, {Tr::tr("By slice (not safe)"),
                                             createSliceCell,
                                             {},
                                             Tr::tr("For comparison: the narrowest slice of the "
                                                    "test that holds a changed statement")});
    }
    m_classifications->setTable(int(m_listedClassifications.size()), columns);
    m_classifications->setCurrentRow(
        findTestRow(m_listedClassifications, m_session.getCurrentTestIndex()));
}

void ChangesPage::selectBlock(Indices BlockLink::*side, int block)
{
    if (!m_function)
        return;
    const auto link = std::ranges::find_if(m_function->blocks, [&](const BlockLink &functionDiff) {
        return std::ranges::contains(functionDiff.*side, Index(block));
    });
    m_mapping->setCurrentRow(
        link == m_function->blocks.end() ? -1 : int(link - m_function->blocks.begin()));
    showOverlays();
}

} // namespace faultline::ui
