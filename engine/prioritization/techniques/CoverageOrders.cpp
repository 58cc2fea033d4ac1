#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"
#include "prioritization/greedy/AdditionalGreedy.h"
#include "prioritization/greedy/LazyQueue.h"
#include "prioritization/greedy/MergedColumns.h"
#include "prioritization/techniques/Shared.h"

namespace faultline::ordering {

namespace {

constexpr const char *citation = "Rothermel, Untch, Chu and Harrold, IEEE TSE 2001";

std::optional<Level> getEntityLevel(const OrderingInput &input, const Arguments &arguments)
{
    return input.coverageHasLevels ? std::optional(getLevelArgument(arguments)) : std::nullopt;
}

Ordering orderByTotalCoverage(const OrderingInput &input, const Arguments &arguments,
                              const TaskContext &)
{
    const auto coverage = input.getCoverage(getLevelArgument(arguments));
    std::vector<double> sizes(input.testCount);
    for (Index test = 0; test < input.testCount; ++test)
        sizes[test] = double(coverage->getRow(test).size());
    Ordering ordering = orderByDescendingScore(sizes, {}, computeScales(input, arguments));
    ordering.formatReason = [level =
                                 getEntityLevel(input, arguments)](const RankedTest &rankedTest) {
        return Tr::tr("covers %1").arg(formatEntityCount(level, int(rankedTest.score)));
    };
    return ordering;
}

std::vector<RankedTest> rankByAdditionalCoverage(const SparseBoolMatrix &matrix,
                                                 const OrderingInput &input,
                                                 const Arguments &arguments,
                                                 const TaskContext &context)
{
    if (arguments["by"] == "time") {
        std::vector sources{
            buildMergedProbabilities({std::shared_ptr<void>(), &matrix}, 1, context)};
        return toRankedTests(orderByExpectedGain(sources, computeScales(input, arguments),
                                                 SearchMode::Exact, context));
    }
    std::vector<RankedTest> rankedTests;
    for (const GreedySelection &selectedRow : orderByAdditionalGreedy(matrix, context))
        rankedTests.push_back({selectedRow.row, double(selectedRow.gain), selectedRow.round});
    return rankedTests;
}

QString formatGain(const RankedTest &rankedTest, const QString &gainText)
{
    if (rankedTest.score == 0)
        return Tr::tr("covers nothing");
    return rankedTest.round == 0
               ? Tr::tr("adds %1").arg(gainText)
               : Tr::tr("adds %1 in round %2").arg(gainText).arg(rankedTest.round + 1);
}

Ordering orderByAdditionalCoverage(const OrderingInput &input, const Arguments &arguments,
                                   const TaskContext &context)
{
    return {rankByAdditionalCoverage(*input.getCoverage(getLevelArgument(arguments)), input,
                                     arguments, context),
            [level = getEntityLevel(input, arguments)](const RankedTest &rankedTest) {
                return formatGain(rankedTest, formatEntityCount(level, int(rankedTest.score)));
            }};
}

Ordering orderByChangeCoverage(const OrderingInput &input, const Arguments &arguments,
                               const TaskContext &context)
{
    const ChangeInput change = input.getChange();
    std::vector<RankedTest> rankedTests =
        rankByAdditionalCoverage(change.matrix, input, arguments, context);
    std::erase_if(rankedTests, [](const RankedTest &rankedTest) { return rankedTest.score == 0; });
    for (RankedTest rankedTest : rankByAdditionalCoverage(*input.getCoverage(Level::Statement),
                                                          input, arguments, context)) {
        rankedTest.detail = 1;
        if (change.matrix.getRow(rankedTest.test).empty())
            rankedTests.push_back(rankedTest);
    }
    std::ranges::stable_partition(rankedTests, [&](const RankedTest &rankedTest) {
        return change.isSelected[rankedTest.test];
    });
    return {rankedTests, [](const RankedTest &rankedTest) {
                return rankedTest.detail == 0
                           ? formatGain(rankedTest, Tr::tr("%n changed place(s)", nullptr,
                                                           int(rankedTest.score)))
                           : Tr::tr("runs nothing that changed");
            }};
}

Ordering orderByLeastCovered(const OrderingInput &input, const Arguments &arguments,
                             const TaskContext &context)
{
    // Rows are renumbered by priority, so an element's best test is its first unscheduled row.
    const auto coverage = input.getCoverage(getLevelArgument(arguments));
    const std::vector<int> priorityClasses = input.getPriorityClasses();
    const std::vector<double> scales = computeScales(input, arguments);
    Indices ranking = makeIndexRange(input.testCount);
    std::ranges::stable_sort(ranking, {}, [&](Index test) {
        return std::pair(priorityClasses[test],
                         -double(coverage->getRow(test).size()) * scales[test]);
    });
    const SparseBoolMatrix rows = greedy::mergeColumns(*coverage, context).rows.selectRows(ranking);
    const SparseBoolMatrix columns = rows.computeTranspose();
    std::vector<bool> isScheduled(input.testCount);
    std::vector<qint64> coverCounts(columns.getRowCount());
    Indices cursors(columns.getRowCount());
    constexpr qint64 exhausted = std::numeric_limits<qint64>::min();
    LazyQueue<std::pair<qint64, qint64>> queue(columns.getRowCount(), [&](Index element) {
        const IndexSpan tests = columns.getRow(element);
        Index &cursor = cursors[element];
        while (cursor < tests.size() && isScheduled[tests[cursor]])
            ++cursor;
        return cursor == tests.size() ? std::pair(exhausted, exhausted)
                                      : std::pair(-coverCounts[element], -qint64(tests[cursor]));
    });
    Ordering ordering{.formatReason = [](const RankedTest &rankedTest) {
        return rankedTest.score < 0 ? Tr::tr("covers nothing")
                                    : Tr::tr("serves an element that %n earlier test(s) cover",
                                             nullptr, int(rankedTest.score));
    }};
    while (!queue.empty() && queue.getTop().key.first != exhausted) {
        context.throwIfCanceled();
        const auto [count, rank] = queue.getTop().key;
        ordering.rankedTests.push_back({ranking[-rank], double(-count)});
        isScheduled[-rank] = true;
        std::ranges::for_each(rows.getRow(-rank), [&](Index element) { ++coverCounts[element]; });
    }
    for (Index rank = 0; rank < ranking.size(); ++rank) {
        if (!isScheduled[rank])
            ordering.rankedTests.push_back({ranking[rank], -1});
    }
    return ordering;
}

} // namespace

std::vector<Technique> makeCoverageTechniques()
{
    const std::vector parameters{makeLevelParameter(), makeRateParameter()};
    return {
        {.id = "additional",
         .title = Tr::tr("Additional coverage"),
         .summary =
             Tr::tr("The test that adds most goes next; when none adds any, a new round starts."),
         .citation = citation,
         .requiredInputs = {RequiredInput::Coverage},
         .parameters = parameters,
         .computeOrdering = orderByAdditionalCoverage,
         .isComparedByDefault = true},
        {.id = "total",
         .title = Tr::tr("Total coverage"),
         .summary = Tr::tr("Tests that cover most go first."),
         .citation = citation,
         .requiredInputs = {RequiredInput::Coverage},
         .parameters = parameters,
         .computeOrdering = orderByTotalCoverage,
         .isComparedByDefault = true},
        {"least-covered",
         Tr::tr("Least covered"),
         Tr::tr(
             "Serves the element that the order so far covers least, ties to the higher priority."),
         {},
         {RequiredInput::Coverage},
         parameters,
         orderByLeastCovered},
        {"change",
         Tr::tr("Change"),
         Tr::tr("Additional coverage of what has changed, and then of the rest."),
         "Srivastava and Thiagarajan, ISSTA 2002",
         {RequiredInput::Coverage, RequiredInput::Change},
         {makeRateParameter()},
         orderByChangeCoverage}};
}

} // namespace faultline::ordering
