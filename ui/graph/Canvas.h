#pragma once

#include <QPixmap>
#include <QWidget>

namespace faultline::ui {

// A widget with zooming, panning, a minimap and export. Subclasses paint in content coordinates.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    Canvas();

    qreal getZoom() const { return m_zoom; }
    void multiplyZoom(qreal factor);
    void fitContent();
    // Writes SVG or PNG, depending on the suffix of `path`. Throws if the write fails.
    void exportImage(const QString &path) const;
    QPointF mapToWidget(QPointF point) const { return getTransform().map(point); }

signals:
    void failed(const QString &message);

protected:
    // Returns an empty rectangle if there is no content.
    virtual QRectF getContentBounds() const = 0;
    virtual void paintContent(QPainter &painter, const QRectF &area) const = 0;
    virtual void handleClick(QPointF point) = 0;

    // Fits all content if the zoom is then at least `minReadableZoom`; otherwise centers on
    // `focusArea`.
    void frameArea(const QRectF &focusArea);
    void ensureAreaVisible(const QRectF &area);
    // Returns an empty rectangle if all content is visible.
    QRectF getMinimapArea() const;
    void invalidateContent();
    void setPlaceholder(const QString &text);
    QPointF mapToContent(QPointF point) const { return getTransform().inverted().map(point); }

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class DragState { None, Undecided, Panning, Minimap };

    QTransform getTransform() const;
    QRectF getVisibleArea() const;
    qreal computeFitZoom() const;
    void zoomAroundPoint(QPointF point, qreal factor);
    void setViewCenter(QPointF center);
    QTransform getMinimapTransform() const;
    void paintMinimap(QPainter &painter);
    void paintToDevice(QPaintDevice &device, qreal scale) const;
    void showExportDialog();

    qreal m_zoom = 1;
    QPointF m_center;
    std::optional<QRectF> m_focusArea; // framed again on resize, until the user pans or zooms
    DragState m_dragState = DragState::None;
    QPointF m_lastPointerPosition;
    QPixmap m_minimap;
    QString m_placeholder;
    QWidget *m_toolBar;
};

} // namespace faultline::ui
