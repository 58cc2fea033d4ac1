#pragma once

#include <QWidget>

namespace faultline::ui {

// A treemap of a program. Each tile is a function, with an area proportional to its size. Tiles are
// grouped by file.
class Treemap : public QWidget
{
    Q_OBJECT

public:
    struct Tile
    {
        QString file;
        QString name;
        double size = 1;
        QColor color;
        QString note;
        bool isHighlighted = false;
        QRectF area;
    };

    Treemap();

    // The `tiles` of each file must be contiguous.
    void setTiles(std::vector<Tile> tiles);
    const std::vector<Tile> &getTiles() const { return m_tiles; }

signals:
    void tileClicked(const QString &file, const QString &name);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void layOutTiles();
    const Tile *findTile(QPointF point) const;

    std::vector<Tile> m_tiles;
    std::vector<QRectF> m_fileAreas;
};

} // namespace faultline::ui
