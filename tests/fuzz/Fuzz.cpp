// The libFuzzer targets; FAULTLINE_FUZZ selects one. Rejecting an input with an Error is correct.
// Any other exception or crash is a bug.

#include "analysis/cfg/BasisPaths.h"
#include "analysis/cfg/ControlDependence.h"
#include "analysis/diff/SnapshotDiff.h"
#include "core/Files.h"
#include "core/TemporaryDirectory.h"
#include "coverage/gcov/GcovFiles.h"
#include "languages/Language.h"
#include "mutation/MutationPoints.h"
#include "store/ConfigFile.h"
#include "workflow/exchange/Import.h"

using namespace faultline;

namespace {

void runIgnoringErrors(const std::function<void()> &work)
try {
    work();
} catch (const Error &) {
    return;
}

QString writeTemporaryFile(const QString &name, const QByteArray &bytes)
{
    static const TemporaryDirectory directory;
    writeScratchFile(directory.getPath(name), bytes);
    return directory.getPath(name);
}

// Analyzes `bytes` and diffs it against a copy with one eighth removed from the middle.
void fuzzSource(const QString &path, const QByteArray &bytes)
{
    const QByteArray shortenedSource =
        bytes.left(bytes.size() / 2) + bytes.mid(bytes.size() * 5 / 8);
    const SnapshotDiff diff =
        diffSnapshots({.files = {{path, {.hash = 1, .content = shortenedSource}}}},
                      {.files = {{path, {.hash = 2, .content = bytes}}}}, DiffScope::AllFiles, {});
    const ProgramFile &file = *diff.after.at(path);
    findLanguage(path)->tokenizeSource(path, toStringView(file.source));
    mutation::findMutationPoints(file);
    for (const FlowGraph &graph : file.functions) {
        computeBasisPaths(graph);
        const ControlDependence dependence(graph);
    }
}

void loadInputFiles(const InputFiles &files)
{
    static const Project emptyProject({}, {}, {});
    runIgnoringErrors([&] { mergeInputFiles(emptyProject, files).project.getPlanning(); });
}

void fuzzTables(const QByteArray &bytes)
{
    const QString path =
        writeTemporaryFile(bytes.startsWith("PK") ? "table.xlsx" : "table.csv", bytes);
    for (const TableKind &kind : getTableKinds())
        loadInputFiles({.tables = {{kind.id, path}}});
    loadInputFiles({.faults = path});
    loadInputFiles({.coverage = writeTemporaryFile("rows.txt", bytes)});
    runIgnoringErrors([&] { parseConfig(QString::fromUtf8(bytes), "faultline.toml"); });
}

void fuzzExternalReports(const QByteArray &bytes)
{
    const QString path = writeTemporaryFile("report", bytes);
    loadInputFiles({.coverage = path});
    loadInputFiles({.faults = path});
    loadInputFiles({.results = path});
}

void fuzzGcov(const QByteArray &bytes)
{
    const QString path = writeTemporaryFile("unit", bytes);
    runIgnoringErrors([&] { gcov::readCounts(path); });
    for (const gcov::Function &function : gcov::readNotes(path).functions)
        gcov::solveArcCounts(
            function,
            std::vector<qint64>(std::ranges::count(function.arcs, true, &gcov::Arc::isCounted), 3));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    static const QString target = qEnvironmentVariable("FAULTLINE_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    runIgnoringErrors([&] {
        if (target == "tables")
            fuzzTables(bytes);
        else if (target == "tools")
            fuzzExternalReports(bytes);
        else if (target == "gcov")
            fuzzGcov(bytes);
        else
            fuzzSource("input." + target, bytes);
    });
    return 0;
}
