#include "analysis/impact/ChangeSites.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/cfg/Statements.h"

#include <cmath>
#include <set>

namespace faultline {

ChangeSites::ChangeSites(const SnapshotDiff &diff, const Impact &impact, const Coverage &coverage,
                         const QStringList &testIds)
{
    std::map<Index, double> weightByEntity;
    // One declaration can affect hundreds of blocks, so their weights are scaled down relative to
    // an edited statement.
    for (const Impact::AffectedEntity &affected : impact.affectedEntities)
        weightByEntity[affected.entity] = 1 / std::sqrt(double(impact.affectedEntities.size()));
    for (const FunctionDiff &function : diff.functions) {
        if (!function.before || function.change == Change::Unchanged)
            continue;
        const GraphCoverage graphCoverage(*function.before, coverage);
        if (!graphCoverage.matchesGraph())
            continue;
        std::set<Index> blocks;
        for (const StatementRef &statementRef :
             findUnmatchedStatements(function.before, function.after))
            blocks.insert(statementRef.block);
        for (const Index block : blocks)
            weightByEntity[graphCoverage.getBlockEntity(block)] += 1;
    }
    // A change to test code is less likely to be faulty than a change to production code.
    std::vector<Index> siteByEntity(coverage.entities.size(), ~Index(0));
    for (const auto &[entity, weight] : weightByEntity) {
        const CoveredFunction &function = coverage.getEnclosingFunction(entity);
        siteByEntity[entity] = weights.size();
        sitesByFunction[function.file + ':' + function.name].push_back(weights.size());
        weights.push_back(function.isTestCode ? weight / 4 : weight);
    }
    QHash<FileAccess, Index> siteByFile;
    QList<FileAccess> accesses = impact.files.keys();
    std::ranges::sort(accesses, {},
                      [](const FileAccess &access) { return std::pair(access.path, access.kind); });
    for (const FileAccess &access : std::as_const(accesses)) {
        siteByFile[access] = weights.size();
        weights.push_back(access.kind == FileAccess::Kind::Read ? 1 : 0.1);
    }
    const Index firstEntity = weightByEntity.empty() ? 0 : weightByEntity.begin()->first;
    const Index endEntity = weightByEntity.empty() ? 0 : weightByEntity.rbegin()->first + 1;
    for (qsizetype test = 0; test < testIds.size() && !weights.empty(); ++test) {
        Indices sites;
        for (const SparseBoolMatrix *matrix : {&coverage.measured, &coverage.possible}) {
            for (const Index entity : sliceByValue(matrix->getRow(test), firstEntity, endEntity)) {
                if (siteByEntity[entity] != ~Index(0))
                    sites.push_back(siteByEntity[entity]);
            }
        }
        for (const FileAccess &access : std::as_const(accesses)) {
            if (coverage.files[test].contains(access))
                sites.push_back(siteByFile[access]);
        }
        if (!sites.empty())
            sitesByTest[testIds[test]] = sites;
    }
}

QString extractChangeText(const SnapshotDiff &diff)
{
    QStringList fragments;
    for (const FunctionDiff &function : diff.functions) {
        if (function.change == Change::Unchanged)
            continue;
        fragments << function.getLatestGraph().info.baseName;
        for (const auto &[graph, otherGraph] :
             {std::pair(function.before, function.after), {function.after, function.before}}) {
            for (const StatementRef &statementRef : findUnmatchedStatements(graph, otherGraph))
                fragments << QString::fromStdString(statementRef.statement->text);
        }
    }
    for (const DeclarationChange &change : diff.declarations)
        fragments << change.declaration->names;
    for (const FileChange &file : diff.files)
        fragments << file.path.section('/', -1).section('.', 0, 0);
    return fragments.join(' ');
}

} // namespace faultline
