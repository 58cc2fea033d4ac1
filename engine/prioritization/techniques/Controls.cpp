// The control techniques, which use no project data and are the baselines in comparisons.

#include "prioritization/techniques/Orderings.h"

#include "core/Random.h"
#include "core/Tr.h"

namespace faultline::ordering {

Technique makeOriginalTechnique()
{
    return {.id = "original",
            .title = Tr::tr("Original"),
            .summary = Tr::tr("The tests as they are listed."),
            .computeOrdering =
                [](const OrderingInput &input, const Arguments &, const TaskContext &) {
                    return makeOrdering(makeIndexRange(input.testCount),
                                        Tr::tr("next in the list"));
                },
            .isPositional = true,
            .isComparedByDefault = true};
}

Technique makeReverseTechnique()
{
    return {.id = "reverse",
            .title = Tr::tr("Reverse"),
            .summary = Tr::tr("The tests from last to first."),
            .computeOrdering =
                [](const OrderingInput &input, const Arguments &, const TaskContext &) {
                    Indices tests = makeIndexRange(input.testCount);
                    std::ranges::reverse(tests);
                    return makeOrdering(tests, Tr::tr("next from the end of the list"));
                },
            .isPositional = true};
}

Technique makeRandomTechnique()
{
    return {
        .id = "random",
        .title = Tr::tr("Random"),
        .summary = Tr::tr("A shuffle, fixed by the seed."),
        .computeOrdering = [](const OrderingInput &input, const Arguments &, const TaskContext &) {
            Indices tests = makeIndexRange(input.testCount);
            Random(input.seed).shuffleValues(tests);
            return makeOrdering(tests, Tr::tr("drawn at random"));
        }};
}

} // namespace faultline::ordering
