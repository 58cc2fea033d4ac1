#include "runners/Tracing.h"

#include "core/Tr.h"
#include "runners/RunnerRegistry.h"
#include "runners/process/Scheduler.h"

#include <QStandardPaths>

namespace faultline::slicing {

namespace {

// KernelAddressSanitizer calls a hook on each memory access and links no runtime library. Unlike
// the coverage hooks, it also compiles a struct copy to a function call.
Instrumentation createTraceInstrumentation(const Workspace &workspace)
{
    QStringList suffixes{""};
    for (int majorVersion = 25; majorVersion >= 14; --majorVersion)
        suffixes << QString("-%1").arg(majorVersion);
    const auto suffix = std::ranges::find_if(suffixes, [](const QString &candidateSuffix) {
        return !QStandardPaths::findExecutable("clang" + candidateSuffix).isEmpty();
    });
    if (suffix == suffixes.end())
        throw Error(Tr::tr("%1 is not installed. On Debian: apt install %2").arg("Clang", "clang"));
    QString flags = "-g -gcolumn-info -fno-omit-frame-pointer -finstrument-functions -fno-builtin "
                    "-D_GLIBCXX_ASSERTIONS -fsanitize=kernel-address";
    for (const char *option : {"instrumentation-with-call-threshold=0", "opt=0", "stack=0",
                               "globals=0", "skip-promotable-allocas=0", "use-stack-safety=0"})
        flags += QString(" -mllvm -asan-") + option;
    return {flags,
            "-Qunused-arguments '" + workspace.installTool("trace.so").replace('\'', "'\\''") +
                '\'',
            "clang" + *suffix, "clang++" + *suffix};
}

} // namespace

std::vector<TestTrace> traceTests(const Config &config, Workspace &workspace,
                                  const Program &program, const Suite &suite, IndexSpan tests,
                                  size_t jobCount, const Criterion &criterion,
                                  const TaskContext &context)
{
    workspace.setInstrumentation(createTraceInstrumentation(workspace));
    const std::vector<TestCommand> commands =
        getRunnerDescriptor(config).buildTestCommands(config, workspace, context);
    QHash<QString, Index> commandIndexById;
    for (Index index = 0; index < commands.size(); ++index)
        commandIndexById[commands[index].id] = index;
    Indices order;
    for (const Index test : tests) {
        if (commandIndexById.contains(suite[test].id) &&
            !commands[commandIndexById[suite[test].id]].presetStatus)
            order.push_back(commandIndexById[suite[test].id]);
    }
    addCleanupTests(commands, order);

    SourceMap sourceMap(program, workspace.getLayout());
    std::vector<TestTrace> traces(suite.size());
    std::atomic<size_t> finishedCount = 0;
    scheduleTests(commands, order, jobCount, [&](size_t index, size_t workerIndex) {
        context.reportProgress(Tr::tr("Tracing tests"), finishedCount++, order.size());
        const std::optional<Index> test = suite.findTest(commands[index].id);
        Slicer slicer(sourceMap, criterion);
        Command command = commands[index].command;
        command.timeoutSeconds = 120 + 1000 * (test ? suite[*test].duration.value_or(1) : 1);
        command.sidePipe = workspace.getRootDirectory() + "/trace-" + QString::number(workerIndex);
        command.onSidePipe = [&](const QByteArray &bytes) { slicer.readTrace(bytes); };
        command.environment.insert("FAULTLINE_TRACE", command.sidePipe);
        const ProcessResult processResult = runProcess(command, context);
        if (test)
            traces[*test] = {slicer.finishSlice(), slicer.hasReachedCriterion(),
                             processResult.exitKind == ProcessResult::ExitKind::Exited &&
                                 !isFailure(commands[index].evaluateResult(processResult).outcome)};
    });
    return traces;
}

} // namespace faultline::slicing
