#include "charts/CurvePlot.h"

#include "charts/PlotStyle.h"
#include "widgets/Theme.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace faultline::ui {

namespace {

QColor applyAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void setVerticalLine(QCPItemStraightLine *line, double x)
{
    line->point1->setCoords(x, 0);
    line->point2->setCoords(x, 1);
}

} // namespace

CurvePlot::CurvePlot()
    : m_budgetLine(new QCPItemStraightLine(this)), m_budgetLabel(new QCPItemText(this)),
      m_pointerLine(new QCPItemStraightLine(this)), m_readOut(new QCPItemText(this))
{
    setAccessibleName(Tr::tr("Fault detection curves"));
    setMinimumSize(320, 190);
    setInteractions(QCP::iRangeZoom | QCP::iRangeDrag);
    axisRect()->setRangeZoom(Qt::Horizontal);
    axisRect()->setRangeDrag(Qt::Horizontal);
    connect(xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange &range) {
                if (m_axisLength > 0 && (range.lower < 0 || range.upper > m_axisLength))
                    xAxis->setRange(
                        std::max(0.0, std::min(range.lower, m_axisLength - range.size())),
                        std::min(m_axisLength, std::max(range.upper, range.size())));
            });
    stylePlot(*this);
    stylePercentagePlot(*this);

    m_budgetLine->setPen(QPen(theme::getTextColor(), 2));
    m_budgetLabel->setPositionAlignment(Qt::AlignBottom | Qt::AlignLeft);
    m_budgetLabel->setText(Tr::tr("budget"));
    m_pointerLine->setPen(QPen(theme::getMutedTextColor(), 0, Qt::DotLine));
    m_readOut->position->setType(QCPItemPosition::ptAbsolute);
    m_readOut->setTextAlignment(Qt::AlignLeft);
    m_readOut->setBrush(applyAlpha(theme::getBackgroundColor(), 240));
    m_readOut->setPen(theme::getMutedTextColor());
    m_readOut->setClipToAxisRect(false);
    for (QCPItemText *text : {m_budgetLabel, m_readOut}) {
        text->setFont(font());
        text->setColor(theme::getTextColor());
        text->setPadding({6, 4, 6, 4});
    }
    // The overlay layer has a separate buffer, so moving the pointer repaints no curve.
    for (QCPAbstractItem *item : std::initializer_list<QCPAbstractItem *>{
             m_budgetLine, m_budgetLabel, m_pointerLine, m_readOut}) {
        item->setLayer("overlay");
        item->setVisible(false);
    }
}

// The color depends on the order's index in `settings.orders`, which is stable, unlike its rank.
QColor CurvePlot::getCurveColor(const ScoredOrdering &scoredOrdering) const
{
    return getOrderColor(scoredOrdering.request, m_comparison->settings.orders);
}

void CurvePlot::setComparison(std::shared_ptr<const Comparison> comparison, int selectedIndex)
{
    m_scoring.reset();
    const bool isNewAxis =
        !m_comparison || m_comparison->settings.axis != comparison->settings.axis;
    m_comparison = std::move(comparison);
    m_scoring.emplace(m_comparison->arena.buildScoringInput());
    clearGraphs();
    if (m_comparison->band)
        addBand(*m_comparison->band);
    for (size_t index = 0; index < m_comparison->scoredOrderings.size(); ++index)
        addCurve(m_comparison->scoredOrderings[index], int(index) == selectedIndex);

    double axisLength = 0;
    for (const ScoredOrdering &scoredOrdering : m_comparison->scoredOrderings)
        axisLength = std::max(axisLength, m_comparison->settings.axis == Axis::Tests
                                              ? double(scoredOrdering.scores.testCount)
                                              : scoredOrdering.scores.totalTime);
    axisLength =
        m_comparison->band ? std::max(axisLength, m_comparison->band->x.back()) : axisLength;
    if (isNewAxis || std::abs(axisLength - m_axisLength) > 1e-9 * axisLength)
        setUpAxes(axisLength);

    const std::optional<double> budget = m_comparison->settings.budget;
    m_budgetLine->setVisible(budget.has_value());
    m_budgetLabel->setVisible(budget.has_value());
    setVerticalLine(m_budgetLine, budget.value_or(0));
    m_budgetLabel->position->setCoords(budget.value_or(0), 0);
    replot(rpQueuedReplot);
}

void CurvePlot::setUpAxes(double axisLength)
{
    const bool isTestAxis = m_comparison->settings.axis == Axis::Tests;
    xAxis->setTicker(isTestAxis ? createCountTicker() : createDurationTicker());
    xAxis->setNumberPrecision(9);
    xAxis->setLabel(isTestAxis ? Tr::tr("Tests run") : Tr::tr("Time spent"));
    yAxis->setLabel(isTestAxis ? Tr::tr("Faults found") : Tr::tr("Faults found, by severity"));
    m_axisLength = axisLength;
    xAxis->setRange(0, axisLength > 0 ? axisLength : 1);
}

