#include "pages/program/ProgramPage.h"

#include "graph/GraphView.h"
#include "graph/SliceOverlay.h"
#include "pages/common/MutantCells.h"
#include "pages/common/TestCells.h"
#include "pages/program/CodeTree.h"
#include "widgets/Banner.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/SourceView.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "analysis/cfg/BasisPaths.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "languages/Language.h"
#include "workflow/execution/Slicing.h"
#include "workflow/project/ArchivedState.h"
#include "workflow/project/CoverageReport.h"
#include "workflow/project/StaticTestInfo.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

// Returns the function that matches `previous`. Otherwise prefers a covered function whose
// cyclomatic complexity is closest to `idealComplexity`.
const FlowGraph *selectInitialFunction(const Program &program, const FlowGraph *previous,
                                       const Coverage *coverage)
{
    constexpr int idealComplexity = 6;
    const FlowGraph *best = nullptr;
    const auto rankFunction = [&](const FlowGraph &graph) {
        const bool isPrevious =
            previous && graph.file == previous->file && graph.info.name == previous->info.name;
        const CoveredFunction *coveredFunction =
            coverage ? coverage->findFunction(graph.file, graph.info.name) : nullptr;
        return std::tuple(isPrevious,
                          coveredFunction && coverage->mayExecute(0, coveredFunction->firstEntity),
                          -std::abs(graph.computeComplexity() - idealComplexity));
    };
    decltype(rankFunction(*best)) bestRank;
    size_t examinedCount = 0;
    for (const auto &[path, file] : program) {
        constexpr size_t maxExaminedCount = 3000;
        const bool shouldSkipFile = best &&
                                    (examinedCount > maxExaminedCount || isTestPath(path)) &&
                                    !(previous && previous->file == path);
        examinedCount += shouldSkipFile ? 0 : file->functions.size();
        for (const FlowGraph &graph :
             shouldSkipFile ? std::span<const FlowGraph>() : file->functions) {
            if (const auto candidate = rankFunction(graph); !best || candidate > bestRank) {
                best = &graph;
                bestRank = candidate;
            }
        }
    }
    return best;
}

std::map<int, QColor> computeLineTints(const FlowGraph &graph, const GraphOverlay &overlay)
{
    std::map<int, QColor> tints;
    for (size_t block = 0; block < overlay.tints.size(); ++block) {
        for (const Statement &statement : graph.blocks[block].statements) {
            for (int line = statement.firstLine;
                 line <= statement.lastLine && overlay.tints[block].isValid(); ++line)
                tints[line] = overlay.tints[block];
        }
    }
    return tints;
}

bool containsLine(const Block &block, int line)
{
    return std::ranges::any_of(block.statements, [&](const Statement &statement) {
        return statement.firstLine <= line && line <= statement.lastLine;
    });
}

} // namespace

