#pragma once

#include "analysis/symbols/CallGraph.h"
#include "languages/TestIds.h"

namespace faultline {

// Whether a test runner would collect `graph` as a test.
bool isTest(const FlowGraph &graph);

// Returns the ids of the tests that the sources of `program` define. If no test framework is used,
// each test program is one test, named after its file.
QStringList listTestIds(const Program &program);

// The production functions that each test can reach in the static call graph.
class StaticReachability
{
public:
    explicit StaticReachability(Program program);

    const CallGraph &getCallGraph() const { return m_callGraph; }

    // Returns function indices of getCallGraph() in ascending order. Test helpers and fixtures are
    // traversed but omitted. The result is empty if the sources do not define `testId`.
    Indices findReachableFunctions(const QString &testId) const;

private:
    Indices findRoots(const QString &testId) const;

    SymbolIndex m_index;
    CallGraph m_callGraph;
    QMultiHash<QString, Index> m_tests;
    QMultiHash<QString, Index> m_testsByName;
    Indices m_setUps;
    std::vector<bool> m_isProductionCode;
};

} // namespace faultline
