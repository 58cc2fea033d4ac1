#pragma once

// The colors are from the Okabe-Ito palette, which is colorblind-safe.

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/diff/BlockMapping.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace faultline::ui::theme {

inline constexpr QColor blue(0, 114, 178);
inline constexpr QColor vermilion(213, 94, 0);
inline constexpr QColor green(0, 158, 115);
inline constexpr QColor orange(230, 159, 0);
inline constexpr QColor purple(204, 121, 167);
inline constexpr QColor skyBlue(86, 180, 233);

enum class ColorScheme { System, Light, Dark };

// Sets the application's palette, font and line scale. Existing widgets must be recreated.
void applyTheme(ColorScheme colorScheme, bool isPresenting);
// Returns `baseWidth`, doubled in presentation mode.
qreal scaleLineWidth(qreal baseWidth);
QIcon tintIcon(const QIcon &icon, const QColor &color);

bool isDark();
QColor getBackgroundColor();
QColor getTextColor();
QColor getMutedTextColor();

// Blends `color` into the background color by `strength`, for use behind text.
QColor computeTint(const QColor &color, double strength = 0.22);
// Blends `color` towards the text color, so that it is readable on the background.
QColor increaseContrast(const QColor &color);

QColor getSeriesColor(size_t index);
QColor getEdgeColor(EdgeKind kind);
QColor getChangeColor(Change change);
QColor getCoverageColor(CoverageState state);

QFont getCodeFont();
QFont getHeadingFont(double scale);

} // namespace faultline::ui::theme
