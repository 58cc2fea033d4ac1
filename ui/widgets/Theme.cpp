#include "widgets/Theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace faultline::ui::theme {

namespace {

QColor blendColors(const QColor &base, const QColor &color, double fraction)
{
    const auto blendChannel = [&](int from, int to) { return int(from + (to - from) * fraction); };
    return {blendChannel(base.red(), color.red()), blendChannel(base.green(), color.green()),
            blendChannel(base.blue(), color.blue())};
}

constexpr const char *lineScaleName = "lineScale";

QPalette createPalette(bool dark)
{
    QPalette palette(dark ? QColor(58, 60, 64) : QColor(239, 239, 239),
                     dark ? QColor(46, 48, 51) : QColor(239, 239, 239));
    const QColor base = dark ? QColor(30, 31, 34) : QColor(Qt::white);
    const QColor text = dark ? QColor(230, 230, 230) : QColor(Qt::black);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blendColors(base, text, 0.04));
    palette.setColor(QPalette::Mid, blendColors(base, text, 0.3));
    palette.setColor(QPalette::PlaceholderText, blendColors(base, text, 0.5));
    palette.setColor(QPalette::Highlight, blue);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blendColors(base, text, 0.45));
    }
    return palette;
}

// Redraws check box outlines in dark mode, where Fusion's darkened window color is invisible.
class CheckBoxOutlineStyle : public QProxyStyle
{
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark())
            return;
        painter->save();
        painter->setPen(getMutedTextColor());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme(ColorScheme colorScheme, bool isPresenting)
{
    static const QPalette systemPalette = QApplication::palette();
    static const QFont systemFont = QApplication::font();
    if (!qobject_cast<QProxyStyle *>(QApplication::style()))
        QApplication::setStyle(new CheckBoxOutlineStyle);
    QApplication::setPalette(colorScheme == ColorScheme::System
                                 ? systemPalette
                                 : createPalette(colorScheme == ColorScheme::Dark));
    QFont font = systemFont;
    font.setPointSizeF(font.pointSizeF() * (isPresenting ? 1.5 : 1));
    QApplication::setFont(font);
    qApp->setProperty(lineScaleName, isPresenting ? 2 : 1);
}

QIcon tintIcon(const QIcon &icon, const QColor &color)
{
    QPixmap pixmap = icon.pixmap(32);
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    return pixmap;
}

qreal scaleLineWidth(qreal baseWidth)
{
    return baseWidth * std::max(1, qApp->property(lineScaleName).toInt());
}

bool isDark()
{
    return getBackgroundColor().lightness() < 128;
}

QColor getBackgroundColor()
{
    return QApplication::palette().color(QPalette::Base);
}

QColor getTextColor()
{
    return QApplication::palette().color(QPalette::Text);
}

QColor getMutedTextColor()
{
    return blendColors(getBackgroundColor(), getTextColor(), 0.6);
}

QColor computeTint(const QColor &color, double strength)
{
    return blendColors(getBackgroundColor(), color,
                       isDark() ? std::min(1.0, strength * 1.5) : strength);
}

QColor increaseContrast(const QColor &color)
{
    return blendColors(color, getTextColor(), isDark() ? 0.4 : 0.12);
}

QColor getSeriesColor(size_t index)
{
    const std::array colors{blue, vermilion, green, purple, orange, skyBlue};
    return isDark() ? increaseContrast(colors[index % colors.size()])
                    : colors[index % colors.size()];
}

QColor getEdgeColor(EdgeKind kind)
{
    return kind == EdgeKind::Always ? getMutedTextColor()
                                    : increaseContrast(std::array{blue, blue, vermilion, green,
                                                                  green, purple}[size_t(kind)]);
}

QColor getChangeColor(Change change)
{
    return change == Change::Unchanged ? getBackgroundColor()
                                       : std::array{orange,  orange,  green, vermilion,
                                                    skyBlue, skyBlue, purple}[size_t(change)];
}

QColor getCoverageColor(CoverageState state)
{
    return std::array{vermilion, orange, skyBlue}[size_t(state)];
}

QFont getCodeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont getHeadingFont(double scale)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace faultline::ui::theme
