#include "pages/lessons/StepPlayer.h"

#include "charts/CurvePlot.h"
#include "graph/GraphView.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "minimization/Minimizer.h"
#include "prioritization/Registry.h"

namespace faultline::ui {

namespace {

constexpr qsizetype maxColumnCount = 300;

// Splits `text` at commas if it has any, otherwise at spaces. Single-character names need no
// separator. Throws Error if a name is not in `suite`.
QStringList parseTestNames(const QString &text, const Suite &suite)
{
    QStringList names = text.split(text.contains(',') ? ',' : ' ', Qt::SkipEmptyParts);
    if (names.size() == 1 && !suite.findTest(names.first()))
        names = text.split("", Qt::SkipEmptyParts);
    for (QString &name : names) {
        name = suite.findTest(name.trimmed()) ? name.trimmed() : name.trimmed().toUpper();
        if (!suite.findTest(name))
            throw Error(
                Tr::tr("There is no test “%1”.").arg(names.size() == text.size() ? text : name));
    }
    return names;
}

} // namespace

StepPlayer::StepPlayer(Session &session)
    : m_session(session), m_stepText(assignObjectName("sentence", createHeading({}, 1.2))),
      m_formula(assignObjectName("formula", createHeading())),
      m_customOrder(assignObjectName("ownOrder", new QLineEdit)),
      m_matrix(assignObjectName("lessonMatrix", new TableView(Tr::tr("Matrix")))),
      m_plot(new CurvePlot),
      m_graphs{new GraphView(session.getTaskRunner()), new GraphView(session.getTaskRunner())},
      m_viewStack(new QStackedWidget)
{
    m_lessonBox = assignObjectName("subject", createComboBox(Tr::tr("Lesson"), {}, [this](int) {
                                       m_stepSlider->setValue(0);
                                       refreshView();
                                   }));
    for (const Technique &technique : getTechniques())
        m_lessonBox->addItem(Tr::tr("Order: %1").arg(technique.title), "order " + technique.id);
    for (const Minimizer &minimizer : getMinimizers())
        m_lessonBox->addItem(Tr::tr("Minimize: %1").arg(minimizer.title),
                             "minimize " + minimizer.id);
    m_lessonBox->addItem(Tr::tr("Choosing scenarios"), "scenarios");
    m_lessonBox->addItem(Tr::tr("Finding leaders"), "leaders");
    m_lessonBox->addItem(Tr::tr("The edge walk"), "walk");
    m_lessonBox->setMaxVisibleItems(40);
    for (QLabel *label : {m_stepText, m_formula}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_stepText->setMinimumHeight(2 * m_stepText->fontMetrics().lineSpacing());
    m_matrix->enableMatrixMode();
    m_plot->showScoresInLegend();
    m_customOrder->setAccessibleName(Tr::tr("Try your own order"));
    m_customOrder->setPlaceholderText(Tr::tr("Names of tests, then Enter"));
    connect(m_customOrder, &QLineEdit::returnPressed, this, [this] {
        try {
            const QStringList names = parseTestNames(m_customOrder->text().trimmed(),
                                                     m_session.getDocument().getProject()->suite);
            m_session.getDocument().editCompareSettings(
                Tr::tr("Try your own order"),
                [&](CompareSettings &settings) { settings.userOrder = names; });
        } catch (const Error &error) {
            emit m_session.failed(error.getMessage());
        }
    });
    m_scores = createVBox({markStretchable(m_plot), m_formula,
                           createHBox({createPlainLabel(Tr::tr("Try your own order")),
                                       markStretchable(m_customOrder)})});
    m_viewStack->addWidget(createSplitter(Qt::Horizontal, {{m_matrix, 6}, {m_scores, 5}}));
    m_viewStack->addWidget(createSplitter(Qt::Horizontal, {{m_graphs[0], 1}, {m_graphs[1], 1}}));
    m_stateStack = new EmptyStateStack(createVBox({m_stepText, markStretchable(m_viewStack)}));
    setSoleChild(this, createVBox({createControls(), markStretchable(m_stateStack)}));
}

QWidget *StepPlayer::createControls()
{
    m_stepSlider = assignObjectName("step", new QSlider(Qt::Horizontal));
    m_stepSlider->setAccessibleName(Tr::tr("Step"));
    m_stepSlider->setPageStep(1);
    m_playButton = assignObjectName("play", new QPushButton(Tr::tr("Play")));
    m_playButton->setCheckable(true);
    const auto moveBySteps = [this](int stepDelta) {
        m_stepSlider->setValue(m_stepSlider->value() + stepDelta);
    };
    QPushButton *backButton =
        assignObjectName("back", createButton(Tr::tr("Back"), [moveBySteps] { moveBySteps(-1); }));
    QPushButton *forwardButton = assignObjectName(
        "forward", createButton(Tr::tr("Forward"), [moveBySteps] { moveBySteps(1); }));
    backButton->setShortcut(Qt::Key_PageUp);
    forwardButton->setShortcut(Qt::Key_PageDown);
    m_playTimer.setInterval(1500);
    connect(&m_playTimer, &QTimer::timeout, this, [this, moveBySteps] {
        moveBySteps(1);
        m_playButton->setChecked(isVisible() && m_stepSlider->value() < m_stepSlider->maximum());
    });
    connect(m_playButton, &QPushButton::toggled, this, [this](bool isPlaying) {
        m_playButton->setText(isPlaying ? Tr::tr("Pause") : Tr::tr("Play"));
        isPlaying ? m_playTimer.start() : m_playTimer.stop();
        if (isPlaying && m_stepSlider->value() == m_stepSlider->maximum())
            m_stepSlider->setValue(0);
    });
    connect(m_stepSlider, &QSlider::valueChanged, this, &StepPlayer::showStep);
    return createHBox(
        {m_lessonBox, backButton, m_playButton, forwardButton, markStretchable(m_stepSlider)}, 8);
}

void StepPlayer::selectLesson(const QString &lessonId)
{
    m_stepSlider->setValue(0);
    m_lessonBox->setCurrentIndex(std::max(0, m_lessonBox->findData(lessonId)));
}

// Builds a lesson from the first modified function in `changes`, falling back to `scratchpad`.
StepPlayer::LessonData StepPlayer::buildGraphLesson(bool isEdgeWalk,
                                                    const ScratchpadDocument &scratchpad,
                                                    const std::shared_ptr<const Changes> &changes,
                                                    const TaskContext &context)
{
    std::shared_ptr<const FunctionDiff> function;
    for (const FunctionDiff &functionDiff :
         changes ? std::span(changes->diff.functions) : std::span<const FunctionDiff>()) {
        if (!function && functionDiff.before && functionDiff.after &&
            functionDiff.change != Change::Unchanged)
            function = {changes, &functionDiff};
    }
    if (!function) {
        const auto analysis = std::make_shared<const ScratchpadAnalysis>(scratchpad, context);
        function = {analysis, analysis->function};
    }
    if (!function || !function->before || (isEdgeWalk && !function->after))
        throw Error(Tr::tr("Type two versions of a function on the scratch pad."));
    return {isEdgeWalk ? buildTraversalLesson(*function->before, *function->after)
                       : buildLeaderLesson(*function->before),
            nullptr,
            {{{function, function->before}, {function, isEdgeWalk ? function->after : nullptr}}}};
}

void StepPlayer::refreshView()
{
    const QString kind = m_lessonBox->currentData().toString().section(' ', 0, 0);
    const QString id = m_lessonBox->currentData().toString().section(' ', 1);
    const auto project = m_session.getDocument().getProject();
    const CompareSettings documentSettings = m_session.getDocument().getCompareSettings();
    const auto buildLessonData =
        [=, scratchpad = m_session.getViewState().getScratchpad(),
         changes = m_session.getDocument().getChanges()](const TaskContext &context) -> LessonData {
        if (kind == "leaders" || kind == "walk")
            return buildGraphLesson(kind == "walk", scratchpad, changes, context);
        if (project->suite.empty())
            throw Error(
                Tr::tr("Open a lesson on the Start page, or make a grid with File, New Grid."));
        const Arena arena = buildArena(
            project, changes,
            {.faultSource = documentSettings.faultSource, .seed = documentSettings.seed});
        if (kind != "order")
            return {kind == "scenarios" ? buildScenarioLesson(*project)
                                        : buildMinimizerLesson(arena, id, context)};
        CompareSettings settings{.orders = {parseOrderRequest(id, {})},
                                 .userOrder = documentSettings.userOrder,
                                 .showsBand = false};
        if (!documentSettings.userOrder.isEmpty() && !settings.orders.front().usesKnownFaults())
            settings.orders.push_back(parseOrderRequest("optimal", {}));
        const auto comparison =
            std::make_shared<const Comparison>(compareOrders(arena, settings, nullptr, context));
        return {buildOrderingLesson(comparison->arena, settings.orders.front(), context),
                comparison};
    };
    m_lessonChannel.startTask(
        buildLessonData,
        [this](LessonData lessonData) {
            m_lessonData = std::make_shared<const LessonData>(std::move(lessonData));
            showLesson();
        },
        [this](const QString &message) {
            m_lessonData.reset();
            m_stepSlider->setRange(0, 0);
            m_stateStack->showEmptyState(message);
        });
}

void StepPlayer::showLesson()
{
    m_stateStack->showContent();
    m_viewStack->setCurrentIndex(m_lessonData->graphs[0] ? 1 : 0);
    m_scores->setVisible(m_lessonData->comparison &&
                         !m_lessonData->comparison->arena.faults->empty());
    for (size_t side = 0; side < 2; ++side) {
        m_graphs[side]->setGraph(m_lessonData->graphs[side]);
        m_graphs[side]->setVisible(m_lessonData->graphs[side] != nullptr);
    }
    m_stepSlider->setRange(0, int(m_lessonData->lesson.steps.size()));
    showStep();
}

void StepPlayer::showStep()
{
    if (!m_lessonData)
        return;
    const Lesson &lesson = m_lessonData->lesson;
    const size_t completedSteps = std::min<size_t>(m_stepSlider->value(), lesson.steps.size());
    m_stepText->setText(completedSteps == 0 ? lesson.introduction
                                            : QString("%1/%2   %3")
                                                  .arg(completedSteps)
                                                  .arg(lesson.steps.size())
                                                  .arg(lesson.steps[completedSteps - 1].text));
    m_lessonData->graphs[0] ? showGraphs(completedSteps) : showMatrix(completedSteps);
    if (m_lessonData->comparison)
        showCurve(completedSteps);
}

void StepPlayer::showMatrix(size_t completedSteps)
{
    const std::shared_ptr<const Lesson> lesson(m_lessonData, &m_lessonData->lesson);
    const auto coveredColumns =
        std::make_shared<const std::vector<bool>>(lesson->getCoveredColumns(completedSteps));
    const auto stepNumbers = std::make_shared<Indices>(lesson->rows.size());
    for (size_t step = completedSteps; step > 0; --step)
        (*stepNumbers)[lesson->steps[step - 1].rows.front()] = step;
    std::vector<TableColumn> columns{
        {Tr::tr("Name"), [=](int row) { return Cell{lesson->rows[row]}; }},
        {"#",
         [=](int row) {
             const Index stepNumber = (*stepNumbers)[row];
             Cell cell = stepNumber == 0
                             ? Cell()
                             : createNumberCell(stepNumber, QString::number(stepNumber));
             cell.tint =
                 completedSteps > 0 && stepNumber == completedSteps ? theme::orange : QColor();
             return cell;
         }},
        {Tr::tr("Score"),
         [=](int row) {
             const std::optional<double> score = (*stepNumbers)[row] == 0
                                                     ? std::nullopt
                                                     : lesson->steps[(*stepNumbers)[row] - 1].score;
             return score ? createNumberCell(*score, QString::number(*score, 'g', 4)) : Cell();
         },
         {},
         Tr::tr("What the technique gave it when it was picked")},
        {Tr::tr("Adds"),
         [=](int row) {
             const auto uncoveredCount =
                 std::ranges::count_if(lesson->matrix.getRow(row),
                                       [&](Index column) { return !(*coveredColumns)[column]; });
             return (*stepNumbers)[row] == 0
                        ? createNumberCell(double(uncoveredCount), QString::number(uncoveredCount))
                        : Cell();
         },
         {},
         Tr::tr("Its marks in the columns that are not covered yet")}};
    const bool hasShortNames =
        std::ranges::all_of(lesson->columns, [](const QString &name) { return name.size() <= 12; });
    for (Index column = 0; column < std::min(lesson->columns.size(), maxColumnCount); ++column)
        columns.push_back({hasShortNames ? lesson->columns[column] : QString::number(column + 1),
                           [=](int row) {
                               const bool isMarked = lesson->matrix.hasEntry(row, column);
                               return Cell{.text = isMarked ? "●" : "",
                                           .tint = isMarked && completedSteps > 0 &&
                                                           (*stepNumbers)[row] == completedSteps
                                                       ? theme::orange
                                                   : (*coveredColumns)[column] ? theme::skyBlue
                                                                               : QColor(),
                                           .isMuted = (*coveredColumns)[column] &&
                                                      (*stepNumbers)[row] == 0};
                           },
                           {},
                           lesson->columns[column]});
    m_matrix->setTable(int(lesson->rows.size()), columns);
    if (completedSteps > 0)
        m_matrix->scrollToRow(int(lesson->steps[completedSteps - 1].rows.front()));
}

void StepPlayer::showCurve(size_t completedSteps)
{
    Comparison partialComparison = *m_lessonData->comparison;
    const auto lessonOrdering =
        std::ranges::find(partialComparison.scoredOrderings,
                          partialComparison.settings.orders.front(), &ScoredOrdering::request);
    if (lessonOrdering == partialComparison.scoredOrderings.end())
        return;
    const int selectedIndex = int(lessonOrdering - partialComparison.scoredOrderings.begin());
    const Indices &order = m_lessonData->lesson.order;
    std::erase_if(lessonOrdering->curve,
                  [&](const CurvePoint &point) { return point.x > double(completedSteps); });
    lessonOrdering->curve.push_back(
        {double(completedSteps),
         lessonOrdering->curve.empty() ? 0 : lessonOrdering->curve.back().fraction});
    if (completedSteps < order.size())
        lessonOrdering->scores.apfd.reset();
    m_formula->setText(
        formatApfdFormula(order, completedSteps, partialComparison.arena.buildScoringInput()));
    m_plot->setComparison(std::make_shared<const Comparison>(std::move(partialComparison)),
                          selectedIndex);
}

void StepPlayer::showGraphs(size_t completedSteps)
{
    for (size_t side = 0; side < 2 && m_lessonData->graphs[side]; ++side) {
        const size_t blockCount = m_lessonData->graphs[side]->blocks.size();
        GraphOverlay overlay{.tints = std::vector<QColor>(blockCount),
                             .badges = QStringList(qsizetype(blockCount))};
        for (const Lesson::Step &step :
             std::span(m_lessonData->lesson.steps).first(completedSteps)) {
            overlay.selectedBlocks = side == 0 ? step.rows : step.newBlocks;
            for (const Index block : overlay.selectedBlocks) {
                overlay.tints[block] = step.isDangerousEdge ? theme::vermilion : theme::skyBlue;
                overlay.badges[block] = step.isDangerousEdge ? Tr::tr("differs") : QString();
            }
        }
        m_graphs[side]->setOverlay(overlay);
    }
}

} // namespace faultline::ui
