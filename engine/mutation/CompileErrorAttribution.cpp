#include "mutation/CompileErrorAttribution.h"

#include <QRegularExpression>

namespace faultline::mutation {

namespace {

// The build may compile a copy of a file, or report its path relative to another directory.
const QString *resolveReportedPath(const QString &reportedPath,
                                   const std::map<QString, Schema> &schemas)
{
    const QString *fileNameMatch = nullptr;
    for (const auto &[path, schema] : schemas) {
        if (('/' + reportedPath).endsWith('/' + path))
            return &path;
        if (path.section('/', -1) == reportedPath.section('/', -1))
            fileNameMatch = &path;
    }
    return fileNameMatch;
}

std::map<QString, std::set<int>> parseErrorLines(const QString &buildLog,
                                                 const std::map<QString, Schema> &schemas)
{
    static const QRegularExpression errorPattern(
        R"(^(?:\[ERROR\] (.+):\[(\d+),|(.+?):(\d+):(?:\d+:)? (?:error|note: in expansion of)))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression ansiEscapePattern("\x1b\\[[0-9;]*[mK]");
    std::map<QString, std::set<int>> lines;
    for (const QRegularExpressionMatch &match :
         errorPattern.globalMatch(QString(buildLog).remove(ansiEscapePattern))) {
        const int group = match.hasCaptured(1) ? 1 : 3;
        if (const QString *path = resolveReportedPath(match.captured(group), schemas))
            lines[*path].insert(match.captured(group + 1).toInt());
    }
    return lines;
}

void attributeFileErrors(CompileErrorAttribution &attribution, const Schema &schema,
                         const std::set<int> &lines, const std::vector<MutationPoint> &points)
{
    Indices mutantsWithErrors;
    std::set<const FlowGraph *> ambiguousFunctions;
    for (const int line : lines) {
        const auto enclosingMutant =
            std::ranges::find_if(schema.mutantLines, [&](const Schema::MutantLines &mutantLines) {
                return mutantLines.switchLine < line && line <= mutantLines.lastMutantLine;
            });
        if (enclosingMutant != schema.mutantLines.end()) {
            mutantsWithErrors.push_back(enclosingMutant->pointIndex);
            continue;
        }
        std::set<Index> switchMutants;
        std::set<Index> functionMutants;
        const int originalLine = schema.getOriginalLine(line);
        for (const Schema::MutantLines &mutantLines : schema.mutantLines) {
            const FlowGraph *graph = points[mutantLines.pointIndex].location.graph;
            if (line == mutantLines.switchLine || line == mutantLines.lastMutantLine + 1)
                switchMutants.insert(mutantLines.pointIndex);
            if (graph->info.firstLine <= originalLine && originalLine <= graph->info.lastLine) {
                functionMutants.insert(mutantLines.pointIndex);
                ambiguousFunctions.insert(graph);
            }
        }
        if (switchMutants.empty())
            attribution.unattributedMutants.merge(functionMutants);
        else
            attribution.unswitchableMutants.merge(switchMutants);
    }
    // One mutant can leave a variable uninitialized and thereby cause an error in another mutant's
    // code.
    for (const Index mutantIndex : mutantsWithErrors) {
        if (!ambiguousFunctions.contains(points[mutantIndex].location.graph))
            attribution.uncompilableMutants.insert(mutantIndex);
    }
}

} // namespace

CompileErrorAttribution attributeCompileErrors(const QString &buildLog,
                                               const std::map<QString, Schema> &schemas,
                                               const std::vector<MutationPoint> &points)
{
    CompileErrorAttribution attribution;
    for (const auto &[path, lines] : parseErrorLines(buildLog, schemas))
        attributeFileErrors(attribution, schemas.at(path), lines, points);
    std::erase_if(attribution.unattributedMutants, [&](Index mutantIndex) {
        return attribution.unswitchableMutants.contains(mutantIndex);
    });
    return attribution;
}

} // namespace faultline::mutation
