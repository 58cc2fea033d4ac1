#pragma once

#include "core/SparseBoolMatrix.h"
#include "core/TaskContext.h"

#include <optional>

namespace faultline {

// A weighted set cover problem: find the minimum-cost rows that cover every non-empty column.
struct CoverProblem
{
    const SparseBoolMatrix &matrix;
    std::vector<double> costs;    // Indexed by row; if empty, each row costs 1.
    double timeLimitSeconds = 10; // Applies to the exact search.

    double getRowCost(Index row) const { return costs.empty() ? 1 : std::max(costs[row], 1e-6); }
};

struct Cover
{
    struct SelectedRow
    {
        enum class Reason { HasMaxGain, IsEssential, CoversRarestColumns, IsOptimal };

        Index row = 0;
        Reason reason = Reason::HasMaxGain;
        Index gain = 0; // Number of columns that this row newly covers.

        QString formatReason() const;
    };

    std::vector<SelectedRow> selectedRows;
    std::optional<double> lowerBound; // Lower bound on the cost of any cover.

    Indices getRows() const;
    double computeCost(const CoverProblem &problem) const;
};

struct Minimizer
{
    QString id;
    QString title;
    QString summary;
    QString citation;
    Cover (*run)(const CoverProblem &, const TaskContext &);
};

const std::vector<Minimizer> &getMinimizers();
// Throws UsageError if no minimizer has `id`.
const Minimizer &getMinimizer(const QString &id);

inline constexpr const char *defaultMinimizer = "exact";

// Applies reductions and then integer programming. Returns the best cover found so far if
// `problem.timeLimitSeconds` elapses.
Cover solveSetCover(const CoverProblem &problem, const TaskContext &context);

} // namespace faultline
