#pragma once

#include "minimization/Minimizer.h"
#include "prioritization/greedy/LazyQueue.h"

#include <QDeadlineTimer>

namespace faultline {

// Shrinks a cover problem by optimality-preserving reductions and by greedy selection.
class Reducer
{
public:
    // RowsOnly: select a row that is the only one to cover a column, and remove a row that is a
    // subset of another row of lower or equal cost. All: also remove a column whose rows are a
    // superset of another column's.
    enum class Rules { None, RowsOnly, All };

    // No reduction is applied after `deadline` expires.
    Reducer(const CoverProblem &problem, Rules rules, const TaskContext &context,
            QDeadlineTimer deadline = QDeadlineTimer::Forever);

    void applyReductions();
    void completeGreedyCover();

    const std::vector<Cover::SelectedRow> &getSelectedRows() const { return m_selectedRows; }
    // Returns the remaining rows of each uncovered column.
    std::vector<Indices> getUncoveredColumns();

private:
    // The rows or the columns. An item is queued again only when one of its neighbors is removed.
    struct Dimension
    {
        explicit Dimension(const SparseBoolMatrix &matrix);

        Indices takeWorklist();

        std::vector<Indices> adjacencyLists; // May still contain removed neighbors.
        Indices degrees;
        std::vector<bool> isRemoved;
        std::vector<bool> isQueued;
        Indices worklist;
    };

    static void removeItem(Dimension &dimension, Dimension &opposite, Index item);
    static IndexSpan compactNeighbors(Dimension &dimension, const Dimension &opposite, Index item);
    static Indices findSupersets(Dimension &dimension, Dimension &opposite, Index item,
                                 const std::function<bool(Index)> &isEligible, bool findsAll);
    Index computeGain(Index row);
    void selectRow(Index row, Cover::SelectedRow::Reason reason);
    bool canContinue();
    void reduceRow(Index row);
    void reduceColumn(Index column);

    const CoverProblem &m_problem;
    Rules m_rules;
    const TaskContext &m_context;
    QDeadlineTimer m_deadline;
    Indices m_weights;
    Dimension m_rows;
    Dimension m_columns;
    std::vector<Cover::SelectedRow> m_selectedRows;
};

} // namespace faultline
