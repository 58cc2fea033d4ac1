#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "workflow/comparison/Comparison.h"
#include "workflow/reporting/ComparisonTables.h"

namespace faultline::cli {

namespace {

// Order requests, with their command-line names at the same indices.
struct NamedOrders
{
    QStringList names;
    std::vector<OrderRequest> orders;

    QString getRequestedName(const OrderRequest &order) const
    {
        return names[std::ranges::find(orders, order) - orders.begin()];
    }
};

NamedOrders parseNamedOrders(const Invocation &invocation, const Arena &arena)
{
    NamedOrders namedOrders{invocation.optionValues.value("--technique"), {}};
    for (const Technique &technique : getTechniques()) {
        if (!invocation.hasOption("--technique") && findMissingInput(technique, arena).isEmpty())
            namedOrders.names << technique.id;
    }
    for (const QString &name : std::as_const(namedOrders.names))
        namedOrders.orders.push_back(parseOrderRequest(name, parseTechniqueArguments(invocation)));
    return namedOrders;
}

// Builds the table of `records`, with the command-line name of each technique as its first column.
template<typename Record>
ResultTable buildTechniqueTable(report::TableDefinition<Record> definition,
                                const std::vector<Record> &records, const NamedOrders &namedOrders)
{
    definition.columns.insert(definition.columns.begin(),
                              report::ColumnDefinition<Record>{
                                  {"id", Tr::tr("Technique")}, [&namedOrders](const Record &row) {
                                      return namedOrders.getRequestedName(row.request);
                                  }});
    return buildResultTable(definition, records);
}

void printComparison(const Invocation &invocation, const Arena &arena,
                     const NamedOrders &namedOrders, Axis axis)
{
    CompareSettings settings{.orders = namedOrders.orders, .axis = axis, .showsBand = false};
    if (invocation.hasOption("--budget"))
        settings.budget = parseDurationOption(invocation, "--budget");
    const Comparison comparison = compareOrders(arena, settings, nullptr, invocation.context);
    if (!comparison.missingInputMessages.isEmpty())
        throw Error(comparison.missingInputMessages.join(' '));
    const ResultTable table =
        buildTechniqueTable(defineRankingTable(arena.project->suite.hasDurations()),
                            comparison.scoredOrderings, namedOrders);
    printTable(
        invocation, table, "techniques",
        {{"faults", comparison.arena.faults->columns.size()}, {"verdict", comparison.conclusion}});
    if (!comparison.conclusion.isEmpty())
        printNote(comparison.conclusion);
}

void printExperiment(const Invocation &invocation, const Arena &arena,
                     const NamedOrders &namedOrders, const ExperimentRequest &request)
{
    const Experiment experiment = runExperiment(arena, request, invocation.context);
    const ResultTable table =
        buildTechniqueTable(defineExperimentTable(arena.project->suite.hasDurations()),
                            experiment.techniques, namedOrders);
    QJsonObject scores;
    for (const TechniqueScores &techniqueScores : experiment.techniques) {
        scores[namedOrders.getRequestedName(techniqueScores.request)] = QJsonArray::fromVariantList(
            QVariantList(techniqueScores.scores.begin(), techniqueScores.scores.end()));
    }
    printTable(invocation, table, "techniques",
               {{"samples", qint64(experiment.getUnitCount())},
                {"scores", scores},
                {"verdict", experiment.formatConclusion()}});
    if (!experiment.formatConclusion().isEmpty())
        printNote(experiment.formatConclusion());
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const Arena arena = loadArena(invocation, invocation.hasOption("--technique")
                                                  ? invocation.optionValues["--technique"]
                                                  : QStringList{defaultTechnique});
    QString samplingUnit = invocation.getValue("--over");
    if (samplingUnit.isEmpty() && invocation.hasOption("--history") &&
        !invocation.hasOption("--faults") && !invocation.hasOption("--defects"))
        samplingUnit = "runs";
    ExperimentRequest request{
        .unit = samplingUnit == "runs"     ? SamplingUnit::Runs
                : samplingUnit == "faults" ? SamplingUnit::Faults
                                           : SamplingUnit::Seeds,
        .seedCount = invocation.hasOption("--seeds") ? parseUnsignedOption(invocation, "--seeds")
                     : samplingUnit == "seeds"       ? 30
                                                     : 1,
        .axis = invocation.hasOption("--budget") || invocation.getValue("--by") == "time"
                    ? Axis::Time
                    : Axis::Tests};
    if (request.seedCount == 0)
        throw UsageError(Tr::tr("--seeds has to be 1 or more."));
    if (request.unit != SamplingUnit::Runs)
        requireFaults(arena);
    const NamedOrders namedOrders = parseNamedOrders(invocation, prepareArena(arena, request));
    request.orders = namedOrders.orders;
    if (prepareArena(arena, request).hasHeldOutMutants())
        printNote(getHeldOutNote());
    if (samplingUnit.isEmpty() && !invocation.hasOption("--seeds"))
        printComparison(invocation, arena, namedOrders, request.axis);
    else
        printExperiment(invocation, arena, namedOrders, request);
    return Success;
}

} // namespace

CommandSpec createCompareCommand()
{
    const std::vector<Option> commandOptions{
        {"--technique", "ID",
         Tr::tr("Such as total or additional:branch; by default, all that have their inputs"),
         Option::Arity::Many},
        {"--budget", "TIME", Tr::tr("Take NAPFD over the tests that fit in this time")},
        {"--seeds", "N", Tr::tr("Repeat with this many seeds, each of which shuffles the tests")},
        {"--over",
         "UNIT",
         Tr::tr("Give a score for each seed, fault or past run, and test the differences"),
         Option::Arity::One,
         {"seeds", "faults", "runs"}},
        createFormatOption()};
    return {"compare", Tr::tr("Score techniques side by side"),
            commandOptions + createParameterOptions() + createArenaOptions(), executeCommand,
            ProjectLocation::DirectoryOrArchive};
}

} // namespace faultline::cli
