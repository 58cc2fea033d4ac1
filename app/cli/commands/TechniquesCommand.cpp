#include "output/Output.h"

#include "core/Tr.h"
#include "minimization/Minimizer.h"
#include "prioritization/Registry.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    ResultTable table{{{"id", Tr::tr("Technique")},
                       {"command", Tr::tr("For")},
                       {"needs", Tr::tr("Needs")},
                       {"parameters", Tr::tr("Parameters")},
                       {"summary", Tr::tr("What it does")},
                       {"citation", Tr::tr("Source")}},
                      {}};
    for (const Technique &technique : getTechniques()) {
        QStringList requiredInputs;
        for (const RequiredInput input : technique.requiredInputs)
            requiredInputs << getRequiredInputId(input);
        QStringList parameters;
        for (const Parameter &parameter : technique.parameters)
            parameters << "--" + parameter.id;
        table.rows.push_back({technique.id, "order", requiredInputs, parameters, technique.summary,
                              technique.citation});
    }
    for (const Minimizer &minimizer : getMinimizers())
        table.rows.push_back({minimizer.id, "minimize", QStringList(),
                              QStringList{"--keep", "--by"}, minimizer.summary,
                              minimizer.citation});
    printTable(invocation, table, "techniques");
    return Success;
}

} // namespace

CommandSpec createTechniquesCommand()
{
    return {"techniques",
            Tr::tr("List the techniques for ordering and minimizing"),
            {createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
