#pragma once

#include "analysis/impact/Selection.h"

#include <QJsonObject>

namespace faultline {

// Two user-entered versions of a program, and tests given as paths through the old version's CFG.
struct ScratchpadDocument
{
    QString suffix = "c";
    QString before;
    QString after;
    QStringList paths; // Space-separated node ids, such as "A B D".

    // Returns Rothermel and Harrold's example.
    static ScratchpadDocument createDefault();
    QJsonObject toJson() const;
    static ScratchpadDocument fromJson(const QJsonObject &json);
    bool operator==(const ScratchpadDocument &) const = default;
};

struct ScratchpadAnalysis
{
    ScratchpadAnalysis(const ScratchpadDocument &scratchpad, const TaskContext &context);
    Q_DISABLE_COPY_MOVE(ScratchpadAnalysis)

    SnapshotDiff diff;
    // The first changed function, or else the first function.
    const FunctionDiff *function = nullptr;
    std::vector<TestClassification> classifications; // One per path.
};

// Returns the edges along `path` from the entry node, plus the edge to the exit node if the last
// node has one. Returns std::nullopt if `path` is not a path in `graph`.
std::optional<Indices> findPathEdges(const FlowGraph &graph, const QString &path);

} // namespace faultline
