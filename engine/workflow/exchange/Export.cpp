#include "workflow/exchange/Export.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/cfg/Program.h"
#include "core/Tr.h"
#include "formats/results/RunnerFilters.h"
#include "formats/spreadsheet/Sheet.h"
#include "formats/testcases/TestMatrixFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {

namespace {

using Line = LineCoverage::Line;
// The source line of each matrix column. Line number 0 means that the column has no line.
using ColumnLines = std::vector<Line>;

// Maps each statement entity to its first line.
ColumnLines getEntityLines(const Baseline &baseline, const TaskContext &context)
{
    ColumnLines columnLines(baseline.coverage.entities.size());
    for (const auto &[path, file] : analyseSnapshot(baseline.snapshot, context)) {
        for (const FlowGraph &graph : file->functions) {
            const GraphCoverage graphCoverage(graph, baseline.coverage);
            if (!graphCoverage.matchesGraph() ||
                baseline.coverage.findFunction(path, graph.info.name)->isTestCode)
                continue;
            Index entity = graphCoverage.getBlockEntity(graph.blocks.size());
            for (const Block &block : graph.blocks) {
                for (const Statement &statement : block.statements) {
                    columnLines[entity] = {
                        path, graphCoverage.isCounted(entity) ? statement.firstLine : 0};
                    ++entity;
                }
            }
        }
    }
    return columnLines;
}

ColumnLines parseColumnLines(const TestMatrix &matrix)
{
    ColumnLines columnLines;
    for (const QString &column : matrix.columns) {
        const qsizetype colonIndex = column.lastIndexOf(':');
        columnLines.push_back(
            colonIndex > 0 ? Line{column.first(colonIndex), column.sliced(colonIndex + 1).toInt()}
                           : Line());
    }
    return columnLines;
}

TestMatrix buildTestMatrix(const LineCoverage &coverage)
{
    TestMatrix matrix{.tests = coverage.suite.getIds(), .entries = coverage.matrix};
    for (const Line &line : coverage.lines)
        matrix.columns << line.file + ':' + QString::number(line.number);
    return matrix;
}

} // namespace

std::vector<ExportFormat> getTestListFormats()
{
    std::vector<ExportFormat> formats{{"list", Tr::tr("A list, with one test a line"), "txt"},
                                      {"csv", "CSV", "csv"},
                                      {"json", "JSON", "json"}};
    for (const RunnerFilter &filter : getRunnerFilters())
        formats.push_back({filter.id, Tr::tr("A filter for %1").arg(filter.title), "args"});
    return formats;
}

QByteArray writeTestList(const std::vector<ExportedTest> &tests, const QString &format)
{
    QStringList ids;
    QJsonArray entries;
    std::vector<QStringList> rows{{"id", "reason"}};
    for (const auto &[id, reason] : tests) {
        ids << id;
        entries << QJsonObject{{"id", id}, {"reason", reason}};
        rows.push_back({id, reason});
    }
    if (format == "list")
        return (ids << QString()).join('\n').toUtf8();
    if (format == "json")
        return QJsonDocument(QJsonObject{{"tests", entries}}).toJson();
    return format == "csv" ? writeCsv(rows) : writeRunnerFilter(format, ids);
}

LineCoverage buildLineCoverage(const Project &project, const TaskContext &context)
{
    const Baseline *baseline = project.results.baseline.get();
    if (!project.hasCoverage())
        throw Error(formatMissingInput(RequiredInput::Coverage).arg(Tr::tr("Exporting coverage")));
    const ColumnLines columnLines =
        baseline ? getEntityLines(*baseline, context) : parseColumnLines(*project.coverageMatrix);
    const SparseBoolMatrix &matrix =
        baseline ? baseline->coverage.measured : project.coverageMatrix->entries;

    Indices columns = makeIndexRange(columnLines.size());
    std::erase_if(columns, [&](Index column) { return columnLines[column].number <= 0; });
    if (columns.empty())
        throw Error(baseline
                        ? Tr::tr("The baseline has no source files to derive line coverage from.")
                        : Tr::tr("This coverage is not line-based, so it can be exported only as a "
                                 "CSV grid."));
    std::ranges::sort(columns, std::less(),
                      [&](Index column) -> const Line & { return columnLines[column]; });
    LineCoverage coverage{.suite = project.suite};
    std::vector<std::optional<Index>> lineIndexByColumn(columnLines.size());
    for (const Index column : columns) {
        if (coverage.lines.empty() || coverage.lines.back() != columnLines[column])
            coverage.lines.push_back(columnLines[column]);
        lineIndexByColumn[column] = coverage.lines.size() - 1;
    }
    coverage.matrix.ensureColumnCount(coverage.lines.size());
    for (size_t test = 0; test < project.suite.size(); ++test) {
        Indices row;
        for (const Index column : test < matrix.getRowCount() ? matrix.getRow(test) : IndexSpan()) {
            if (lineIndexByColumn[column])
                row.push_back(*lineIndexByColumn[column]);
        }
        coverage.matrix.appendRow(row);
    }
    return coverage;
}

std::vector<ExportFormat> getCoverageFormats()
{
    return {{"lcov", "LCOV", "info"},
            {"testwise", "Teamscale testwise JSON", "json"},
            {"csv", Tr::tr("A grid, in CSV"), "csv"}};
}

QByteArray writeCoverage(const Project &project, const QString &format, const TaskContext &context)
{
    if (format == "csv" && !project.coverageMatrix->empty() && !project.results.baseline)
        return writeCsv(buildMatrixRows(*project.coverageMatrix));
    const LineCoverage coverage = buildLineCoverage(project, context);
    if (format == "csv")
        return writeCsv(buildMatrixRows(buildTestMatrix(coverage)));
    return format == "lcov" ? writeLcov(coverage) : writeTestwise(coverage);
}

} // namespace faultline
