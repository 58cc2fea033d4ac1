#include "charts/Treemap.h"

#include "charts/ChartExport.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace faultline::ui {

namespace {

// Recursively bisects `weights` and splits `area` across its longer side, which keeps the aspect
// ratios near 1.
void partitionArea(std::span<const double> weights, const QRectF &area, std::vector<QRectF> &parts)
{
    if (weights.size() <= 1) {
        parts.resize(parts.size() + weights.size(), area);
        return;
    }
    const double totalWeight = std::accumulate(weights.begin(), weights.end(), 0.0);
    size_t firstCount = 1;
    double firstWeight = weights[0];
    for (;
         firstCount + 1 < weights.size() && firstWeight + weights[firstCount] / 2 < totalWeight / 2;
         ++firstCount)
        firstWeight += weights[firstCount];
    QRectF firstArea = area;
    QRectF secondArea = area;
    if (area.width() >= area.height()) {
        firstArea.setWidth(area.width() * firstWeight / totalWeight);
        secondArea.setLeft(firstArea.right());
    } else {
        firstArea.setHeight(area.height() * firstWeight / totalWeight);
        secondArea.setTop(firstArea.bottom());
    }
    partitionArea(weights.first(firstCount), firstArea, parts);
    partitionArea(weights.subspan(firstCount), secondArea, parts);
}

} // namespace

Treemap::Treemap()
{
    enableExport(this, [this] {
        std::vector<QStringList> rows{
            {Tr::tr("File"), Tr::tr("Function"), Tr::tr("Statements"), Tr::tr("State")}};
        for (const Tile &tile : m_tiles)
            rows.push_back({tile.file, tile.name, QString::number(tile.size), tile.note});
        return rows;
    });
    setAccessibleName(Tr::tr("Map of the program"));
    setMinimumSize(160, 90);
}

void Treemap::setTiles(std::vector<Tile> tiles)
{
    m_tiles = std::move(tiles);
    layOutTiles();
    update();
}

void Treemap::layOutTiles()
{
    std::vector<std::vector<double>> sizes;
    std::vector<double> totals;
    for (size_t index = 0; index < m_tiles.size(); ++index) {
        if (index == 0 || m_tiles[index].file != m_tiles[index - 1].file) {
            sizes.emplace_back();
            totals.push_back(0);
        }
        totals.back() += sizes.back().emplace_back(std::max(m_tiles[index].size, 1.0));
    }
    m_fileAreas.clear();
    partitionArea(totals, QRectF(rect()), m_fileAreas);
    std::vector<QRectF> areas;
    for (size_t file = 0; file < sizes.size(); ++file)
        partitionArea(sizes[file], m_fileAreas[file], areas);
    for (size_t index = 0; index < m_tiles.size(); ++index)
        m_tiles[index].area = areas[index];
}

void Treemap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const Tile &tile : m_tiles)
        painter.fillRect(tile.area.adjusted(0, 0, tile.area.width() > 4 ? -1 : 0,
                                            tile.area.height() > 4 ? -1 : 0),
                         tile.color);
    painter.setPen(QPen(palette().window(), 3));
    painter.drawRects(m_fileAreas.data(), int(m_fileAreas.size()));
    painter.setPen(theme::getTextColor());
    for (const Tile &tile : m_tiles) {
        // A highlighted tile has a minimum size, so that a small changed function stays visible.
        if (tile.isHighlighted) {
            const QRectF highlightArea =
                tile.area.united({tile.area.center() - QPointF(3, 3), QSizeF(6, 6)})
                    .adjusted(0, 0, -1, -1);
            painter.fillRect(highlightArea, tile.color);
            painter.drawRect(highlightArea);
        }
        if (tile.area.width() > 44 && tile.area.height() > fontMetrics().height() + 2)
            painter.drawText(
                tile.area, Qt::AlignCenter,
                fontMetrics().elidedText(tile.name, Qt::ElideLeft, int(tile.area.width()) - 6));
    }
}

const Treemap::Tile *Treemap::findTile(QPointF point) const
{
    const auto tile = std::ranges::find_if(
        m_tiles, [&](const Tile &candidate) { return candidate.area.contains(point); });
    return tile == m_tiles.end() ? nullptr : &*tile;
}

bool Treemap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    const Tile *tile = findTile(helpEvent->pos());
    QToolTip::showText(
        helpEvent->globalPos(),
        tile ? formatPlainToolTip(QStringList{tile->name, tile->file, tile->note}.join('\n'))
             : QString(),
        this);
    return true;
}

void Treemap::resizeEvent(QResizeEvent *)
{
    layOutTiles();
}

void Treemap::mousePressEvent(QMouseEvent *event)
{
    if (const Tile *tile = findTile(event->position()))
        emit tileClicked(tile->file, tile->name);
}

} // namespace faultline::ui
