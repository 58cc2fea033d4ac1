#include "charts/ChartExport.h"

#include "widgets/Widgets.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "formats/spreadsheet/Sheet.h"

#include <QSvgGenerator>

#include <qcustomplot.h>

namespace faultline::ui {

namespace {

constexpr const char *actionName = "exportThisChart";

class ExportAction : public QAction
{
public:
    ExportAction(QWidget *chart, ChartRows rowProvider)
        : QAction(Tr::tr("Export the Chart…"), chart), getRows(std::move(rowProvider))
    {
        setObjectName(actionName);
    }

    ChartRows getRows;
};

void paintChart(QWidget *chart, QPaintDevice &device, qreal scale)
{
    QCPPainter painter(&device);
    painter.scale(scale, scale);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching |
                     QCPPainter::pmNonCosmetic);
    if (auto *plot = qobject_cast<QCustomPlot *>(chart))
        plot->toPainter(&painter, chart->width(), chart->height());
    else
        chart->render(&painter);
}

} // namespace

void exportChart(QWidget *chart, const QString &path)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        buffer.write(writeCsv(
            static_cast<ExportAction *>(chart->findChild<QAction *>(actionName))->getRows()));
    } else if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(chart->logicalDpiX());
        svg.setSize(chart->size());
        svg.setViewBox(chart->rect());
        paintChart(chart, svg, 1);
    } else {
        QImage image(chart->size() * 2, QImage::Format_RGB32);
        image.fill(chart->palette().color(QPalette::Base));
        paintChart(chart, image, 2);
        if (!image.save(&buffer, "PNG"))
            throw Error(Tr::tr("Cannot write the image %1.").arg(path));
    }
    replaceFile(path, buffer.data());
}

void enableExport(QWidget *chart, const ChartRows &rows)
{
    auto *action = new ExportAction(chart, rows);
    chart->addAction(action);
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(action, &QAction::triggered, chart, [chart, action] {
        const QString path = promptForFileName(
            chart, action->text(), "chart.png",
            Tr::tr("PNG picture (*.png);;SVG drawing (*.svg);;CSV table (*.csv)"));
        try {
            if (!path.isEmpty())
                exportChart(chart, path);
        } catch (const Error &error) {
            QMessageBox::warning(chart, action->text(), formatPlainToolTip(error.getMessage()));
        }
    });
}

void enableExport(QCustomPlot *plot)
{
    enableExport(plot, [plot] {
        std::vector<QStringList> rows{{QString(), plot->xAxis->label(), plot->yAxis->label()}};
        for (int index = 0; index < plot->graphCount(); ++index) {
            for (const QCPGraphData &point : *plot->graph(index)->data())
                rows.push_back({plot->graph(index)->name(), QString::number(point.key, 'g', 10),
                                QString::number(point.value)});
        }
        return rows;
    });
}

QAction *findExportAction(const QWidget *window)
{
    for (QAction *action : window->findChildren<QAction *>(actionName)) {
        if (static_cast<QWidget *>(action->parent())->isVisible())
            return action;
    }
    return nullptr;
}

} // namespace faultline::ui
