#include "charts/BoxPlot.h"

#include "charts/ChartExport.h"
#include "widgets/Theme.h"

#include "core/Tr.h"
#include "metrics/Statistics.h"

#include <QBarCategoryAxis>
#include <QBoxPlotSeries>
#include <QValueAxis>

namespace faultline::ui {

BoxPlot::BoxPlot()
{
    setAccessibleName(Tr::tr("Box plots"));
    setRenderHint(QPainter::Antialiasing);
    setBackgroundBrush(theme::getBackgroundColor());
    enableExport(this, [this] { return m_rows; });
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
}

void BoxPlot::setExperiment(const Experiment &experiment, const QList<QColor> &colors,
                            const QString &scoreName)
{
    chart()->removeAllSeries();
    for (QAbstractAxis *axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    auto *boxes = new QBoxPlotSeries;
    boxes->setPen(QPen(theme::getTextColor(), theme::scaleLineWidth(1.5)));
    auto *categoryAxis = new QBarCategoryAxis;
    double minScore = 1;
    m_rows = {{Tr::tr("Order"), scoreName}};
    for (const TechniqueScores &series : experiment.techniques) {
        const auto fiveNumberSummary = computeFiveNumberSummary(series.scores);
        minScore = std::min(minScore, fiveNumberSummary.front());
        for (const double score : series.scores)
            m_rows.push_back({series.title, QString::number(score)});
        auto *box = new QBoxSet;
        for (const double number : fiveNumberSummary)
            box->append(100 * number);
        box->setBrush(theme::computeTint(colors[boxes->count()], 0.55));
        boxes->append(box);
        // The axis interprets labels as markup and ignores duplicates, so escape and number them.
        categoryAxis->append(
            QString("%1. %2").arg(boxes->count()).arg(series.title.toHtmlEscaped()));
    }
    auto *scoreAxis = new QValueAxis;
    scoreAxis->setRange(std::floor(minScore * 10 - 0.01) * 10, 100);
    scoreAxis->setMin(std::max(0.0, scoreAxis->min()));
    scoreAxis->setTickType(QValueAxis::TicksDynamic);
    scoreAxis->setTickInterval(scoreAxis->min() < 50 ? 20 : scoreAxis->min() < 80 ? 10 : 5);
    scoreAxis->setLabelFormat("%.0f%%");
    scoreAxis->setTitleText(scoreName);
    scoreAxis->setTitleFont(font());
    chart()->addSeries(boxes);
    for (const auto &[axis, alignment] :
         {std::pair<QAbstractAxis *, Qt::Alignment>(categoryAxis, Qt::AlignBottom),
          {scoreAxis, Qt::AlignLeft}}) {
        chart()->addAxis(axis, alignment);
        boxes->attachAxis(axis);
        axis->setLabelsColor(theme::getTextColor());
        axis->setTitleBrush(theme::getTextColor());
        axis->setGridLineColor(theme::computeTint(theme::getMutedTextColor(), 0.18));
    }
    categoryAxis->setGridLineVisible(false);
}

} // namespace faultline::ui
