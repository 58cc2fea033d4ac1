#include "model/Coverage.h"

#include <algorithm>

namespace faultline {

namespace {

bool isCountedAtLevel(Level level, const CoverageEntity &entity, bool isEntry)
{
    switch (level) {
    case Level::Statement:
        return entity.isCounted && entity.kind == CoverageEntity::Kind::Statement;
    case Level::Block:
        return entity.isCounted && entity.kind == CoverageEntity::Kind::Block;
    case Level::Branch:
        return entity.isCounted && entity.kind == CoverageEntity::Kind::Edge;
    case Level::Function:
    case Level::Class:
        break;
    }
    return isEntry;
}

} // namespace

void TestCoverage::mergeCoverage(const TestCoverage &other)
{
    measured.append_range(other.measured);
    possible.append_range(other.possible);
    files += other.files;
    initializers += other.initializers;
    isComplete = isComplete && other.isComplete;
}

void TestCoverage::normalizeEntities()
{
    for (Indices *entities : {&measured, &possible}) {
        if (!std::ranges::is_sorted(*entities))
            std::ranges::sort(*entities);
        entities->erase(std::ranges::unique(*entities).begin(), entities->end());
    }
    Indices difference;
    std::ranges::set_difference(possible, measured, std::back_inserter(difference));
    possible = std::move(difference);
}

void Coverage::appendTest(TestCoverage testCoverage)
{
    testCoverage.normalizeEntities();
    measured.appendRow(testCoverage.measured);
    possible.appendRow(testCoverage.possible);
    files.push_back(std::move(testCoverage.files));
}

TestCoverage Coverage::getTestCoverage(size_t test) const
{
    return {{measured.getRow(test).begin(), measured.getRow(test).end()},
            {possible.getRow(test).begin(), possible.getRow(test).end()},
            files[test]};
}

const CoveredFunction &Coverage::getEnclosingFunction(Index entity) const
{
    return *std::ranges::upper_bound(functions, entity, {}, &CoveredFunction::endEntity);
}

const CoveredFunction *Coverage::findFunction(const QString &file, const QString &name) const
{
    const auto fileFunctions =
        std::ranges::equal_range(functions, file, std::less(), &CoveredFunction::file);
    const auto found = std::ranges::find(fileFunctions, name, &CoveredFunction::name);
    return found == fileFunctions.end() ? nullptr : &*found;
}

bool Coverage::mayExecute(size_t test, Index entity) const
{
    return test < measured.getRowCount() &&
           (measured.hasEntry(test, entity) || possible.hasEntry(test, entity));
}

LevelCoverage computeLevelCoverage(const Coverage &coverage, Level level,
                                   const SparseBoolMatrix &rows, const TaskContext &context)
{
    constexpr Index noColumn = ~Index(0);
    LevelCoverage result;
    Indices columnByEntity(coverage.entities.size(), noColumn);
    std::map<std::pair<QString, QString>, Index> columnByClass;
    for (Index index = 0; index < coverage.functions.size(); ++index) {
        const CoveredFunction &function = coverage.functions[index];
        for (Index entity = function.firstEntity;
             entity < function.endEntity && !function.isTestCode; ++entity) {
            if (!isCountedAtLevel(level, coverage.entities[entity], entity == function.firstEntity))
                continue;
            const Index newColumn = result.entityByColumn.size();
            columnByEntity[entity] = newColumn;
            if (level == Level::Class)
                columnByEntity[entity] =
                    columnByClass.try_emplace({function.file, function.owner}, newColumn)
                        .first->second;
            if (columnByEntity[entity] == newColumn) {
                result.entityByColumn.push_back(entity);
                result.functionByColumn.push_back(index);
            }
        }
    }

    result.matrix.ensureColumnCount(result.entityByColumn.size());
    result.matrix.reserveNonzeros(rows.getNonzeroCount());
    Indices rowColumns(coverage.entities.size() + 1);
    for (size_t row = 0; row < rows.getRowCount(); ++row) {
        context.throwIfCanceled();
        size_t columnCount = 0;
        for (const Index entity : rows.getRow(row)) {
            rowColumns[columnCount] = columnByEntity[entity];
            columnCount += rowColumns[columnCount] != noColumn;
        }
        result.matrix.appendRow(IndexSpan(rowColumns).first(columnCount));
    }
    return result;
}

} // namespace faultline
