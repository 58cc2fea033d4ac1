#include "report/Document.h"

#include "core/Tr.h"

#include <cmath>

namespace faultline::report {

namespace {

constexpr double plotLeft = 60;
constexpr double plotWidth = 680;
constexpr double plotTop = 12;
constexpr double plotHeight = 260;

QString formatTextElement(double x, double y, const char *anchor, const QString &content,
                          const QString &extraAttributes = {})
{
    return QString(R"(<text x="%1" y="%2" text-anchor="%3" %4>%5</text>)")
        .arg(QString::number(x), QString::number(y), anchor, extraAttributes,
             content.toHtmlEscaped());
}

double computeTickStep(double axisLength)
{
    const double power = std::pow(10, std::floor(std::log10(axisLength / 6)));
    return std::max(1.0, power * (axisLength / power > 30 ? 5 : axisLength / power > 12 ? 2 : 1));
}

// Returns the SVG stroke attributes for `lineIndex`: an Okabe-Ito color, dashed once the colors
// repeat.
QString formatStrokeAttributes(size_t lineIndex)
{
    constexpr std::array colors{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#333333"};
    return QString(R"(fill="none" stroke-width="2" stroke="%1" stroke-dasharray="%2")")
        .arg(colors[lineIndex % colors.size()], lineIndex < colors.size() ? "none" : "3,3");
}

} // namespace

double Chart::getLastX() const
{
    double maxX = firstX + 1;
    for (const Line &line : lines)
        maxX = std::max(maxX, line.points.isEmpty() ? 0 : line.points.last().x());
    return maxX;
}

std::vector<QStringList> Chart::buildRows() const
{
    std::vector<QStringList> tableRows{{QString(), xTitle, yTitle}};
    for (const Line &line : lines) {
        for (const QPointF point : line.points)
            tableRows.push_back(
                {line.name, QString::number(point.x(), 'g', 10), QString::number(point.y())});
    }
    return tableRows;
}

QString renderSvg(const Chart &chart, int scale)
{
    const double axisLength = chart.getLastX() - chart.firstX;
    const auto mapToSvg = [&](QPointF point) {
        return QPointF(plotLeft + plotWidth * (point.x() - chart.firstX) / axisLength,
                       plotTop + plotHeight * (1 - point.y()));
    };
    QString body;
    for (int percent = 0; percent <= 100; percent += 20) {
        const double y = mapToSvg({0, percent / 100.0}).y();
        body += QString(R"(<path d="M%1 %2h%3" stroke="#dddddd"/>)")
                    .arg(plotLeft)
                    .arg(y)
                    .arg(plotWidth) +
                formatTextElement(plotLeft - 6, y + 4, "end", Tr::tr("%1%").arg(percent));
    }
    const double tickStep = computeTickStep(axisLength);
    for (double tick = std::ceil(chart.firstX / tickStep); tick * tickStep <= chart.getLastX();
         ++tick)
        body += formatTextElement(mapToSvg({tick * tickStep, 0}).x(), plotTop + plotHeight + 17,
                                  "middle", QString::number(tick * tickStep, 'g', 9));
    body += formatTextElement(plotLeft + plotWidth / 2, plotTop + plotHeight + 36, "middle",
                              chart.xTitle) +
            formatTextElement(-plotTop - plotHeight / 2, 14, "middle", chart.yTitle,
                              "transform=\"rotate(-90)\"");
    double bottom = plotTop + plotHeight + 44;
    for (size_t index = 0; index < chart.lines.size(); ++index) {
        QString path;
        for (const QPointF point : chart.lines[index].points) {
            const QString segmentFormat = path.isEmpty()   ? "M%1 %2"
                                          : chart.hasSteps ? "H%1V%2"
                                                           : "L%1 %2";
            path += segmentFormat.arg(mapToSvg(point).x(), 0, 'f', 1)
                        .arg(mapToSvg(point).y(), 0, 'f', 1);
        }
        const double x = plotLeft + (index % 2 == 0 ? 0 : plotWidth / 2);
        bottom += index % 2 == 0 ? 18 : 0;
        body += QString(R"(<path d="%1M%2 %3h22" %4/>)")
                    .arg(path)
                    .arg(x)
                    .arg(bottom - 4)
                    .arg(formatStrokeAttributes(index)) +
                formatTextElement(x + 28, bottom, "start", chart.lines[index].name);
    }
    bottom += 8;
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 760 %3" )"
               R"(font-family="sans-serif" font-size="12" fill="#222222" role="img">)")
               .arg(760 * scale)
               .arg(bottom * scale)
               .arg(bottom) +
           body + "</svg>";
}

} // namespace faultline::report
