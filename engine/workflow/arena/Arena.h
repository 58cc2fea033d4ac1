#pragma once

#include "prioritization/common/Technique.h"
#include "workflow/selection/Changes.h"

namespace faultline {

struct OrderRequest
{
    QString technique;
    Arguments arguments;

    // Whether the technique reads the fault matrix. False for the user's order, whose `technique`
    // is empty.
    bool usesKnownFaults() const;

    bool operator==(const OrderRequest &) const = default;
};

// Automatic selects the first of the other sources that has faults.
enum class FaultSource { Automatic, Recorded, Defects, Mutants, Failures };

// The tests to order, including their prerequisites; the inputs available to a technique; and the
// faults that orders are scored against.
class Arena
{
public:
    Arena(std::shared_ptr<const Project> sourceProject, const Indices &requestedTests,
          FaultSource requestedSource, std::uint64_t seed,
          std::shared_ptr<const Changes> sourceChanges = nullptr);

    // Returns a copy that hides the inputs that would leak the faults to `orders`: the run with the
    // failures, the release with the defects, or, if a technique learns from mutants, the half of
    // the mutants used for scoring.
    Arena prepareForScoring(const std::vector<OrderRequest> &orders) const;
    // Returns a copy for replaying past runs, which hides the current change, questionnaire answers
    // and defects.
    Arena prepareForReplay() const;
    void setFailureModel(std::shared_ptr<const FailureModel> model);

    bool hasInput(RequiredInput requiredInput) const;
    ScoringInput buildScoringInput() const;
    // The result references this arena, which must outlive it.
    OrderingInput buildOrderingInput(const TaskContext &context = {}) const;
    bool hasHeldOutMutants() const { return m_mutants != project->results.mutants; }

    std::shared_ptr<const Project> project;
    Indices tests;
    std::shared_ptr<const TestMatrix> faults;
    FaultSource source; // Never Automatic.
    std::uint64_t seed;
    std::shared_ptr<const Changes> changes; // May be null.

private:
    struct LazyFailureModel
    {
        std::once_flag once;
        std::shared_ptr<const FailureModel> model;
    };

    const FailureModel &getFailureModel() const;
    std::vector<double> computeCosts() const;
    ChangeInput buildChangeInput() const;

    // The mutants that a technique may learn from.
    std::shared_ptr<const Mutants> m_mutants;
    std::shared_ptr<LazyFailureModel> m_failureModel = std::make_shared<LazyFailureModel>();
    bool m_isScored = false;
    bool m_isReplay = false;
};

struct ArenaOptions
{
    bool selectedOnly = false;
    FaultSource faultSource = FaultSource::Automatic;
    std::uint64_t seed = 1;
};

// Builds the arena of all active tests or, with `options.selectedOnly`, of the tests that `changes`
// selects, which may be none. If `changes` is null or has no selection, no test is known to be
// unaffected, so the arena has all active tests.
Arena buildArena(const std::shared_ptr<const Project> &project,
                 const std::shared_ptr<const Changes> &changes, const ArenaOptions &options = {});

// Returns the error message for a missing `requiredInput`, with %1 as the placeholder for the
// technique or operation that requires it.
QString formatMissingInput(RequiredInput requiredInput);

} // namespace faultline
