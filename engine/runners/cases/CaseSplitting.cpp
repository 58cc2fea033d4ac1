#include "runners/cases/CaseSplitting.h"

#include "core/Tr.h"
#include "runners/cases/Frameworks.h"

#include <QDir>

namespace faultline {

namespace {

// Returns the test framework of `program`, or nullptr if none is detected or `program` is not an
// ELF file in the workspace. Other programs must not be invoked with listing options.
const Framework *detectFramework(const QString &program, const Workspace &workspace)
{
    QFile file(program);
    if (!program.startsWith(workspace.getRootDirectory()) || !file.open(QIODevice::ReadOnly) ||
        file.peek(4) != "\177ELF")
        return nullptr;
    const QByteArrayView bytes(file.map(0, file.size()), file.size());
    for (const Framework &framework : getFrameworks()) {
        // A mangled symbol continues with its parameter types; a string literal of the prefix ends
        // with a null byte.
        for (qsizetype offset = 0;
             bytes.data() && (offset = bytes.indexOf(framework.symbolPrefix, offset)) >= 0;) {
            offset += framework.symbolPrefix.size();
            if (offset < bytes.size() && bytes[offset] != '\0')
                return &framework;
        }
    }
    return nullptr;
}

TestCommand createCaseCommand(const std::shared_ptr<const TestCommand> &parentTest,
                              const TestCaseCommand &listedCase, const Framework &framework)
{
    TestCommand test = *parentTest;
    test.id = listedCase.id;
    test.command.arguments = listedCase.arguments;
    test.parentTest = parentTest;
    test.evaluateResult = [evaluateResult = parentTest->evaluateResult,
                           parseOutcome =
                               framework.parseOutcome](const ProcessResult &processResult) {
        const TestStatus status = evaluateResult(processResult);
        const Outcome outcome = status.outcome == Outcome::Passed
                                    ? parseOutcome(QString::fromUtf8(processResult.output))
                                    : status.outcome;
        return outcome == Outcome::NotRun
                   ? TestStatus{Outcome::Error,
                                Tr::tr(
                                    "the test program succeeded without completing this test case")}
                   : TestStatus{outcome, status.message};
    };
    return test;
}

void remapDependencies(std::vector<TestCommand> &tests,
                       const QHash<QString, QStringList> &caseIdsByTest)
{
    for (TestCommand &test : tests) {
        for (QStringList *ids : {&test.prerequisites, &test.runsAfter}) {
            QStringList remappedIds;
            for (const QString &id : std::as_const(*ids))
                remappedIds << caseIdsByTest.value(id, {id});
            *ids = remappedIds;
        }
    }
}

} // namespace

std::vector<TestCommand> splitIntoCases(const std::vector<TestCommand> &tests,
                                        const Workspace &workspace, const TaskContext &context)
{
    std::vector<TestCommand> result;
    QHash<QString, const Framework *> frameworkByProgram;
    QHash<QString, QStringList> caseIdsByTest;
    QSet<QString> ids;
    for (const TestCommand &test : tests)
        ids << test.id;
    for (const TestCommand &test : tests) {
        context.reportProgress(Tr::tr("Listing the tests"));
        const QString program = workspace.getLayout().toHostPath(test.command.arguments.value(0));
        if (!frameworkByProgram.contains(program))
            frameworkByProgram[program] = detectFramework(program, workspace);
        const Framework *framework =
            test.isSplittable && !test.presetStatus ? frameworkByProgram[program] : nullptr;
        const auto queryProgram = [&](const QStringList &extraArguments) -> std::optional<QString> {
            Command command = test.command;
            command.arguments << extraArguments;
            command.mergesErrors = false;
            command.timeoutSeconds = 60;
            // The coverage of the listing is discarded, since every test case executes the same
            // code.
            command.environment.insert("GCOV_PREFIX",
                                       workspace.getRootDirectory() + "/data/listing");
            const ProcessResult processResult = runProcess(command, context);
            // The exit status is ignored, because Catch2 sets it to the number of test cases.
            return processResult.exitKind == ProcessResult::ExitKind::Exited
                       ? std::optional(QString::fromUtf8(processResult.output))
                       : std::nullopt;
        };
        const std::vector<TestCaseCommand> cases =
            framework ? framework->listCases(test.command.arguments, queryProgram)
                      : std::vector<TestCaseCommand>();
        if (cases.empty())
            result.push_back(test);
        const auto parentTest = std::make_shared<const TestCommand>(test);
        for (const TestCaseCommand &listedCase : cases) {
            TestCommand &addedCase =
                result.emplace_back(createCaseCommand(parentTest, listedCase, *framework));
            // IDs can collide if one source file is compiled into two programs.
            while (ids.contains(addedCase.id) &&
                   !(addedCase.id == test.id && !caseIdsByTest[test.id].contains(test.id)))
                addedCase.id = test.id + '/' + addedCase.id;
            ids << addedCase.id;
            caseIdsByTest[test.id] << addedCase.id;
        }
    }
    remapDependencies(result, caseIdsByTest);
    return result;
}

} // namespace faultline
