#include "pages/lessons/ScratchPad.h"

#include "graph/ChangeOverlay.h"
#include "graph/GraphView.h"
#include "pages/common/TestCells.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "analysis/cfg/BasisPaths.h"
#include "core/Tr.h"
#include "languages/Language.h"

#include <QtWidgets>

#include <ranges>

namespace faultline::ui {

namespace {

constexpr std::array sourceFields{&ScratchpadDocument::before, &ScratchpadDocument::after};

} // namespace

ScratchPad::ScratchPad(Session &session, Actions &actions)
    : m_session(session),
      m_drawPathButton(assignObjectName("drawPath", new QPushButton(Tr::tr("Click a Path")))),
      m_status(assignObjectName("padStatus", createHeading())),
      m_mapping(assignObjectName("padMapping", new TableView(Tr::tr("Block mapping")))),
      m_tests(assignObjectName("padTests", new TableView(Tr::tr("Tests"))))
{
    QStringList languageNames;
    for (const LanguageVariant &variant : getLanguageVariants())
        languageNames << variant.name;
    m_language = createComboBox(Tr::tr("Language"), languageNames, [this](int index) {
        editScratchpad([&](ScratchpadDocument &scratchpad) {
            scratchpad.suffix = getLanguageVariants()[index].suffixes.first().mid(1);
        });
    });
    QList<std::pair<QWidget *, int>> panes;
    for (size_t side = 0; side < 2; ++side) {
        const QString title = side == 0 ? Tr::tr("Old") : Tr::tr("New");
        QPlainTextEdit *editor = m_editors[side] =
            assignObjectName(side == 0 ? "oldText" : "newText", createCodeView(title));
        editor->setReadOnly(false);
        editor->setTextInteractionFlags(Qt::TextEditorInteraction);
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        editor->setTabChangesFocus(true);
        connect(editor, &QPlainTextEdit::textChanged, this, [=, this] {
            editScratchpad([&](ScratchpadDocument &scratchpad) {
                scratchpad.*sourceFields[side] = editor->toPlainText();
            });
        });
        m_graphs[side] = assignObjectName(side == 0 ? "oldPadGraph" : "newPadGraph",
                                          new GraphView(session.getTaskRunner()));
        panes << std::pair(createVBox({createHeading(title), markStretchable(editor)}), 1);
    }
    m_drawPathButton->setCheckable(true);
    connect(m_drawPathButton, &QPushButton::toggled, this, [this] {
        m_path.clear();
        showOverlays();
    });
    QPushButton *basisPathsButton = assignObjectName(
        "addBasis", createButton(Tr::tr("A Test for Each Basis Path"), [this] {
            editScratchpad([&](ScratchpadDocument &scratchpad) {
                for (const Indices &path :
                     getOldGraph() ? computeBasisPaths(*getOldGraph()) : std::vector<Indices>())
                    scratchpad.paths << formatPath(*getOldGraph(), path);
                scratchpad.paths.removeDuplicates();
            });
        }));
    QPushButton *removeButton = createButton(Tr::tr("Remove the Test"), [this] {
        if (const int row = m_tests->getCurrentRow();
            row >= 0 && row < m_session.getViewState().getScratchpad().paths.size())
            editScratchpad([&](ScratchpadDocument &scratchpad) { scratchpad.paths.removeAt(row); });
    });
    QWidget *results = createSplitter(
        Qt::Vertical, {{createSplitter(Qt::Horizontal, {{m_graphs[0], 1}, {m_graphs[1], 1}}), 5},
                       {createSplitter(Qt::Horizontal, {{m_mapping, 3}, {m_tests, 5}}), 2}});
    setSoleChild(
        this, createVBox(
                  {createHBox({m_language, basisPathsButton, m_drawPathButton, removeButton,
                               nullptr, createActionButton(actions.saveLesson)}),
                   markStretchable(createSplitter(
                       Qt::Horizontal, {{createSplitter(Qt::Vertical, panes), 1},
                                        {createVBox({m_status, markStretchable(results)}), 2}}))}));
    connect(m_graphs[0], &GraphView::blockSelected, this, &ScratchPad::extendPath);
    connect(m_tests, &TableView::rowSelected, this, &ScratchPad::showOverlays);
}

void ScratchPad::editScratchpad(const std::function<void(ScratchpadDocument &)> &change)
{
    ScratchpadDocument scratchpad = m_session.getViewState().getScratchpad();
    change(scratchpad);
    m_session.getViewState().setScratchpad(scratchpad);
}

void ScratchPad::refreshView()
{
    const ScratchpadDocument scratchpad = m_session.getViewState().getScratchpad();
    for (const auto &[index, variant] : std::views::enumerate(getLanguageVariants())) {
        if (variant.suffixes.contains('.' + scratchpad.suffix))
            m_language->setCurrentIndex(int(index));
    }
    for (size_t side = 0; side < 2; ++side) {
        const QSignalBlocker signalBlocker(m_editors[side]);
        if (m_editors[side]->toPlainText() != scratchpad.*sourceFields[side])
            m_editors[side]->setPlainText(scratchpad.*sourceFields[side]);
    }
    m_analysisChannel.startTask(
        [scratchpad](const TaskContext &context) {
            return std::make_shared<const ScratchpadAnalysis>(scratchpad, context);
        },
        [this](std::shared_ptr<const ScratchpadAnalysis> analysis) {
            m_analysis = std::move(analysis);
            showAnalysis();
        });
}

const FlowGraph *ScratchPad::getOldGraph() const
{
    return m_analysis && m_analysis->function ? m_analysis->function->before : nullptr;
}

void ScratchPad::showAnalysis()
{
    const std::shared_ptr<const FunctionDiff> function(m_analysis, m_analysis->function);
    for (size_t side = 0; side < 2; ++side) {
        const FlowGraph *graph = !function   ? nullptr
                                 : side == 0 ? function->before
                                             : function->after;
        m_graphs[side]->setGraph(graph ? std::shared_ptr<const FlowGraph>(m_analysis, graph)
                                       : nullptr,
                                 Tr::tr("Type a function. In Java, put it in a class."));
    }
    m_mapping->setTable(function ? int(function->blocks.size()) : 0,
                        createMappingColumns(function));
    const auto getClassification = [analysis = m_analysis](int row) -> const TestClassification & {
        return analysis->classifications[row];
    };
    m_tests->setTable(int(m_analysis->classifications.size()),
                      {{Tr::tr("Test"),
                        [getClassification](int row) { return Cell{getClassification(row).test}; }},
                       {Tr::tr("Class"),
                        [getClassification](int row) {
                            return createClassificationCell(getClassification(row));
                        }},
                       {Tr::tr("Reason"), [getClassification](int row) {
                            return Cell{getClassification(row).reason.formatText()};
                        }}});
    showOverlays();
}

void ScratchPad::showOverlays()
{
    if (!m_analysis)
        return;
    const std::vector<TestClassification> &classifications = m_analysis->classifications;
    const FunctionDiff *function = m_analysis->function;
    const QString note = function ? function->getLatestGraph().info.note : QString();
    m_status->setText(
        m_drawPathButton->isChecked()
            ? Tr::tr("Click the old graph's blocks, from the first to the last: %1").arg(m_path)
        : !note.isEmpty() ? note
        : classifications.empty()
            ? Tr::tr("Make tests to see which of them the change selects")
            : Tr::tr("Run %1 of %n test(s)", nullptr, int(classifications.size()))
                  .arg(std::ranges::count(classifications, TestClass::Retestable,
                                          &TestClassification::testClass)));
    if (function && function->after) {
        GraphOverlay overlay;
        tintChanges(overlay, *function->after, *function, &BlockLink::after);
        m_graphs[1]->setOverlay(overlay);
    }
    if (!getOldGraph())
        return;
    GraphOverlay overlay;
    tintChanges(overlay, *getOldGraph(), *function, &BlockLink::before);
    const int row = m_tests->getCurrentRow();
    const QString path = m_drawPathButton->isChecked() ? m_path
                         : row >= 0                    ? classifications[row].test
                                                       : QString();
    if (const auto edges = findPathEdges(*getOldGraph(), path); edges && !path.isEmpty()) {
        overlay.highlightedEdges.assign(getOldGraph()->edges.size(), false);
        std::ranges::for_each(*edges, [&](Index edge) { overlay.highlightedEdges[edge] = true; });
    }
    m_graphs[0]->setOverlay(overlay);
}

void ScratchPad::extendPath(int block)
{
    if (!m_drawPathButton->isChecked() || block < 0 || !getOldGraph())
        return;
    const QString extendedPath = (m_path + ' ' + getOldGraph()->getNodeId(block)).trimmed();
    const std::optional<Indices> edges = findPathEdges(*getOldGraph(), extendedPath);
    m_path = edges ? extendedPath : m_path;
    showOverlays();
    if (edges && getOldGraph()->edges[edges->back()].to == getOldGraph()->getExitNode()) {
        editScratchpad([&](ScratchpadDocument &scratchpad) { scratchpad.paths << extendedPath; });
        m_drawPathButton->setChecked(false);
    }
}

} // namespace faultline::ui
