#include "workflow/project/CoverageReport.h"

namespace faultline {

namespace {

SparseBoolMatrix getExecutedEntities(const Coverage &coverage, std::optional<Index> test)
{
    if (!test)
        return coverage.measured.computeRowUnion();
    return *test < coverage.measured.getRowCount() ? coverage.measured.selectRows({&*test, 1})
                                                   : SparseBoolMatrix(std::vector<Indices>(1));
}

} // namespace

std::vector<CoverageCount> countFunctionCoverage(const Project &project, Level level,
                                                 std::optional<Index> test)
{
    const Coverage &coverage = project.results.baseline->coverage;
    const LevelCoverage columns =
        computeLevelCoverage(coverage, level, getExecutedEntities(coverage, test));
    std::vector<CoverageCount> counts(coverage.functions.size());
    for (const Index function : columns.functionByColumn)
        ++counts[function].total;
    for (const Index column : columns.matrix.getRow(0))
        ++counts[columns.functionByColumn[column]].covered;
    return counts;
}

CoverageCount countProgramCoverage(const Project &project, Level level, std::optional<Index> test)
{
    CoverageCount sum;
    for (const CoverageCount &count : countFunctionCoverage(project, level, test))
        sum += count;
    return sum;
}

CoverageCount countTestCoverage(const Project &project, Level level, Index test)
{
    const SparseBoolMatrix &matrix = project.levels->getCoverage(level).matrix;
    return {test < matrix.getRowCount() ? matrix.getRow(test).size() : 0, matrix.getColumnCount()};
}

} // namespace faultline
