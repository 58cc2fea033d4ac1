#include "minimization/Minimizer.h"

#include "core/Tr.h"
#include "minimization/Reducer.h"
#include "prioritization/greedy/MergedColumns.h"

namespace faultline {

namespace {

template<Reducer::Rules rules>
Cover runGreedyWithReductions(const CoverProblem &problem, const TaskContext &context)
{
    Reducer reducer(problem, rules, context);
    reducer.completeGreedyCover();
    return {reducer.getSelectedRows()};
}

// A row's key lists the cardinalities of its uncovered columns in ascending order, each with its
// column count. The row with the largest key is the one that Harrold, Gupta and Soffa's recursion
// selects.
Cover runHgs(const CoverProblem &problem, const TaskContext &context)
{
    using Key = std::vector<std::pair<qint64, double>>;
    const greedy::MergedColumns merged = greedy::mergeColumns(problem.matrix, context);
    const SparseBoolMatrix columns = merged.rows.computeTranspose();
    std::vector<bool> isCovered(columns.getRowCount());
    LazyQueue<Key> queue(merged.rows.getRowCount(), [&](Index row) {
        context.throwIfCanceled();
        std::map<qint64, Index, std::greater<>> counts;
        for (const Index column : merged.rows.getRow(row)) {
            if (!isCovered[column])
                counts[-std::ssize(columns.getRow(column))] += merged.weights[column];
        }
        Key key;
        for (const auto &[size, count] : counts)
            key.emplace_back(size, count / problem.getRowCost(row));
        return key;
    });
    Cover cover;
    for (; !queue.empty() && !queue.getTop().key.empty(); queue.popTop()) {
        using Reason = Cover::SelectedRow::Reason;
        Cover::SelectedRow selectedRow{queue.getTop().item, queue.getTop().key.front().first == -1
                                                                ? Reason::IsEssential
                                                                : Reason::CoversRarestColumns};
        for (const Index column : merged.rows.getRow(selectedRow.row)) {
            selectedRow.gain += isCovered[column] ? 0 : merged.weights[column];
            isCovered[column] = true;
        }
        cover.selectedRows.push_back(selectedRow);
    }
    return cover;
}

} // namespace

QString Cover::SelectedRow::formatReason() const
{
    return std::array{Tr::tr("meets %n requirement(s) that were still open", nullptr, int(gain)),
                      Tr::tr("is the only test left for a requirement"),
                      Tr::tr("meets most of the requirements that fewest tests meet"),
                      Tr::tr("belongs to the cheapest set that was found")}[size_t(reason)];
}

Indices Cover::getRows() const
{
    Indices rows(selectedRows.size());
    std::ranges::transform(selectedRows, rows.begin(), &SelectedRow::row);
    return rows;
}

double Cover::computeCost(const CoverProblem &problem) const
{
    double cost = 0;
    for (const SelectedRow &selectedRow : selectedRows)
        cost += problem.getRowCost(selectedRow.row);
    return cost;
}

const std::vector<Minimizer> &getMinimizers()
{
    using Rules = Reducer::Rules;
    static const std::vector<Minimizer> minimizers{
        {"exact",
         Tr::tr("Exact"),
         Tr::tr("The smallest set there is, by reductions and integer programming."),
         {},
         solveSetCover},
        {"greedy", Tr::tr("Greedy"), Tr::tr("Takes the test that meets most open requirements."),
         "Chvátal, 1979", runGreedyWithReductions<Rules::None>},
        {"hgs", Tr::tr("HGS"), Tr::tr("Serves first the requirements that fewest tests meet."),
         "Harrold, Gupta and Soffa, ACM TOSEM 1993", runHgs},
        {"gre", Tr::tr("GRE"),
         Tr::tr("Before each greedy pick, drops redundant tests and takes essential ones."),
         "Chen and Lau, 1998", runGreedyWithReductions<Rules::RowsOnly>},
        {"delayed-greedy", Tr::tr("Delayed greedy"),
         Tr::tr("As GRE, and drops requirements that others imply."),
         "Tallam and Gupta, PASTE 2005", runGreedyWithReductions<Rules::All>}};
    return minimizers;
}

const Minimizer &getMinimizer(const QString &id)
{
    QStringList ids;
    for (const Minimizer &minimizer : getMinimizers()) {
        if (minimizer.id == id)
            return minimizer;
        ids << minimizer.id;
    }
    throw UsageError(
        Tr::tr("There is no technique “%1”. Choose from: %2.").arg(id, ids.join(", ")));
}

} // namespace faultline
