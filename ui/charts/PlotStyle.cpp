#include "charts/PlotStyle.h"

#include "charts/ChartExport.h"
#include "widgets/Theme.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace faultline::ui {

namespace {

class DurationTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange &range) override
    {
        const double approximateStep = range.size() / mTickCount;
        return approximateStep < 10 ? cleanMantissa(approximateStep)
               : approximateStep > 7200
                   ? cleanMantissa(approximateStep / 3600) * 3600
                   : pickClosest(approximateStep,
                                 {10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200});
    }

    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        return tick == 0 ? "0" : formatDuration(tick);
    }
};

} // namespace

void stylePlot(QCustomPlot &plot)
{
    enableExport(&plot);
    plot.setBackground(theme::getBackgroundColor());
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->setBasePen(theme::getMutedTextColor());
        axis->setTickPen(theme::getMutedTextColor());
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme::getTextColor());
        axis->setLabelColor(theme::getTextColor());
        axis->setTickLabelFont(plot.font());
        axis->setLabelFont(plot.font());
        axis->grid()->setPen(theme::computeTint(theme::getMutedTextColor(), 0.18));
    }
}

void stylePercentagePlot(QCustomPlot &plot)
{
    QColor background = theme::getBackgroundColor();
    background.setAlpha(225);
    auto percentTicker = QSharedPointer<QCPAxisTickerText>::create();
    for (int percent = 0; percent <= 100; percent += 20)
        percentTicker->addTick(percent / 100.0, Tr::tr("%1%").arg(percent));
    plot.yAxis->setTicker(percentTicker);
    plot.yAxis->setRange(0, 1.03);

    plot.legend->setVisible(true);
    plot.legend->setFont(plot.font());
    plot.legend->setTextColor(theme::getTextColor());
    plot.legend->setBrush(background);
    plot.legend->setBorderPen(theme::computeTint(theme::getMutedTextColor(), 0.4));
    plot.legend->setRowSpacing(-2);
    plot.axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
}

QSharedPointer<QCPAxisTicker> createCountTicker()
{
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(8);
    return ticker;
}

QColor getOrderColor(const OrderRequest &order, const std::vector<OrderRequest> &orders)
{
    const auto usesSeriesColor = [](const OrderRequest &request) {
        return !request.usesKnownFaults();
    };
    return usesSeriesColor(order)
               ? theme::getSeriesColor(std::count_if(
                     orders.begin(), std::ranges::find(orders, order), usesSeriesColor))
               : theme::getTextColor();
}

QSharedPointer<QCPAxisTicker> createDurationTicker()
{
    return QSharedPointer<DurationTicker>::create();
}

} // namespace faultline::ui
