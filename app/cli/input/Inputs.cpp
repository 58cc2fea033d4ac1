#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "core/Values.h"
#include "formats/external/ExternalReport.h"
#include "prioritization/Registry.h"
#include "workflow/project/ArchivedState.h"

namespace faultline::cli {

namespace {

// Repeats the import warnings that still apply to the data stored in `project`.
void warnAboutStoredData(const Invocation &invocation, const Project &project)
{
    if (!invocation.hasOption("--faults") &&
        std::ranges::any_of(project.faults->columns,
                            [](const QString &name) { return name.endsWith(firstKillerSuffix); }))
        printWarnings({Tr::tr("The imported mutants record only their first killing test, so "
                              "scores are underestimated.")});
    if (invocation.hasOption("--level") && !invocation.hasOption("--coverage") && !project.levels &&
        project.results.importedCoverage)
        printWarnings({Tr::tr("Imported coverage has one level, which “faultline import --level” "
                              "chooses.")});
}

// `requests` are the values of --technique. They may name minimizers, which require no sources.
bool requiresSources(const QStringList &requests)
{
    return std::ranges::any_of(requests, [](const QString &request) {
        const auto technique =
            std::ranges::find(getTechniques(), request.section(':', 0, 0), &Technique::id);
        return technique != getTechniques().end() &&
               technique->requiresInput(RequiredInput::Sources);
    });
}

} // namespace

std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option> &extraOptions)
{
    options.append_range(extraOptions);
    return options;
}

std::vector<Option> createFileOptions()
{
    std::vector<Option> options{
        {"--coverage", "PATH",
         Tr::tr("What each test covers: LCOV, coverage.py, testwise JSON, a folder with a report "
                "for each test, a .txt row matrix or a grid")},
        {"--faults", "PATH",
         Tr::tr("What each test reveals: PIT XML, Stryker JSON, a .txt row matrix or a grid")},
        {"--results", "PATH", Tr::tr("The results of a run: JUnit XML, or a folder of it")}};
    for (const TableKind &kind : getTableKinds())
        options.push_back({"--" + kind.id, "FILE", kind.title});
    options.push_back({"--column", "NAME=HEADER", Tr::tr("Read a column from under another header"),
                       Option::Arity::Many});
    options.push_back(
        {"--severity-order", "LIST", Tr::tr("The severities in the files, from worst to mildest")});
    return options;
}

InputFiles parseInputFiles(const Invocation &invocation)
{
    InputFiles files{.coverage = invocation.getValue("--coverage"),
                     .faults = invocation.getValue("--faults"),
                     .results = invocation.getValue("--results"),
                     .level =
                         parseLevelId(invocation.getValue("--level")).value_or(Level::Statement)};
    for (const TableKind &kind : getTableKinds()) {
        if (invocation.hasOption("--" + kind.id))
            files.tables[kind.id] = invocation.getValue("--" + kind.id);
    }
    for (const QString &columnMapping : invocation.optionValues.value("--column"))
        files.columns[columnMapping.section('=', 0, 0)] = columnMapping.section('=', 1);
    const QStringList severityNames = parseList(invocation.getValue("--severity-order").toLower());
    for (qsizetype index = 0; index < severityNames.size(); ++index)
        files.severityScale[severityNames[index]] = double(severityNames.size() - index);
    return files;
}

std::vector<Option> createPlanOptions()
{
    return {
        {"--release", "NAME", Tr::tr("The release being judged; risk learns from those before it")},
        {"--weights", "A,B,C,D",
         Tr::tr("Of customer priority, volatility, complexity and fault proneness")}};
}

std::vector<Option> createLimitOptions()
{
    return {{"--quota", "PERCENT", Tr::tr("The share of the tests to select; 30 by default")},
            {"--budget", "TIME", Tr::tr("Select the tests that fit in this time instead")}};
}