void CurvePlot::addBand(const RandomBand &band)
{
    const QList<double> x(band.x.begin(), band.x.end());
    QCPGraph *lowerGraph = addGraph();
    lowerGraph->setData(x, {band.low.begin(), band.low.end()}, true);
    lowerGraph->setPen(Qt::NoPen);
    lowerGraph->removeFromLegend();
    QCPGraph *upperGraph = addGraph();
    upperGraph->setData(x, {band.high.begin(), band.high.end()}, true);
    upperGraph->setPen(Qt::NoPen);
    upperGraph->setBrush(applyAlpha(theme::getMutedTextColor(), 48));
    upperGraph->setChannelFillGraph(lowerGraph);
    upperGraph->setName(Tr::tr("Middle 90% of %n random order(s)", nullptr, int(band.orderCount)));
}

void CurvePlot::addCurve(const ScoredOrdering &scoredOrdering, bool isSelected)
{
    QList<QCPGraphData> points;
    points.reserve(qsizetype(scoredOrdering.curve.size()));
    for (const CurvePoint &point : scoredOrdering.curve)
        points << QCPGraphData(point.x, point.fraction);
    const QColor color = getCurveColor(scoredOrdering);
    // Colors repeat after six orders, so a repeated color gets a dotted line.
    const auto hasSameColor = [&](const ScoredOrdering &other) {
        return getCurveColor(other) == color &&
               other.ordering->title < scoredOrdering.ordering->title;
    };
    const Qt::PenStyle style = std::ranges::any_of(m_comparison->scoredOrderings, hasSameColor)
                                   ? Qt::DotLine
                               : scoredOrdering.request.usesKnownFaults() ? Qt::DashLine
                                                                          : Qt::SolidLine;

    QCPGraph *graph = addGraph();
    graph->data()->set(points, true);
    graph->setLineStyle(QCPGraph::lsStepLeft);
    // All segments are horizontal or vertical, so antialiasing would only blur them and slow
    // painting.
    graph->setAntialiased(false);
    graph->setAntialiasedFill(false);
    graph->setPen(
        QPen(color, theme::scaleLineWidth(isSelected ? 3 : 2), style, Qt::FlatCap, Qt::MiterJoin));
    graph->setBrush(isSelected ? QBrush(applyAlpha(color, 34)) : Qt::NoBrush);
    graph->setName(scoredOrdering.ordering->title +
                   (m_showsScores
                        ? "  " + formatPercent(scoredOrdering.getScore(m_comparison->rankingAxis))
                        : QString()));
}

double CurvePlot::mapToAxisValue(QPoint point) const
{
    const double x = std::clamp(xAxis->pixelToCoord(point.x()), 0.0, m_axisLength);
    return m_comparison->settings.axis == Axis::Tests ? std::round(x) : x;
}

bool CurvePlot::isOnBudgetLine(QPoint point) const
{
    return m_budgetLine->visible() &&
           std::abs(m_budgetLine->point1->pixelPosition().x() - point.x()) < 7;
}

void CurvePlot::showReadOut(QPoint point)
{
    const bool isInside = m_comparison && axisRect()->rect().contains(point);
    m_pointerLine->setVisible(isInside);
    m_readOut->setVisible(isInside);
    if (isInside) {
        const Axis axis = m_comparison->settings.axis;
        const double x = mapToAxisValue(point);
        QStringList lines{axis == Axis::Tests ? Tr::tr("After %n test(s)", nullptr, int(x))
                                              : Tr::tr("After %1").arg(formatDuration(x))};
        for (const ScoredOrdering &scoredOrdering : m_comparison->scoredOrderings)
            lines << QString("%1   %2").arg(
                formatPercent(computeDetectedFraction(scoredOrdering.scores, *m_scoring, axis, x))
                    .rightJustified(6, QChar(0x2007)),
                scoredOrdering.ordering->title);
        const bool opensLeft = point.x() > width() / 2;
        const bool opensUpward = point.y() > height() / 2;
        setVerticalLine(m_pointerLine, x);
        m_readOut->setText(lines.join('\n'));
        m_readOut->setPositionAlignment((opensLeft ? Qt::AlignRight : Qt::AlignLeft) |
                                        (opensUpward ? Qt::AlignBottom : Qt::AlignTop));
        m_readOut->position->setCoords(point +
                                       QPoint(opensLeft ? -14 : 14, opensUpward ? -10 : 10));
    }
    layer("overlay")->replot();
}

void CurvePlot::mousePressEvent(QMouseEvent *event)
{
    m_isDraggingBudget = isOnBudgetLine(event->pos());
    if (m_isDraggingBudget)
        emit budgetDragStarted();
    else
        QCustomPlot::mousePressEvent(event);
}

void CurvePlot::mouseMoveEvent(QMouseEvent *event)
{
    if (m_isDraggingBudget)
        emit budgetDragged(mapToAxisValue(event->pos()));
    else
        QCustomPlot::mouseMoveEvent(event);
    setCursor(m_isDraggingBudget || isOnBudgetLine(event->pos()) ? Qt::SplitHCursor
                                                                 : Qt::ArrowCursor);
    showReadOut(event->pos());
}

void CurvePlot::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_isDraggingBudget, false))
        QCustomPlot::mouseReleaseEvent(event);
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent *)
{
    xAxis->setRange(0, m_axisLength);
    replot();
}

void CurvePlot::leaveEvent(QEvent *)
{
    showReadOut({-1, -1});
}

} // namespace faultline::ui
