#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"
#include "prioritization/greedy/AdditionalGreedy.h"

#include <numeric>
#include <set>

namespace faultline::ordering {

namespace {

// Static reachability with one row per test or test class, and one column per method or statement.
struct GroupReachability
{
    SparseBoolMatrix rows;
    std::vector<Indices> members;
};

GroupReachability computeGroupReachability(const OrderingInput &input, const Arguments &arguments)
{
    const StaticInput staticInput = input.getStaticReachability();
    GroupReachability reachability;
    QHash<QString, size_t> rowByGroup;
    for (Index test = 0; test < input.testCount; ++test) {
        const QString group =
            arguments["per"] == "class" ? staticInput.groups[test] : QString::number(test);
        if (!rowByGroup.contains(group)) {
            rowByGroup[group] = reachability.members.size();
            reachability.members.emplace_back();
        }
        reachability.members[rowByGroup[group]].push_back(test);
    }
    Indices firstColumn{0};
    for (const Index statementCount : staticInput.statementCounts)
        firstColumn.push_back(firstColumn.back() +
                              (arguments["count"] == "statements" ? statementCount : 1));
    for (const Indices &members : reachability.members) {
        std::set<Index> methods;
        for (const Index test : members)
            methods.insert(staticInput.reachableFunctions.getRow(test).begin(),
                           staticInput.reachableFunctions.getRow(test).end());
        Indices row;
        for (const Index method : methods) {
            row.resize(row.size() + firstColumn[method + 1] - firstColumn[method]);
            std::iota(row.end() - (firstColumn[method + 1] - firstColumn[method]), row.end(),
                      firstColumn[method]);
        }
        reachability.rows.appendRow(row);
    }
    return reachability;
}

Ordering buildOrdering(const GroupReachability &reachability,
                       const std::vector<GreedySelection> &selectedRows, const Arguments &arguments,
                       bool isAdditional)
{
    Ordering ordering{.formatReason = [=](const RankedTest &rankedTest) {
        const QString countText = formatEntityCount(
            arguments["count"] == "statements" ? Level::Statement : Level::Function,
            int(rankedTest.score));
        const QString text = isAdditional ? Tr::tr("can reach %1 more").arg(countText)
                                          : Tr::tr("can reach %1").arg(countText);
        return arguments["per"] == "class" ? Tr::tr("its class %1").arg(text) : text;
    }};
    for (const GreedySelection &selectedRow : selectedRows) {
        for (const Index test : reachability.members[selectedRow.row])
            ordering.rankedTests.push_back({test, double(selectedRow.gain), selectedRow.round});
    }
    return ordering;
}

Ordering orderByTotalReachability(const OrderingInput &input, const Arguments &arguments,
                                  const TaskContext &)
{
    const GroupReachability reachability = computeGroupReachability(input, arguments);
    std::vector<GreedySelection> selectedRows(reachability.members.size());
    for (Index row = 0; row < selectedRows.size(); ++row)
        selectedRows[row] = {row, Index(reachability.rows.getRow(row).size())};
    std::ranges::stable_sort(selectedRows, std::greater(), &GreedySelection::gain);
    return buildOrdering(reachability, selectedRows, arguments, false);
}

Ordering orderByAdditionalReachability(const OrderingInput &input, const Arguments &arguments,
                                       const TaskContext &context)
{
    const GroupReachability reachability = computeGroupReachability(input, arguments);
    return buildOrdering(reachability, orderByAdditionalGreedy(reachability.rows, context),
                         arguments, true);
}

} // namespace

std::vector<Technique> makeStaticTechniques()
{
    const QString citation = "Mei, Hao, Zhang, Zhang, Zhou and Rothermel, IEEE TSE 2012";
    const std::vector<Parameter> parameters{
        {"per",
         Tr::tr("Order by"),
         {{"method", Tr::tr("Test method")}, {"class", Tr::tr("Test class")}}},
        {"count",
         Tr::tr("Count"),
         {{"methods", Tr::tr("Functions")}, {"statements", Tr::tr("Their statements")}}}};
    return {{"static-total",
             Tr::tr("Static total"),
             Tr::tr("Tests that can reach most in the call graph go first. It needs no build."),
             citation,
             {RequiredInput::Sources},
             parameters,
             orderByTotalReachability},
            {"static-additional",
             Tr::tr("Static additional"),
             Tr::tr("The test that can reach most that is new goes next. It needs no build."),
             citation,
             {RequiredInput::Sources},
             parameters,
             orderByAdditionalReachability}};
}

} // namespace faultline::ordering
