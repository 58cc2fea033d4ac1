#include "support/ResultsText.h"

#include <set>

namespace faultline::testing {

namespace {

QString formatItems(IndexSpan entities)
{
    QStringList numbers;
    for (const Index entity : std::set(entities.begin(), entities.end()))
        numbers << QString::number(entity);
    return numbers.join(' ');
}

QString formatItems(const FileAccesses &accesses)
{
    QStringList names;
    for (const FileAccess &access : accesses) {
        // Omit the directories above the coverage data: only the first test to run stats them.
        if (!access.path.isEmpty() && access.path.section('/', 0, 0) != "faultline")
            names << QChar(char(access.kind)) + (':' + access.path);
    }
    names.sort();
    return names.join(' ');
}

} // namespace

QStringList formatResultLines(const Baseline &baseline)
{
    const Coverage &coverage = baseline.coverage;
    QStringList lines;
    for (Index index = 0; index < baseline.suite.size(); ++index) {
        const TestCase &test = baseline.suite[index];
        lines << QString("%1 %2%3%4 [%5] [%6] [%7]")
                     .arg(test.id, getOutcomeId(test.outcome),
                          test.pendingReason.isEmpty() ? "" : " owed",
                          test.hasCoverage ? "" : " unseen",
                          formatItems(coverage.measured.getRow(index)),
                          formatItems(coverage.possible.getRow(index)),
                          formatItems(coverage.files[index]));
    }
    QStringList productionFunctions;
    for (const CoveredFunction &function : coverage.functions) {
        if (!function.isTestCode)
            productionFunctions << function.file + ':' + function.name;
    }
    return lines << QString("shared [%1] [%2] [%3]")
                        .arg(formatItems(coverage.sharedEntities),
                             formatItems(coverage.loadTimeEntities),
                             formatItems(coverage.sharedFiles))
                 << productionFunctions.join(' ');
}

QStringList formatResultLines(const TestMatrix &testMatrix)
{
    QStringList lines;
    const SparseBoolMatrix byColumn = testMatrix.entries.computeTranspose();
    for (Index column = 0; column < testMatrix.columns.size(); ++column) {
        QString &line = lines.emplace_back(testMatrix.columns[column] + ':');
        for (const Index test : byColumn.getRow(column))
            line += ' ' + testMatrix.tests[test];
    }
    return lines;
}

QStringList formatResultLines(const Mutants &mutants)
{
    QStringList lines;
    for (const Mutant &mutant : mutants.all)
        lines << QString("%1 %2 %3 %4 [%5]")
                     .arg(mutant.getName(), mutant.operatorId, mutant.formatChange(),
                          getStatusId(mutant.status), mutants.getKillerIds(mutant).join(' '));
    return lines;
}

} // namespace faultline::testing
