#pragma once

// Options and output common to the commands that run tests.

#include "output/Output.h"

#include "workflow/execution/Run.h"

namespace faultline::cli {

Option createJUnitOption();
Option createShardOption();
std::vector<Option> createRunOptions();

std::optional<Shard> parseShardOption(const Invocation &invocation);

// Prints a note to stderr if the outcome of `entry` is a failure or Flaky.
void reportFailedOrFlakyTest(const RunRecord::TestEntry &entry);

// Builds a request from --jobs and --shard. Its `onProgress` callback reports each failure
// immediately.
RunRequest parseRunRequest(const Invocation &invocation);

ResultTable buildTestEntryTable(const RunRecord &record, bool listsPending);

ExitStatus printRunResult(const Invocation &invocation, const RunResult &result);

} // namespace faultline::cli
