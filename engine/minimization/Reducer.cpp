#include "minimization/Reducer.h"

#include "prioritization/greedy/MergedColumns.h"

namespace faultline {

Reducer::Dimension::Dimension(const SparseBoolMatrix &matrix)
    : isRemoved(matrix.getRowCount()), isQueued(matrix.getRowCount(), true),
      worklist(makeIndexRange(matrix.getRowCount()))
{
    for (Index item = 0; item < matrix.getRowCount(); ++item) {
        adjacencyLists.emplace_back(matrix.getRow(item).begin(), matrix.getRow(item).end());
        degrees.push_back(matrix.getRow(item).size());
    }
}

Indices Reducer::Dimension::takeWorklist()
{
    std::ranges::for_each(worklist, [&](Index item) { isQueued[item] = false; });
    return std::exchange(worklist, {});
}

Reducer::Reducer(const CoverProblem &problem, Rules rules, const TaskContext &context,
                 QDeadlineTimer deadline)
    : m_problem(problem), m_rules(rules), m_context(context), m_deadline(deadline), m_rows({}),
      m_columns({})
{
    greedy::MergedColumns merged = greedy::mergeColumns(problem.matrix, context);
    m_weights = std::move(merged.weights);
    m_rows = Dimension(merged.rows);
    m_columns = Dimension(merged.rows.computeTranspose());
}

void Reducer::removeItem(Dimension &dimension, Dimension &opposite, Index item)
{
    dimension.isRemoved[item] = true;
    for (const Index neighbor : compactNeighbors(dimension, opposite, item)) {
        --opposite.degrees[neighbor];
        if (!opposite.isQueued[neighbor])
            opposite.worklist.push_back(neighbor);
        opposite.isQueued[neighbor] = true;
    }
}

IndexSpan Reducer::compactNeighbors(Dimension &dimension, const Dimension &opposite, Index item)
{
    Indices &neighbors = dimension.adjacencyLists[item];
    if (neighbors.size() != dimension.degrees[item])
        std::erase_if(neighbors, [&](Index neighbor) { return opposite.isRemoved[neighbor]; });
    return neighbors;
}

// Every superset contains the item's lowest-degree neighbor, so only the items adjacent to that
// neighbor are checked.
Indices Reducer::findSupersets(Dimension &dimension, Dimension &opposite, Index item,
                               const std::function<bool(Index)> &isEligible, bool findsAll)
{
    Indices itemNeighbors = dimension.adjacencyLists[item];
    std::ranges::sort(itemNeighbors, {},
                      [&](Index neighbor) { return opposite.degrees[neighbor]; });
    Indices supersets;
    for (const Index candidate : opposite.adjacencyLists[itemNeighbors.front()]) {
        if (candidate == item || dimension.isRemoved[candidate] ||
            dimension.degrees[candidate] < itemNeighbors.size() || !isEligible(candidate))
            continue;
        if (std::ranges::all_of(itemNeighbors, [&](Index neighbor) {
                return std::ranges::binary_search(dimension.adjacencyLists[candidate], neighbor);
            }))
            supersets.push_back(candidate);
        if (!supersets.empty() && !findsAll)
            break;
    }
    return supersets;
}

Index Reducer::computeGain(Index row)
{
    Index gain = 0;
    for (const Index column : m_rows.isRemoved[row] ? IndexSpan() : m_rows.adjacencyLists[row])
        gain += m_columns.isRemoved[column] ? 0 : m_weights[column];
    return gain;
}

void Reducer::selectRow(Index row, Cover::SelectedRow::Reason reason)
{
    m_selectedRows.push_back({row, reason, computeGain(row)});
    for (const Index column : Indices(m_rows.adjacencyLists[row])) {
        if (!m_columns.isRemoved[column])
            removeItem(m_columns, m_rows, column);
    }
    m_rows.isRemoved[row] = true;
}

// Removes `row` if it is empty or dominated. Of two rows with equal columns and cost, the one with
// the lower index is kept.
void Reducer::reduceRow(Index row)
{
    const auto hasLowerOrEqualCost = [&](Index candidate) {
        return m_problem.getRowCost(candidate) <= m_problem.getRowCost(row);
    };
    while (!m_rows.isRemoved[row]) {
        const bool isEmpty = compactNeighbors(m_rows, m_columns, row).empty();
        const Indices dominatingRows =
            isEmpty ? Indices() : findSupersets(m_rows, m_columns, row, hasLowerOrEqualCost, false);
        if (!isEmpty && dominatingRows.empty())
            return;
        const bool isLaterDuplicate =
            !isEmpty && dominatingRows.front() > row &&
            m_rows.degrees[dominatingRows.front()] == m_rows.degrees[row] &&
            m_problem.getRowCost(dominatingRows.front()) == m_problem.getRowCost(row);
        removeItem(m_rows, m_columns, isLaterDuplicate ? dominatingRows.front() : row);
    }
}

void Reducer::reduceColumn(Index column)
{
    const IndexSpan rows =
        m_columns.isRemoved[column] ? IndexSpan() : compactNeighbors(m_columns, m_rows, column);
    if (rows.size() == 1) {
        selectRow(rows.front(), Cover::SelectedRow::Reason::IsEssential);
    } else if (!rows.empty() && m_rules == Rules::All) {
        for (const Index impliedColumn :
             findSupersets(m_columns, m_rows, column, [](Index) { return true; }, true))
            removeItem(m_columns, m_rows, impliedColumn);
    }
}

bool Reducer::canContinue()
{
    m_context.throwIfCanceled();
    m_rules = m_deadline.hasExpired() ? Rules::None : m_rules;
    return m_rules != Rules::None;
}

void Reducer::applyReductions()
{
    // Select essential rows first: they are cheap to find and reduce the number of subset
    // comparisons.
    for (const Index column : m_rules == Rules::None ? Indices() : m_columns.worklist) {
        if (m_columns.degrees[column] == 1)
            reduceColumn(column);
    }
    while (m_rules != Rules::None && !(m_rows.worklist.empty() && m_columns.worklist.empty())) {
        for (const Index column : m_columns.takeWorklist()) {
            if (!canContinue())
                return;
            reduceColumn(column);
        }
        for (const Index row : m_rows.takeWorklist()) {
            if (!canContinue())
                return;
            reduceRow(row);
        }
    }
}

void Reducer::completeGreedyCover()
{
    LazyQueue<double> queue(m_rows.adjacencyLists.size(), [this](Index row) {
        return computeGain(row) / m_problem.getRowCost(row);
    });
    for (applyReductions(); !queue.empty() && queue.getTop().key > 0; applyReductions()) {
        m_context.throwIfCanceled();
        selectRow(queue.getTop().item, Cover::SelectedRow::Reason::HasMaxGain);
    }
}

std::vector<Indices> Reducer::getUncoveredColumns()
{
    std::vector<Indices> uncoveredColumns;
    for (Index column = 0; column < m_columns.adjacencyLists.size(); ++column) {
        if (!m_columns.isRemoved[column] && !compactNeighbors(m_columns, m_rows, column).empty())
            uncoveredColumns.push_back(m_columns.adjacencyLists[column]);
    }
    return uncoveredColumns;
}

} // namespace faultline
