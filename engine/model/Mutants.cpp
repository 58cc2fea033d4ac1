#include "model/Mutants.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace faultline {

namespace {

// Maps each of `mutants.tests` to its index in `tests`, or to std::nullopt if it is absent.
std::vector<std::optional<Index>> mapTestIndices(const Mutants &mutants, const Suite &suite,
                                                 IndexSpan tests)
{
    std::vector<std::optional<Index>> indexBySuiteIndex(suite.size());
    for (Index index = 0; index < tests.size(); ++index)
        indexBySuiteIndex[tests[index]] = index;
    std::vector<std::optional<Index>> testIndices;
    for (const QString &id : mutants.tests) {
        const std::optional<Index> test = suite.findTest(id);
        testIndices.push_back(test ? indexBySuiteIndex[*test] : std::nullopt);
    }
    return testIndices;
}

} // namespace

QString Mutant::getName() const
{
    return QString("%1:%2:%3")
        .arg(file, QString::number(line), QString::number(key, 16).rightJustified(16, '0').left(8));
}

QString Mutant::formatChange() const
{
    return replacement.isEmpty() ? Tr::tr("without %1").arg(original)
                                 : original + " → " + replacement;
}

QString getStatusId(Mutant::Status status)
{
    return std::array{"killed", "timed-out", "survived", "not-covered",
                      "does-not-compile"}[size_t(status)];
}

QString getStatusTitle(Mutant::Status status)
{
    return std::array{Tr::tr("killed"), Tr::tr("timed out"), Tr::tr("survived"),
                      Tr::tr("not covered"), Tr::tr("not compiling")}[size_t(status)];
}

QStringList Mutants::getKillerIds(const Mutant &mutant) const
{
    QStringList ids;
    for (const Index test : mutant.killers)
        ids << tests[test];
    return ids;
}

std::optional<double> Mutants::computeScore() const
{
    const size_t compilableCount =
        all.size() - std::ranges::count(all, Mutant::Status::DoesNotCompile, &Mutant::status);
    if (compilableCount == 0)
        return std::nullopt;
    return double(std::ranges::count_if(all, &Mutant::isDetected)) / double(compilableCount);
}

QString Mutants::formatSummary() const
{
    QStringList counts;
    for (const Mutant::Status status : allMutantStatuses) {
        if (const auto count = std::ranges::count(all, status, &Mutant::status); count > 0)
            counts << QString("%1 %2").arg(count).arg(getStatusTitle(status));
    }
    return all.empty() ? Tr::tr("There are no mutants.")
                       : Tr::tr("%n mutant(s): %1. The score is %2.", nullptr, int(all.size()))
                             .arg(counts.join(", "), formatPercent(computeScore()));
}

Mutants Mutants::sampleHalf(std::uint64_t seed, bool isFirst) const
{
    Mutants sample{tests, {}};
    std::ranges::copy_if(all, std::back_inserter(sample.all), [&](const Mutant &mutant) {
        return (combineHashes(mutant.key, seed) % 2 == 0) == isFirst;
    });
    return sample;
}

std::shared_ptr<const TestMatrix> Mutants::toFaultMatrix(const Suite &suite) const
{
    const auto testIndices = mapTestIndices(*this, suite, makeIndexRange(suite.size()));
    TestMatrix faultMatrix{.tests = suite.getIds()};
    std::vector<Indices> rows(suite.size());
    for (const Mutant &mutant : all) {
        bool isRevealed = false;
        for (const Index killer : mutant.hasAllKillers ? mutant.killers : IndexSpan()) {
            if (testIndices[killer])
                rows[*testIndices[killer]].push_back(faultMatrix.columns.size());
            isRevealed |= testIndices[killer].has_value();
        }
        if (isRevealed)
            faultMatrix.columns << mutant.getName();
    }
    faultMatrix.entries = SparseBoolMatrix(rows, faultMatrix.columns.size());
    return std::make_shared<const TestMatrix>(std::move(faultMatrix));
}

FepTable::FepTable(const Mutants &mutants, const Suite &suite, IndexSpan tests)
{
    const auto testIndices = mapTestIndices(mutants, suite, tests);
    QHash<Hash, Index> columnByStatement;
    Indices mutantCounts;
    std::vector<std::map<Index, Index>> killCounts(tests.size());
    for (const Mutant &mutant : mutants.all) {
        if (!mutant.hasAllKillers || mutant.status == Mutant::Status::DoesNotCompile)
            continue;
        if (!columnByStatement.contains(mutant.statement)) {
            columnByStatement[mutant.statement] = statements.size();
            statements << mutant.file + ':' + QString::number(mutant.line);
            mutantCounts.push_back(0);
        }
        const Index column = columnByStatement[mutant.statement];
        ++mutantCounts[column];
        for (const Index killer : mutant.killers) {
            if (testIndices[killer])
                ++killCounts[*testIndices[killer]][column];
        }
    }
    for (const auto &testKillCounts : killCounts) {
        Indices columns;
        std::vector<double> &killRatios = values.emplace_back();
        for (const auto &[column, count] : testKillCounts) {
            columns.push_back(column);
            killRatios.push_back(double(count) / mutantCounts[column]);
        }
        matrix.appendRow(columns);
    }
    matrix.ensureColumnCount(statements.size());
}

} // namespace faultline
