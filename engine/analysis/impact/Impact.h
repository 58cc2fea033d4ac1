#pragma once

#include "model/Coverage.h"
#include "model/SelectionReason.h"

namespace faultline {

// The baseline entities, files and tests that a change affects.
struct Impact
{
    struct AffectedEntity
    {
        Index entity = 0;
        SelectionReason reason;
    };

    // Selects a test only if it executes an entity of `first` and an entity of `second`.
    struct AffectedEntityPair
    {
        Indices first;
        Indices second;
        SelectionReason reason;
    };

    std::vector<AffectedEntity> affectedEntities;
    std::vector<AffectedEntityPair> affectedEntityPairs;
    QHash<FileAccess, SelectionReason> files;
    // Tests that are affected regardless of coverage: `testGroups` is keyed by a class or file in
    // the test id, and `skippedTests` by the name of a skipped test.
    QHash<QString, SelectionReason> testGroups;
    QHash<QString, SelectionReason> skippedTests;
    // Test id patterns, with the reason for selecting the matching tests.
    std::vector<std::pair<QStringList, SelectionReason>> rules;
    SelectionReasons retestAllReasons; // changes that select every test

    // The entry edges of changed functions, used to explain why a test is not selected.
    std::vector<AffectedEntity> changedFunctionEntries;
    std::vector<const CoveredFunction *> removedFunctions;
    bool affectsCode = false; // the project must be rebuilt
    // A test with unknown coverage could depend on the change.
    bool mayAffectAnyTest = false;
    // Also set if a test file may fail to load.
    bool mayChangeTestList = false;
};

} // namespace faultline
