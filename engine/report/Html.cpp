#include "report/Document.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline::report {

namespace {

QString formatElement(const QString &tag, const QString &text)
{
    return text.isEmpty()
               ? QString()
               : '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + ">\n";
}

QString renderTable(const std::vector<QStringList> &rows)
{
    QString html;
    for (const QStringList &row : rows) {
        const QString tag = html.isEmpty() ? "th" : "td";
        html += tag == "th" ? "<thead><tr>" : "<tr>";
        for (const QString &cell : row) {
            static const QRegularExpression spaceBeforeUnit("(?<=\\d) (?=(ms|s|min|h|%)$)");
            html += '<' + tag + " align=\"left\">" +
                    cell.toHtmlEscaped().replace(spaceBeforeUnit, "&nbsp;") + "</" + tag + '>';
        }
        html += tag == "th" ? "</tr></thead>\n" : "</tr>\n";
    }
    return html.isEmpty()
               ? html
               : R"(<table width="100%" cellspacing="0" cellpadding="3">)" + html + "</table>\n";
}

// Returns `json` as a data-json attribute, which the page's script parses.
QString formatDataAttribute(const QJsonObject &json)
{
    return " data-json=\"" +
           QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)).toHtmlEscaped() +
           '"';
}

QString renderInteractiveChart(const Chart &chart)
{
    QJsonArray lines;
    for (const Chart::Line &line : chart.lines) {
        QJsonArray points;
        for (const QPointF point : line.points)
            points << QJsonArray{point.x(), point.y()};
        lines << QJsonObject{{"name", line.name}, {"points", points}};
    }
    return "<figure" +
           formatDataAttribute({{"lines", lines},
                                {"first", chart.firstX},
                                {"last", chart.getLastX()},
                                {"title", chart.xTitle}}) +
           '>' + renderSvg(chart) + "<output hidden></output></figure>\n";
}

QString renderBudgetSlider(const Overview &overview)
{
    QJsonArray budgetTexts;
    for (size_t testCount = 0; testCount <= overview.tests.size(); ++testCount)
        budgetTexts << overview.formatBudget(testCount);
    const QJsonObject overviewJson = overview.toJson();
    return "<div class=\"budget\"" +
           formatDataAttribute({{"texts", budgetTexts},
                                {"measures", overviewJson["measures"]},
                                {"usual", overviewJson["usual_count"]},
                                {"label", Tr::tr("Budget")}}) +
           "></div>\n";
}

QString renderBody(const Document &document,
                   const std::function<QString(const Section &)> &renderContent)
{
    QString html = formatElement("p class=\"note\"", document.title + " · " + document.subtitle) +
                   formatElement("h1", document.overview.recommendation) +
                   formatElement("p class=\"rest\"", document.overview.remainderSummary);
    for (const QString &warning : document.overview.warnings)
        html += formatElement("p class=\"warning\"", warning);
    for (const Section &section : document.sections) {
        html += formatElement("h2", section.title);
        for (const QString &paragraph : section.paragraphs)
            html += formatElement("p", paragraph);
        html += renderContent(section);
    }
    return html;
}

} // namespace

std::vector<QStringList> truncateTable(std::vector<QStringList> table, size_t maxRows)
{
    if (table.size() > maxRows + 2) {
        QStringList summaryRow{Tr::tr("and %n more", nullptr, int(table.size() - maxRows - 1))};
        summaryRow.resize(table.front().size());
        table.resize(maxRows + 1);
        table.push_back(summaryRow);
    }
    return table;
}

QByteArray renderHtml(const Document &document)
{
    const QString body = renderBody(document, [&](const Section &section) {
        const QString table =
            "<div class=\"rows\">" + renderTable(truncateTable(section.table, 20'000)) + "</div>";
        return section.hasSlider
                   ? renderBudgetSlider(document.overview) + "<noscript>" + table + "</noscript>"
                   : (section.chart ? renderInteractiveChart(*section.chart) : QString()) + table;
    });
    return ("<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
            "content=\"width=device-width\">\n" +
            formatElement("title", document.title) + "<style>" + readText(":/report/report.css") +
            "</style>\n" + body + "<script>" + readText(":/report/report.js") + "</script>\n")
        .toUtf8();
}

QByteArray renderPrintableHtml(const Document &document)
{
    return ("<style>h1 { font-size: large } h2 { font-size: medium; margin-top: 16px } th { "
            "background-color: #e8edf1 } "
            "td { border-bottom: 1px solid #dddddd } .note { color: #555555 } .warning { "
            "background-color: #fbeed1 }</style>" +
            renderBody(document,
                       [](const Section &section) {
                           const QString imageHtml =
                               section.chart
                                   ? R"(<p><img width="560" src="data:image/svg+xml;base64,)" +
                                         renderSvg(*section.chart, 3).toUtf8().toBase64() +
                                         "\"></p>"
                                   : QString();
                           return imageHtml + renderTable(truncateTable(section.table, 200));
                       }))
        .toUtf8();
}

} // namespace faultline::report
