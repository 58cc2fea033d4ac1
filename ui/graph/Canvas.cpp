#include "graph/Canvas.h"

#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QSvgGenerator>
#include <QtWidgets>

namespace faultline::ui {

namespace {

constexpr qreal minReadableZoom = 0.62;
constexpr qreal zoomStep = 1.25;
constexpr int toolBarHeight = 28; // top margin, until the user pans

} // namespace

Canvas::Canvas()
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(220, 140);
    const auto createToolButton = [this](const QString &text, const QString &toolTip,
                                         const std::function<void()> &onClick) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setToolTip(toolTip);
        button->setAccessibleName(toolTip);
        connect(button, &QToolButton::clicked, this, onClick);
        return button;
    };
    m_toolBar = createVBox({createHBox(
        {createToolButton("−", Tr::tr("Zoom out (-)"), [this] { multiplyZoom(1 / zoomStep); }),
         createToolButton("+", Tr::tr("Zoom in (+)"), [this] { multiplyZoom(zoomStep); }),
         createToolButton(Tr::tr("Fit"), Tr::tr("Show all (0)"), [this] { fitContent(); }),
         createToolButton(Tr::tr("Export"), Tr::tr("Save as SVG or PNG"),
                          [this] { showExportDialog(); })},
        2)});
    m_toolBar->setParent(this);
    m_toolBar->adjustSize();
    m_toolBar->hide();
}

QTransform Canvas::getTransform() const
{
    return QTransform::fromTranslate(width() / 2.0, (height() + toolBarHeight) / 2.0)
        .scale(m_zoom, m_zoom)
        .translate(-m_center.x(), -m_center.y());
}

QRectF Canvas::getVisibleArea() const
{
    return getTransform().inverted().mapRect(QRectF(rect()));
}

qreal Canvas::computeFitZoom() const
{
    const QRectF bounds = getContentBounds();
    return bounds.isEmpty() ? 1
                            : std::min({width() / bounds.width(),
                                        (height() - toolBarHeight) / bounds.height(), 1.15});
}

void Canvas::setViewCenter(QPointF center)
{
    // Along an axis on which the content fits the viewport, the content stays centered.
    const QRectF bounds = getContentBounds();
    const auto clampCenter = [](qreal requested, qreal low, qreal high, qreal halfExtent) {
        return high - low <= 2 * halfExtent
                   ? (low + high) / 2
                   : std::clamp(requested, low + halfExtent * 0.6, high - halfExtent * 0.6);
    };
    m_center = {clampCenter(center.x(), bounds.left(), bounds.right(), width() / m_zoom / 2),
                clampCenter(center.y(), bounds.top(), bounds.bottom(),
                            (height() - toolBarHeight) / m_zoom / 2)};
    update();
}

void Canvas::fitContent()
{
    m_focusArea.reset();
    m_zoom = computeFitZoom();
    setViewCenter(getContentBounds().center());
}

void Canvas::frameArea(const QRectF &focusArea)
{
    m_focusArea = focusArea;
    m_zoom = computeFitZoom() >= minReadableZoom ? computeFitZoom() : 0.85;
    const QRectF bounds = getContentBounds();
    const auto clampToBounds = [](qreal requested, qreal low, qreal high, qreal halfExtent) {
        return std::max(low + halfExtent, std::min(requested, high - halfExtent));
    };
    setViewCenter(
        {clampToBounds(focusArea.center().x(), bounds.left(), bounds.right(), width() / m_zoom / 2),
         clampToBounds(focusArea.center().y(), bounds.top(), bounds.bottom(),
                       (height() - toolBarHeight) / m_zoom / 2)});
}

void Canvas::ensureAreaVisible(const QRectF &area)
{
    if (m_focusArea)
        m_focusArea = area;
    if (!getVisibleArea().contains(area))
        setViewCenter(area.center());
}

void Canvas::multiplyZoom(qreal factor)
{
    zoomAroundPoint(QRectF(rect()).center(), factor);
}

void Canvas::zoomAroundPoint(QPointF point, qreal factor)
{
    m_focusArea.reset();
    const QPointF anchor = mapToContent(point);
    m_zoom = std::clamp(m_zoom * factor, std::min(computeFitZoom(), 0.5), 4.0);
    setViewCenter(m_center + anchor - mapToContent(point));
}

void Canvas::invalidateContent()
{
    m_minimap = {};
    m_toolBar->setVisible(!getContentBounds().isEmpty());
    update();
}

void Canvas::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    invalidateContent();
}

QRectF Canvas::getMinimapArea() const
{
    const QRectF bounds = getContentBounds();
    if (bounds.isEmpty() || getVisibleArea().adjusted(-2, -2, 2, 2).contains(bounds))
        return {};
    const QSizeF size =
        bounds.size()
            .scaled(std::min(140, width() / 4), std::min(170, height() / 2), Qt::KeepAspectRatio)
            .expandedTo({28, 28});
    return {QPointF(width() - size.width() - 8, height() - size.height() - 8), size};
}