ProgramPage::ProgramPage(Session &session, Actions &actions)
    : Page(session, actions), m_tree(new CodeTree), m_testNames(new TableModel(this)),
      m_totals(assignObjectName("totals", createPlainLabel())),
      m_title(assignObjectName("title", createHeading())), m_testsTitle(createHeading()),
      m_note(new Banner), m_source(new SourceView),
      m_graphView(new GraphView(session.getTaskRunner())),
      m_paths(assignObjectName("paths", new TableView(Tr::tr("Basis paths")))),
      m_tests(assignObjectName("blockTests", new TableView(Tr::tr("Tests of the block")))),
      m_testsStack(new EmptyStateStack(m_tests))
{
    m_testBox = createComboBox(Tr::tr("Show the coverage of"), {}, [this](int index) {
        m_viewState.setCurrentTest(index > 0 ? m_project->suite[index - 1].id : QString());
    });
    m_testBox->setModel(m_testNames);
    m_testBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_testBox->setMinimumContentsLength(26);
    m_testBox->setStyleSheet("combobox-popup: 0;");
    m_testBox->setMaxVisibleItems(24);
    static_cast<QListView *>(m_testBox->view())->setUniformItemSizes(true);
    m_reachabilityBox = assignObjectName("reach", new QCheckBox);
    m_reachabilityBox->setToolTip(
        Tr::tr("List only the functions that the chosen test can reach in the static call graph"));
    connect(m_reachabilityBox, &QCheckBox::toggled, this, &ProgramPage::showReachability);
    m_slicesBox = assignObjectName("slices", new QCheckBox(Tr::tr("Slices")));
    m_slicesBox->setToolTip(
        Tr::tr("For the chosen test. Dynamic: its output depends on the statement. Relevant: the "
               "statement could have changed its output. Executed: neither"));
    connect(m_slicesBox, &QCheckBox::toggled, this, &ProgramPage::loadSlices);
    m_traceButton = createActionButton(actions.slice);
    auto *search = new QLineEdit;
    search->setPlaceholderText(Tr::tr("Search files and functions"));
    search->setClearButtonEnabled(true);

    QSplitter *views = createSplitter(Qt::Horizontal, {{m_source, 1}, {m_graphView, 1}});
    QSplitter *tables = createSplitter(
        Qt::Horizontal,
        {{createVBox({createHeading(Tr::tr("Basis paths")), markStretchable(m_paths)}), 3},
         {createVBox({m_testsTitle, markStretchable(m_testsStack)}), 2}});
    QWidget *function = createSplitter(
        Qt::Vertical, {{createVBox({m_title, m_note, markStretchable(views)}), 7}, {tables, 2}});
    m_stateStack = new EmptyStateStack(createVBox(
        {createHBox({m_testBox, m_reachabilityBox, m_slicesBox, m_traceButton, m_totals, nullptr},
                    14),
         markStretchable(
             createSplitter(Qt::Horizontal, {{createVBox({search, m_tree}), 2}, {function, 6}}))}));
    setContent(m_stateStack);

    connect(search, &QLineEdit::textChanged, m_tree, &CodeTree::setFilterText);
    connect(m_tree, &CodeTree::functionSelected, this, [this](const FlowGraph *graph) {
        showFunction(graph);
        m_source->scrollToLine(graph->info.firstLine);
    });
    connect(m_source, &SourceView::lineSelected, this, &ProgramPage::selectLine);
    connect(m_graphView, &GraphView::blockSelected, this, &ProgramPage::selectBlock);
    connect(m_paths, &TableView::rowSelected, this, &ProgramPage::showSelection);
    connect(m_tests, &TableView::rowSelected, this, [this](int row) {
        m_viewState.setCurrentTest(row < 0 ? QString() : m_project->suite[m_listedTests[row]].id);
    });
    watchSignals({&ProjectDocument::programChanged}, [this] { showProgram(); });
    watchSignals({&ProjectDocument::programChanged, &ProjectDocument::projectChanged,
                  &ViewState::currentTestChanged},
                 [this] { showCoverage(); });
}

const Coverage *ProgramPage::getCoverage() const
{
    const auto &baseline = m_project->results.baseline;
    return baseline ? &baseline->coverage : nullptr;
}

std::optional<Index> ProgramPage::findCurrentTest() const
{
    return m_project->suite.findTest(m_viewState.getCurrentTestId());
}

void ProgramPage::showProgram()
{
    m_metricsChannel.cancelTask();
    m_slicesChannel.cancelTask();
    m_reachabilityChannel.cancelTask();
    m_slices.reset();
    m_project = m_document.getProject();
    m_program = m_document.getProgram();
    m_tree->setProgram(m_program);
    const FlowGraph *graph =
        m_program ? selectInitialFunction(*m_program, m_graph.get(), getCoverage()) : nullptr;
    if (!graph) {
        if (isArchivedWithoutSources(m_project->directory))
            m_stateStack->showEmptyState(
                Tr::tr("This copy was shared without its sources. The Overview "
                       "page and the report have its selection."));
        else if (m_document.isOpen() && !m_program)
            m_stateStack->showEmptyState(Tr::tr("Reading the program…"));
        else
            m_stateStack->showEmptyState(
                m_document.isOpen()
                    ? Tr::tr("This project has no C, C++, Java or Python functions.")
                    : Tr::tr("Open a folder to see its functions and their graphs."),
                m_document.isOpen() ? QList{m_actions.open, m_actions.importTable}
                                    : QList{m_actions.open});
        return;
    }
    m_stateStack->showContent();
    showFunction(graph);
    m_tree->selectFunction(graph);
    m_source->scrollToLine(graph->info.firstLine);
}

