#include "report/Document.h"

#include <QRegularExpression>

namespace faultline::report {

namespace {

// Escapes with character references, because some renderers ignore a backslash before < or @.
QString escapeMarkdown(const QString &text)
{
    static const QRegularExpression specialCharacter(R"([\\`*_\[\]<>|&#~@$!])");
    const QString line = text.simplified();
    QString escaped;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : specialCharacter.globalMatch(line)) {
        escaped += line.mid(offset, match.capturedStart() - offset) +
                   QString("&#%1;").arg(int(match.captured()[0].unicode()));
        offset = match.capturedEnd();
    }
    return escaped + line.mid(offset);
}

} // namespace

QByteArray renderMarkdown(const Document &document)
{
    QStringList parts{"## " + escapeMarkdown(document.overview.recommendation),
                      escapeMarkdown(document.overview.remainderSummary)};
    for (const QString &warning : document.overview.warnings)
        parts << "> " + escapeMarkdown(warning);
    for (const Section &section : document.sections) {
        if (section.chart && !section.chart->hasSteps)
            continue;
        parts << "### " + escapeMarkdown(section.title);
        for (const QString &paragraph : section.paragraphs)
            parts << escapeMarkdown(paragraph);
        QStringList lines;
        for (QStringList row : truncateTable(section.table, 25)) {
            std::ranges::transform(row, row.begin(), escapeMarkdown);
            lines << "| " + row.join(" | ") + " |";
            if (lines.size() == 1)
                lines << QString("|---").repeated(row.size()) + '|';
        }
        parts << lines.join('\n');
    }
    parts << escapeMarkdown(document.title + " · " + document.subtitle);
    parts.removeAll(QString());
    return (parts.join("\n\n") + '\n').toUtf8();
}

} // namespace faultline::report
