#include "prioritization/common/Technique.h"

#include "core/Tr.h"

namespace faultline {

Indices Ordering::tests() const
{
    Indices order(rankedTests.size());
    std::ranges::transform(rankedTests, order.begin(), &RankedTest::test);
    return order;
}

bool Technique::requiresInput(RequiredInput input) const
{
    return std::ranges::contains(requiredInputs, input);
}

bool Technique::canUseInput(RequiredInput input) const
{
    return requiresInput(input) || findWeightParameter(input) != nullptr;
}

const Parameter *Technique::findWeightParameter(RequiredInput input) const
{
    const auto parameter =
        std::ranges::find(parameters, std::optional(input), &Parameter::weightedInput);
    return parameter == parameters.end() ? nullptr : &*parameter;
}

Arguments Technique::resolveArguments(const Arguments &rawArguments) const
{
    Arguments arguments;
    for (const Parameter &parameter : parameters) {
        if (parameter.isWeight()) {
            bool isNumber = true;
            const int weight = rawArguments.contains(parameter.id)
                                   ? rawArguments[parameter.id].toInt(&isNumber)
                                   : Parameter::defaultWeight;
            if (!isNumber || weight < 0 || weight > 100)
                throw UsageError(Tr::tr("%1 must be an integer from 0 to 100.").arg(parameter.id));
            arguments[parameter.id] = QString::number(weight);
            continue;
        }
        QStringList ids;
        for (const Parameter::Choice &choice : parameter.choices)
            ids << choice.id;
        const QString value = rawArguments.value(parameter.id, ids.first());
        if (!ids.contains(value))
            throw UsageError(Tr::tr("“%1” is not a %2 of %3. Choose from: %4.")
                                 .arg(value, parameter.id, id, ids.join(", ")));
        arguments[parameter.id] = value;
    }
    return arguments;
}

Ordering makeOrdering(IndexSpan tests, const QString &reason)
{
    Ordering ordering{.formatReason = [reason](const RankedTest &) { return reason; }};
    for (const Index test : tests)
        ordering.rankedTests.push_back({test, double(ordering.rankedTests.size() + 1)});
    return ordering;
}

QString getRequiredInputId(RequiredInput input)
{
    return std::array{
        "coverage", "faults",  "risk",   "requirements", "dependencies", "closed-dependencies",
        "sources",  "mutants", "slices", "change",       "history"}[size_t(input)];
}

} // namespace faultline
