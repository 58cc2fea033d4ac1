#pragma once

#include "model/Suite.h"

#include <QDateTime>

namespace faultline {

// The coverage state of each block in the changed files, keyed by a hash of its file, function and
// block key.
enum class BlockState : std::uint8_t { Untested, Unconfirmed, Tested, NoCode };
using BlockStates = QHash<Hash, BlockState>;

// The history record of one `collect` or `run` command.
struct RunRecord
{
    // The result of a selected test. Executed tests come first, in order of completion.
    struct TestEntry
    {
        QString test;
        SelectionReason reason;
        Outcome outcome = Outcome::NotRun;
        std::optional<double> duration;
        QString message;
    };

    qint64 id = 0;
    QDateTime startTime;
    bool isCollection = false;
    QString branch;
    size_t testCount = 0; // size of the entire suite
    double seconds = 0;   // includes build and selection time
    SelectionReasons retestAllReasons;
    std::vector<TestEntry> entries;
    BlockStates blocks;

    size_t countOutcome(Outcome outcome) const
    {
        return std::ranges::count(entries, outcome, &TestEntry::outcome);
    }
    bool hasFailure() const { return std::ranges::any_of(entries, isFailure, &TestEntry::outcome); }
};

} // namespace faultline
