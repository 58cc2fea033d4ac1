#include "prioritization/techniques/Orderings.h"

#include "core/Tr.h"
#include "prioritization/techniques/Shared.h"

namespace faultline::ordering {

Technique makeRiskTechnique()
{
    return {.id = "risk",
            .title = Tr::tr("Risk exposure"),
            .summary = Tr::tr(
                "By the cost of a fault times its probability, which comes from earlier defects."),
            .citation = "Chen, Risk-Driven Continual Regression Testing",
            .requiredInputs = {RequiredInput::Risk},
            .computeOrdering =
                [](const OrderingInput &input, const Arguments &, const TaskContext &) {
                    return orderByDescendingScore(input.getExposures(), Tr::tr("exposure %1"));
                },
            .learnsFromDefects = true,
            .isComparedByDefault = true};
}

Technique makePortTechnique()
{
    return {.id = "port",
            .title = Tr::tr("Requirements (PORT)"),
            .summary = Tr::tr("By the value of the requirements that each test maps to."),
            .requiredInputs = {RequiredInput::Requirements},
            .parameters = {{"form",
                            Tr::tr("Weighted priority"),
                            {{"counted", Tr::tr("Value and count")},
                             {"plain", Tr::tr("Value alone")}}}},
            .computeOrdering =
                [](const OrderingInput &input, const Arguments &arguments, const TaskContext &) {
                    return orderByDescendingScore(
                        input.getPriorities(arguments["form"] == "counted"),
                        Tr::tr("weighted priority %1"));
                },
            .learnsFromDefects = true,
            .isComparedByDefault = true};
}

} // namespace faultline::ordering
