#include "store/ThreeWayMerge.h"

#include "store/StoredTables.h"

namespace faultline {

namespace {

// Each overload returns the member pointers of a row type's cells. Any other type is merged as a
// single cell.
auto getCellMembers(const TestMetadata &)
{
    using Row = TestMetadata;
    return std::tuple(&Row::position, &Row::duration, &Row::obsolete, &Row::description,
                      &Row::costs, &Row::requirements, &Row::priorityClass,
                      &Row::isManuallySelected);
}

auto getCellMembers(const Requirement &)
{
    using Row = Requirement;
    return std::tuple(&Row::title, &Row::factors, &Row::changeCount, &Row::probability,
                      &Row::impact, &Row::dependsOn);
}

auto getCellMembers(const DefectDetection &)
{
    return std::tuple(&DefectDetection::severity, &DefectDetection::requirement,
                      &DefectDetection::release);
}

auto getCellMembers(const Scenario &)
{
    return std::tuple(&Scenario::position, &Scenario::tests, &Scenario::duration);
}

auto getCellMembers(const RunEntry &)
{
    return std::tuple(&RunEntry::outcome, &RunEntry::duration, &RunEntry::defect,
                      &RunEntry::release);
}

auto getCellMembers(const Question &)
{
    return std::tuple(&Question::category, &Question::position, &Question::weight, &Question::text,
                      &Question::choices);
}

auto getCellMembers(const Answer &)
{
    return std::tuple(&Answer::score, &Answer::note);
}

template<typename Value>
constexpr bool isTable = requires(Value value) { value.asKeyValueRange(); };

template<typename Value>
Value mergeValue(const Value &before, const Value &after, const Value &current);

template<typename Row>
ByName<Row> mergeTable(const ByName<Row> &before, const ByName<Row> &after, ByName<Row> current)
{
    for (const auto &[key, row] : before.asKeyValueRange()) {
        if (after.contains(key))
            continue;
        // TestMetadata and nested tables are removed only if no concurrently edited cell remains.
        if constexpr (isTable<Row> || std::is_same_v<Row, TestMetadata>) {
            current[key] = mergeValue(row, Row(), current.value(key));
            if (current[key] != Row())
                continue;
        }
        current.remove(key);
    }
    for (const auto &[key, row] : after.asKeyValueRange()) {
        const auto oldRow = before.constFind(key);
        if (oldRow != before.cend() && *oldRow == row)
            continue;
        const bool isSingleCell = !isTable<Row> && !requires { getCellMembers(row); };
        const bool replacesRow = isSingleCell || (!isTable<Row> && !current.contains(key));
        current[key] = replacesRow ? row : mergeValue(before.value(key), row, current.value(key));
    }
    return current;
}

template<typename Value>
Value mergeValue(const Value &before, const Value &after, const Value &current)
{
    if (before == after)
        return current;
    Value result = after;
    if constexpr (isTable<Value>) {
        result = mergeTable(before, after, current);
    } else if constexpr (requires { getCellMembers(after); }) {
        std::apply(
            [&](auto... cell) {
                ((result.*cell = mergeValue(before.*cell, after.*cell, current.*cell)), ...);
            },
            getCellMembers(after));
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
        for (size_t index = 0; index < result.size(); ++index)
            result[index] = mergeValue(before[index], after[index], current[index]);
    }
    return result;
}

} // namespace

UserData mergeEdit(const UserData &before, const UserData &after, UserData current)
{
    const auto mergeMember = [&](const QString &, auto table) {
        current.*table = mergeValue(before.*table, after.*table, current.*table);
    };
    forEachSingleFileTable(mergeMember);
    forEachPerTestTable(mergeMember);
    return current;
}

} // namespace faultline
