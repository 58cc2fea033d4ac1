#include "input/Inputs.h"
#include "output/TestListOutput.h"

#include "core/Tr.h"
#include "workflow/execution/Slicing.h"
#include "workflow/selection/Changes.h"

namespace faultline::cli {

namespace {

ResultTable buildSelectionTable(const Changes &changes, std::initializer_list<TestClass> classes)
{
    ResultTable table{
        {{"id", Tr::tr("Test")}, {"class", Tr::tr("Class")}, {"reason", Tr::tr("Reason")}}, {}};
    SelectionReasons reasons;
    for (const TestClass testClass : classes) {
        for (const TestClassification &classification : changes.classifications) {
            if (classification.testClass != testClass)
                continue;
            table.rows.push_back({classification.test, getTestClassId(testClass),
                                  classification.reason.formatText()});
            reasons.push_back(classification.reason);
        }
    }
    appendReasonColumns(table, reasons);
    return table;
}

void printSliceSelection(const Invocation &invocation, const Project &project,
                         const Changes &changes)
{
    const SliceKind requestedKind =
        *std::ranges::find(allSliceKinds, invocation.getValue("--slice"), getSliceKindId);
    const std::vector<std::optional<SliceKind>> kinds = selectBySlice(project, changes.diff);
    ResultTable table{{{"id", Tr::tr("Test")}, {"reason", Tr::tr("Reason")}}, {}};
    for (Index test = 0; test < kinds.size(); ++test) {
        if (kinds[test] >= requestedKind)
            table.rows.push_back(
                {project.suite[test].id,
                 Tr::tr("%1 holds a changed statement").arg(getSliceKindTitle(*kinds[test]))});
    }
    printTestsToRun(invocation, table, {{"safe", false}});
    printNote(Tr::tr("Selection by slice is for comparison, and is not safe: it takes %1, and the "
                     "safe selection %n test(s).",
                     nullptr, int(changes.countTests(TestClass::Retestable)))
                  .arg(table.rows.size()));
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const Project project = loadCollectedProject();
    const Changes changes =
        invocation.hasOption("--run")
            ? loadRunChanges(".", qint64(parseUnsignedOption(invocation, "--run")),
                             invocation.context)
            : (invocation.hasOption("--no-build") ? selectTests : selectAndListTests)(
                  project, invocation.getValue("--base"), invocation.context);
    printWarnings(changes.diff.collectParseWarnings());
    if (invocation.hasOption("--slice")) {
        printSliceSelection(invocation, project, changes);
        return Success;
    }
    if (invocation.hasOption("--quick") && !changes.minimalCoveringSet.isEmpty()) {
        ResultTable table = buildSelectionTable(changes, {TestClass::Retestable});
        std::erase_if(table.rows, [&](const QVariantList &row) {
            return !changes.minimalCoveringSet.contains(row[0].toString());
        });
        printTestsToRun(invocation, table, {{"safe", false}});
    } else if (invocation.hasOption("--explain") && invocation.getFormat() != "json") {
        printTestsToRun(invocation,
                        buildSelectionTable(changes, {TestClass::Retestable, TestClass::Obsolete,
                                                      TestClass::Reusable}));
    } else if (invocation.getFormat() != "json") {
        printTestsToRun(invocation, buildSelectionTable(changes, {TestClass::Retestable}));
    } else {
        printTestsToRun(
            invocation, buildSelectionTable(changes, {TestClass::Retestable}),
            {{"reusable", buildSelectionTable(changes, {TestClass::Reusable}).toJson()},
             {"obsolete", buildSelectionTable(changes, {TestClass::Obsolete}).toJson()},
             {"unplaced", QJsonArray::fromStringList(formatReasons(changes.retestAllReasons))},
             {"quick", QJsonArray::fromStringList(changes.minimalCoveringSet)}});
    }
    if (!changes.retestAllReasons.empty())
        printNote(changes.formatRetestAllNote());
    if (changes.mayHaveUnlistedTests)
        printNote(Tr::tr("The runner was not asked, so there may be more new tests than these."));
    if (!changes.minimalCoveringSet.isEmpty())
        printNote(
            changes.formatMinimalCoveringSetNote() +
            (invocation.hasOption("--quick") ? QString() : ' ' + Tr::tr("--quick lists them.")));
    printNote(changes.formatSummary(project.suite) + '.');
    return Success;
}

} // namespace

CommandSpec createSelectCommand()
{
    return {"select",
            Tr::tr("List the tests that the change since the baseline can affect"),
            {{"--base", "REV", Tr::tr("Take the change since this git revision instead")},
             createFlag("--explain", Tr::tr("Give every test's class and reason")),
             createFlag(
                 "--quick",
                 Tr::tr("If nearly all are selected, list a few that cover the change; not safe")),
             {"--slice",
              "KIND",
              Tr::tr("For comparison, select by this kind of slice; not safe"),
              Option::Arity::One,
              {"execution", "relevant", "dynamic"}},
             createFlag("--no-build", Tr::tr("Never build or load the tests to find new ones")),
             {"--run", "N", Tr::tr("Show what this past run selected")},
             createTestListFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