void ProgramPage::showCoverage()
{
    if (!m_program || m_stateStack->currentIndex() != 0)
        return;
    const auto &project = m_project = m_document.getProject();
    const std::optional<Index> test = findCurrentTest();
    m_testNames->setTable(int(project->suite.size()) + 1,
                          {{{}, [project](int row) {
                                return Cell{row == 0 ? Tr::tr("All tests")
                                                     : project->suite[row - 1].id};
                            }}});
    m_testBox->setCurrentIndex(test ? int(*test) + 1 : 0);
    m_testBox->setVisible(getCoverage() ||
                          (project->sources && !project->sources->getNewTests().isEmpty()));
    showReachability();
    showMetrics();
    showPaths();
    loadSlices();
}

void ProgramPage::showMetrics()
{
    m_totals->setVisible(getCoverage() != nullptr);
    m_metricsChannel.startTask(
        [project = m_project, program = m_program,
         test = findCurrentTest()](const TaskContext &context) {
            QStringList totals;
            for (const Level level :
                 {Level::Statement, Level::Branch, Level::Function, Level::Class}) {
                context.throwIfCanceled();
                if (project->results.baseline)
                    totals << getLevelTitle(level) + ' ' +
                                  formatPercent(
                                      countProgramCoverage(*project, level, test).getFraction());
            }
            return std::pair(totals.join("      "),
                             CodeTree::computeMetrics(*project, *program, test));
        },
        [this](const std::pair<QString, CodeTree::CoverageMetrics> &result) {
            m_totals->setText(result.first);
            m_tree->showCoverage(result.second);
        });
}

void ProgramPage::loadSlices()
{
    const auto &project = m_project;
    const std::optional<Index> test = findCurrentTest();
    m_slicesBox->setVisible(getCoverage() != nullptr);
    m_slicesBox->setEnabled(test.has_value());
    const bool shouldShowSlices = m_program && getCoverage() && test && m_slicesBox->isChecked();
    m_traceButton->setVisible(shouldShowSlices && !hasCurrentSlices(*project) &&
                              findLanguage(m_graph->file)->getTraits().compilesToNativeCode);
    m_slicesChannel.cancelTask();
    m_slices.reset();
    showSelection();
    if (shouldShowSlices)
        m_slicesChannel.startTask(
            [=, program = m_program](const TaskContext &) {
                return getSlice(*project, *program, *test);
            },
            [this](QHash<Hash, SliceKind> kinds) {
                m_slices = std::move(kinds);
                showSelection();
            });
}

void ProgramPage::showReachability()
{
    const auto &project = m_project;
    const std::optional<Index> test = findCurrentTest();
    m_reachabilityBox->setVisible(!m_testBox->isHidden());
    m_reachabilityBox->setEnabled(test && project->sources);
    m_reachabilityBox->setText(Tr::tr("What it can reach"));
    m_reachabilityChannel.cancelTask();
    if (!m_reachabilityBox->isEnabled() || !m_reachabilityBox->isChecked()) {
        m_tree->setVisibleFunctions({});
        return;
    }
    m_reachabilityChannel.startTask(
        [sources = project->sources, id = project->suite[*test].id](const TaskContext &context) {
            QSet<QString> functions;
            for (const Index function :
                 sources->getReachability(context).findReachableFunctions(id)) {
                const auto &graph =
                    sources->getReachability().getCallGraph().getFunctions()[function];
                functions << graph->file + ':' + graph->info.name;
            }
            return functions;
        },
        [this](const QSet<QString> &functions) {
            m_reachabilityBox->setText(
                Tr::tr("What it can reach: %n function(s)", nullptr, int(functions.size())));
            m_tree->setVisibleFunctions(functions);
        });
}

void ProgramPage::showFunction(const FlowGraph *graph)
{
    if (graph == m_graph.get())
        return;
    m_graph = {m_program, graph};
    m_block = -1;
    m_basisPaths = computeBasisPaths(*graph);
    m_title->setText(
        QString("%1   %2   %3").arg(graph->info.name, graph->file, graph->formatSummary()));
    m_note->showMessage(Banner::Severity::Warning, graph->info.note);
    m_source->setFile(m_file = m_program->at(graph->file));
    m_graphView->setGraph(m_graph);
    m_paths->setCurrentRow(-1);
    showPaths();
    showSelection();
}

