#pragma once

#include "analysis/diff/SnapshotDiff.h"
#include "analysis/impact/Impact.h"
#include "languages/Language.h"
#include "model/Suite.h"

namespace faultline {

// Adds the effect of `diff` to `impact`. `baseline` is the old side of `diff`, on which `coverage`
// was measured.
void addImpact(Impact &impact, const SnapshotDiff &diff, const SourceSnapshot &baseline,
               const SourceSnapshot &after, const Coverage &coverage, const LanguageRules &language,
               const TaskContext &context);

enum class TestClass { Retestable, Reusable, Obsolete };

QString getTestClassId(TestClass testClass);
QString getTestClassTitle(TestClass testClass);

struct TestClassification
{
    QString test;
    TestClass testClass = TestClass::Reusable;
    SelectionReason reason;

    bool operator==(const TestClassification &) const = default;
};

// Returns a classification for each test of `suite`, in suite order.
std::vector<TestClassification> classifyTests(const Suite &suite, const Coverage &coverage,
                                              const Impact &impact);

} // namespace faultline