Project loadInputProject(const Invocation &invocation, bool readsSources)
{
    // Static techniques also work on a directory that has not been initialized as a project.
    const bool needsSources = requiresSources(invocation.optionValues.value("--technique"));
    auto [project, notes] = loadProjectOrFiles(".", parseInputFiles(invocation),
                                               needsSources   ? SourceReadPolicy::Always
                                               : readsSources ? SourceReadPolicy::IfCollected
                                                              : SourceReadPolicy::Never,
                                               invocation.context);
    constexpr qsizetype maxListedNames = 20;
    printWarnings(notes.formatProblems(maxListedNames));
    warnAboutStoredData(invocation, project);
    if (project.suite.empty())
        throw Error(
            Tr::tr("There are no tests. Run “faultline collect”, or give a file that lists some."));
    UserData userData = project.userData;
    if (invocation.hasOption("--quota"))
        userData.settings.remove(PlanSettings::budgetKey);
    for (const Option &option : createPlanOptions() + createLimitOptions()) {
        if (invocation.hasOption(option.name))
            userData.settings[option.name.sliced(2)] = invocation.getValue(option.name);
    }
    return userData.settings == project.userData.settings ? std::move(project)
                                                          : project.replaceUserData(userData);
}

std::vector<Option> createArenaOptions()
{
    return createFileOptions() + createPlanOptions() +
           std::vector<Option>{
               createFlag("--failures",
                          Tr::tr("Take each test that failed in the latest run as a fault")),
               createFlag("--mutants",
                          Tr::tr("Take the mutants as the faults, even if there are others")),
               createFlag("--selected", Tr::tr("Only the tests that the change affects")),
               {"--base", "REV",
                Tr::tr("Only the tests that the change since this git revision affects")},
               {"--seed", "N", Tr::tr("Fixes all randomness; 1 by default")}};
}

Arena loadArena(const Invocation &invocation, const QStringList &techniques)
{
    const std::uint64_t seed =
        invocation.hasOption("--seed") ? parseUnsignedOption(invocation, "--seed") : 1;
    const auto project = std::make_shared<const Project>(loadInputProject(invocation, true));
    const bool isSelectedOnly =
        invocation.hasOption("--selected") || invocation.hasOption("--base");
    const bool usesChange = std::ranges::any_of(techniques, [](const QString &name) {
        return getTechnique(name.section(':', 0, 0)).canUseInput(RequiredInput::Change);
    });
    const auto changes = isSelectedOnly || (usesChange && project->results.baseline &&
                                            !isArchivedWithoutSources(project->directory))
                             ? std::make_shared<const Changes>(selectTests(
                                   *project, invocation.getValue("--base"), invocation.context))
                             : nullptr;
    const FaultSource faultSource = invocation.hasOption("--failures")  ? FaultSource::Failures
                                    : invocation.hasOption("--mutants") ? FaultSource::Mutants
                                                                        : FaultSource::Automatic;
    return buildArena(project, changes,
                      {.selectedOnly = isSelectedOnly, .faultSource = faultSource, .seed = seed});
}

void requireFaults(const Arena &arena)
{
    if (arena.faults->empty() && !arena.project->results.importedFaults)
        throw Error(Tr::tr("There are no faults to score against. Run “faultline mutate” or "
                           "“faultline collect --faulty”, or give --faults FILE."));
}

std::vector<Option> createParameterOptions()
{
    std::vector<Option> options;
    for (const Technique &technique : getTechniques()) {
        for (const Parameter &parameter : technique.parameters) {
            Option option{"--" + parameter.id,
                          parameter.isWeight() ? "0-100" : parameter.id.toUpper(),
                          parameter.isWeight()
                              ? Tr::tr("%1: its weight in auto; 50 by default").arg(parameter.title)
                              : parameter.title};
            for (const Parameter::Choice &choice : parameter.choices)
                option.choices << choice.id;
            if (!std::ranges::contains(options, option.name, &Option::name))
                options.push_back(option);
        }
    }
    return options;
}

Arguments parseTechniqueArguments(const Invocation &invocation)
{
    Arguments arguments;
    for (const Option &option : createParameterOptions()) {
        if (invocation.hasOption(option.name))
            arguments[option.name.sliced(2)] = invocation.getValue(option.name);
    }
    return arguments;
}

Project loadCollectedProject()
{
    Project project = loadProject(".");
    if (!project.results.baseline)
        throw Error(Tr::tr("Nothing has been collected here yet. Run “faultline collect” first."));
    return project;
}

} // namespace faultline::cli