void ProgramPage::showPaths()
{
    const std::vector<CoverageState> edgeStates =
        getCoverage() ? GraphCoverage(*m_graph, *getCoverage()).getEdgeStates()
                      : std::vector<CoverageState>();
    std::vector<TableColumn> columns{
        {Tr::tr("Path"), [graph = m_graph, paths = m_basisPaths](int row) {
             return Cell{formatPath(*graph, paths[row])};
         }}};
    if (!edgeStates.empty()) {
        columns.push_back({Tr::tr("Edges that no test has taken"),
                           [graph = m_graph, paths = m_basisPaths, edgeStates](int row) {
                               return Cell{.text =
                                               formatUncoveredEdges(*graph, paths[row], edgeStates),
                                           .isMuted = filterEdgesByState(CoverageState::NotExecuted,
                                                                         paths[row], edgeStates)
                                                          .empty()};
                           }});
    }
    m_paths->setTable(int(m_basisPaths.size()), columns);
}

void ProgramPage::showSelection()
{
    GraphOverlay overlay = getCoverage()
                               ? buildCoverageOverlay(*m_graph, *getCoverage(), findCurrentTest())
                               : GraphOverlay();
    if (const int path = m_paths->getCurrentRow(); path >= 0) {
        overlay.highlightedEdges.assign(m_graph->edges.size(), false);
        for (const Index edge : m_basisPaths[path])
            overlay.highlightedEdges[edge] = true;
    }
    if (m_slices)
        tintBySlices(overlay, *m_graph, *m_slices);
    showSource(overlay);
    m_source->markLines(m_block < 0 ? 0 : m_graph->blocks[m_block].firstLine,
                        m_block < 0 ? 0 : m_graph->blocks[m_block].lastLine);
    overlay.selectedBlocks.assign(m_block < 0 ? 0 : 1, m_block);
    m_graphView->setOverlay(std::move(overlay));
    showCoveringTests();
}

void ProgramPage::showSource(const GraphOverlay &overlay)
{
    const ProgramFile &file = *m_file;
    std::map<int, QColor> tints;
    std::map<int, SourceView::LineAnnotation> notes;
    if (m_slices) {
        for (const auto &[line, kind] : computeLineSliceKinds(file.functions, *m_slices))
            notes[line] = {getSliceKindLabel(kind), tints[line] = getSliceColor(kind), {}};
    } else {
        tints = computeLineTints(*m_graph, overlay);
        if (const auto &mutants = m_project->results.mutants)
            notes = buildMutantNotes(file, *mutants);
    }
    m_source->setLineTints(std::move(tints));
    m_source->setLineAnnotations(std::move(notes));
}

void ProgramPage::showCoveringTests()
{
    m_testsTitle->setText(m_block < 0
                              ? Tr::tr("Tests that enter the function")
                              : Tr::tr("Tests that run block %1").arg(m_graph->getNodeId(m_block)));
    if (!getCoverage()) {
        m_testsStack->showEmptyState(Tr::tr("There is no coverage yet."), {m_actions.collect});
        return;
    }
    const GraphCoverage graphCoverage(*m_graph, *getCoverage());
    if (!graphCoverage.isInstrumented()) {
        m_testsStack->showEmptyState(Tr::tr("The build did not compile this function."));
        return;
    }
    const Index entity =
        m_block < 0 ? graphCoverage.getEdgeEntity(0) : graphCoverage.getBlockEntity(m_block);
    m_listedTests = graphCoverage.findCoveringTests(entity);
    const auto &project = m_project;
    m_tests->setTable(int(m_listedTests.size()),
                      {{Tr::tr("Test"), [project, entity, tests = m_listedTests](int row) {
                            const bool isMeasured =
                                project->results.baseline->coverage.measured.hasEntry(tests[row],
                                                                                      entity);
                            const QString &id = project->suite[tests[row]].id;
                            return Cell{.text = isMeasured ? id : Tr::tr("%1 (perhaps)").arg(id),
                                        .isMuted = !isMeasured};
                        }}});
    m_tests->setCurrentRow(findTestRow(m_listedTests, findCurrentTest()));
    m_listedTests.empty() ? m_testsStack->showEmptyState(Tr::tr("No test runs this code."))
                          : m_testsStack->showContent();
}

void ProgramPage::selectLine(int line)
{
    for (const FlowGraph &graph : m_file->functions) {
        if (graph.info.firstLine <= line && line <= graph.info.lastLine) {
            showFunction(&graph);
            m_tree->selectFunction(&graph);
        }
    }
    const auto block = std::ranges::find_if(
        m_graph->blocks, [&](const Block &candidate) { return containsLine(candidate, line); });
    selectBlock(block == m_graph->blocks.end() ? -1 : int(block - m_graph->blocks.begin()));
}

void ProgramPage::selectBlock(int block)
{
    m_block = block;
    showSelection();
}

} // namespace faultline::ui
