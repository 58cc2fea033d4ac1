#pragma once

#include "support/Testing.h"

#include "workflow/execution/Run.h"

namespace faultline::testing {

// Returns the name and content of each section of tests/fixtures/<fixture>.txt. A section starts
// with a line "=== name".
std::vector<std::pair<QString, QByteArray>> readFixtureSections(const QString &fixture);

// Writes each section of `fixture` as a file in `directory`, except those whose name starts with
// "edit ".
void unpackFixture(const QString &fixture, const TestDirectory &directory);

// Writes the sections of `fixture` that have the prefix "<project>/" to `directory`, without that
// prefix.
void unpackProject(const QString &fixture, const QString &project, const TestDirectory &directory);

// Returns "id:outcome" for each entry of `record`, in order, joined by spaces.
QString formatOutcomes(const RunRecord &record);

// Runs every test on the working tree without storing results. Returns the ids of the failing
// tests.
QStringList runAllTests(const TestDirectory &directory);

QStringList getSelectedIds(const Changes &changes);

} // namespace faultline::testing
