#pragma once

// A step-by-step explanation of a technique's decisions.

#include "analysis/cfg/FlowGraph.h"
#include "workflow/Ordering.h"

namespace faultline {

struct Lesson
{
    struct Step
    {
        QString text;
        // Rows selected in this step; for graph lessons, blocks of the old version.
        Indices rows;
        Indices newBlocks;
        std::optional<double> score;
        bool resetsCoverage = false; // Coverage is cleared before this step.
        bool isDangerousEdge = false;
    };

    QString introduction;
    std::vector<Step> steps;
    QStringList rows; // `rows`, `columns` and `matrix` are empty for graph lessons.
    QStringList columns;
    SparseBoolMatrix matrix;
    Indices order; // Test indices; empty unless the lesson produces an order.

    // Returns, for each column, whether it is covered after the first `stepCount` steps.
    std::vector<bool> getCoveredColumns(size_t stepCount) const;
};

// The next three functions throw if a required input is missing.
Lesson buildOrderingLesson(const Arena &arena, const OrderRequest &request,
                           const TaskContext &context);
Lesson buildMinimizerLesson(const Arena &arena, const QString &id, const TaskContext &context);
Lesson buildScenarioLesson(const Project &project);

Lesson buildLeaderLesson(const FlowGraph &graph);
Lesson buildTraversalLesson(const FlowGraph &before, const FlowGraph &after);

// Returns text such as "APFD = 1 − (1 + 2 + ?) / (5 · 3) + 1 / (2 · 5)", including the result once
// the first `executedCount` tests detect every fault.
QString formatApfdFormula(IndexSpan order, size_t executedCount, const ScoringInput &scoring);

} // namespace faultline