QTransform Canvas::getMinimapTransform() const
{
    const QRectF bounds = getContentBounds();
    const QRectF minimapRect = getMinimapArea();
    return QTransform::fromTranslate(minimapRect.left(), minimapRect.top())
        .scale(minimapRect.width() / bounds.width(), minimapRect.height() / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Canvas::paintMinimap(QPainter &painter)
{
    const QRectF minimapRect = getMinimapArea();
    if (minimapRect.isEmpty())
        return;
    if (const QSize size = (minimapRect.size() * devicePixelRatioF()).toSize();
        m_minimap.size() != size) {
        m_minimap = QPixmap(size);
        m_minimap.setDevicePixelRatio(devicePixelRatioF());
        m_minimap.fill(theme::getBackgroundColor());
        QPainter minimapPainter(&m_minimap);
        minimapPainter.setTransform(
            getMinimapTransform() *
            QTransform::fromTranslate(-minimapRect.left(), -minimapRect.top()));
        paintContent(minimapPainter, getContentBounds());
    }
    painter.drawPixmap(minimapRect.topLeft(), m_minimap);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme::getMutedTextColor());
    painter.drawRect(minimapRect);
    painter.setBrush(QColor(theme::blue.red(), theme::blue.green(), theme::blue.blue(), 36));
    painter.setPen(theme::blue);
    painter.drawRect(getMinimapTransform().mapRect(getVisibleArea()) & minimapRect);
}

void Canvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::getBackgroundColor());
    if (getContentBounds().isEmpty()) {
        painter.setPen(theme::getMutedTextColor());
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
    } else {
        painter.save();
        painter.setTransform(getTransform());
        paintContent(painter, getVisibleArea());
        painter.restore();
        paintMinimap(painter);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Canvas::resizeEvent(QResizeEvent *)
{
    m_toolBar->move(width() - m_toolBar->width() - 6, 6);
    if (m_focusArea)
        frameArea(*m_focusArea);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    // A touchpad scrolls, and a wheel zooms.
    if (!event->pixelDelta().isNull() && event->phase() != Qt::NoScrollPhase &&
        !event->modifiers().testFlag(Qt::ControlModifier))
        setViewCenter(m_center - QPointF(event->pixelDelta()) / m_zoom);
    else
        zoomAroundPoint(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_lastPointerPosition = event->position();
    m_dragState = getMinimapArea().contains(m_lastPointerPosition) ? DragState::Minimap
                                                                   : DragState::Undecided;
    Canvas::mouseMoveEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragState == DragState::Undecided &&
        (event->position() - m_lastPointerPosition).manhattanLength() >=
            QApplication::startDragDistance()) {
        m_dragState = DragState::Panning;
        setCursor(Qt::ClosedHandCursor);
    }
    if (m_dragState == DragState::Panning)
        setViewCenter(
            m_center -
            (event->position() - std::exchange(m_lastPointerPosition, event->position())) / m_zoom);
    else if (m_dragState == DragState::Minimap && !getMinimapArea().isEmpty())
        setViewCenter(getMinimapTransform().inverted().map(event->position()));
    if (m_dragState == DragState::Panning || m_dragState == DragState::Minimap)
        m_focusArea.reset();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    unsetCursor();
    if (std::exchange(m_dragState, DragState::None) == DragState::Undecided &&
        !getContentBounds().isEmpty())
        handleClick(mapToContent(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF direction(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                            int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (!direction.isNull())
        setViewCenter(m_center + direction * 60 / m_zoom);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        multiplyZoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else if (key == Qt::Key_0)
        fitContent();
    else
        QWidget::keyPressEvent(event);
}

void Canvas::paintToDevice(QPaintDevice &device, qreal scale) const
{
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.translate(-getContentBounds().topLeft());
    painter.fillRect(getContentBounds(), theme::getBackgroundColor());
    paintContent(painter, getContentBounds());
}

void Canvas::exportImage(const QString &path) const
{
    const QSizeF size = getContentBounds().size();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        paintToDevice(svg, 1);
    } else {
        // Render at scale 2 for sharp text, limited to 30,000 pixels per side and 60 megapixels.
        const qreal scale = std::min({2.0, 30'000 / std::max(size.width(), size.height()),
                                      std::sqrt(6e7 / (size.width() * size.height()))});
        QImage image((size * scale).toSize(), QImage::Format_RGB32);
        image.fill(theme::getBackgroundColor());
        paintToDevice(image, scale);
        if (!image.save(&buffer, "PNG"))
            throw Error(Tr::tr("Cannot write the image %1.").arg(path));
    }
    replaceFile(path, buffer.data());
}

void Canvas::showExportDialog()
{
    QString filter;
    QString path =
        QFileDialog::getSaveFileName(this, Tr::tr("Export the graph"), "graph.svg",
                                     Tr::tr("SVG drawing (*.svg);;PNG picture (*.png)"), &filter);
    if (path.isEmpty())
        return;
    if (!path.endsWith(".svg", Qt::CaseInsensitive) && !path.endsWith(".png", Qt::CaseInsensitive))
        path += filter.contains("png") ? ".png" : ".svg";
    try {
        exportImage(path);
    } catch (const Error &error) {
        emit failed(error.getMessage());
    }
}

} // namespace faultline::ui
