#pragma once

#include "core/TaskContext.h"
#include "metrics/Apfd.h"
#include "model/Dependencies.h"
#include "model/Level.h"
#include "model/Mutants.h"
#include "prioritization/history/FailureModel.h"

#include <QMap>
#include <QStringList>

#include <memory>
#include <optional>

namespace faultline {

enum class RequiredInput {
    Coverage,
    Faults,
    Risk,
    Requirements,
    Dependencies,
    ClosedDependencies,
    Sources,
    Mutants,
    Slices,
    Change,
    History
};

QString getRequiredInputId(RequiredInput input);

// The change sites and the tests that cover them.
struct ChangeInput
{
    SparseBoolMatrix matrix;     // per test: the change sites that it covers
    std::vector<double> weights; // per site: the likelihood that it contains a fault
    std::vector<bool> isSelected;
};

// The reachability of each test in the static call graph.
struct StaticInput
{
    SparseBoolMatrix reachableFunctions; // per test: functions of the production code
    Indices statementCounts;             // per function
    QStringList groups;                  // per test: its class or file
};

// All inputs available to a technique. Tests are indexed from 0 in their original order. The fault
// matrix is excluded, so a technique cannot access the data that it is scored on.
struct OrderingInput
{
    size_t testCount = 0;
    std::uint64_t seed = 0;
    std::function<bool(RequiredInput)> hasInput;
    std::function<std::shared_ptr<const SparseBoolMatrix>(Level)> getCoverage;
    // False for an imported matrix, which is used at every level.
    bool coverageHasLevels = false;
    std::function<std::vector<double>()> getCosts;
    std::function<std::vector<double>()> getExposures;
    std::function<std::vector<double>(bool byCount)> getPriorities;
    std::function<std::vector<int>()> getPriorityClasses;
    std::function<Dependencies()> getDependencies;
    std::function<StaticInput()> getStaticReachability;
    std::function<FepTable()> getFepTable;
    // (execution, relevant).
    std::function<std::vector<std::pair<Index, Index>>()> getSliceSizes;
    std::function<std::vector<FailurePrediction>()> getFailurePredictions; // from the run history
    std::function<ChangeInput()> getChange;
    std::function<QStringList()> getTestTexts;
    std::function<std::vector<double>(const TaskContext &)> computeChangeSimilarities;
};

struct RankedTest
{
    Index test = 0;
    double score = 0;
    Index round = 0;
    Index detail = 0;                // technique-specific value for Ordering::formatReason
    bool isPrerequisiteOnly = false; // at this position only as a prerequisite of a later test
};

struct Ordering
{
    // One per test; dependencies are applied afterwards.
    std::vector<RankedTest> rankedTests;
    std::function<QString(const RankedTest &)> formatReason;
    QString title;      // overrides Technique::title if not empty
    double seconds = 0; // time taken to compute the ordering
    // The technique uses the fault matrix, but this order is not proven optimal.
    bool isApproximate = false;

    Indices tests() const;
};

// A technique parameter: one of `choices`, of which the first is the default, or a weight from 0 to
// 100 if `choices` is empty.
struct Parameter
{
    struct Choice
    {
        QString id;
        QString title;
    };

    static constexpr int defaultWeight = 50;

    QString id;
    QString title;
    std::vector<Choice> choices = {};
    // For a weight: the optional input that it scales. At weight 0 the input is ignored.
    std::optional<RequiredInput> weightedInput = std::nullopt;
    bool isCoverageLevel = false; // the choices are coverage levels

    bool isWeight() const { return choices.empty(); }
};

using Arguments = QMap<QString, QString>;

struct Technique
{
    QString id;
    QString title;
    QString summary;
    QString citation;
    std::vector<RequiredInput> requiredInputs;
    std::vector<Parameter> parameters;

    // Exactly one of these is set. Its Arguments contain a value for each of `parameters`.
    Ordering (*computeOrdering)(const OrderingInput &, const Arguments &,
                                const TaskContext &) = nullptr;
    Ordering (*computeOrderingFromFaults)(const ScoringInput &, const Arguments &,
                                          const TaskContext &) = nullptr;

    bool learnsFromDefects = false;
    // The order is defined by the position of each test in the suite, so an experiment must not
    // shuffle the input.
    bool isPositional = false;
    // An increase of RankedTest::round means that the covered set was reset.
    bool reportsRounds = true;
    // The technique is a candidate for the comparison in a project that has no saved settings.
    bool isComparedByDefault = false;

    // Returns true if the technique reads the faults that it is scored on, which makes its score an
    // upper bound rather than a comparable result.
    bool usesFaultMatrix() const { return computeOrderingFromFaults != nullptr; }
    bool requiresInput(RequiredInput input) const;
    // Returns true if `input` is required, or is used when available.
    bool canUseInput(RequiredInput input) const;
    // Returns the parameter that weights the optional `input`, or null if there is none.
    const Parameter *findWeightParameter(RequiredInput input) const;

    // Returns `rawArguments` with defaults added and unknown keys removed. Throws UsageError on an
    // invalid value.
    Arguments resolveArguments(const Arguments &rawArguments) const;
};

// Returns an Ordering of `tests` in which each score is the 1-based position and each reason is
// `reason`.
Ordering makeOrdering(IndexSpan tests, const QString &reason);

} // namespace faultline
