#include "input/Inputs.h"
#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/execution/Slicing.h"

#include <QDir>

namespace faultline::cli {

namespace {

using Criterion = slicing::Criterion;

Criterion parseCriterion(const Invocation &invocation)
{
    if (!invocation.hasOption("--at") && !invocation.hasOption("--variable"))
        return {};
    const QString location = invocation.getValue("--at");
    const int line = location.section(':', -1).toInt();
    if (line <= 0 || !location.contains(':'))
        throw UsageError(Tr::tr("--at has to be a file and a line, such as src/parse.c:120."));
    return {QDir().relativeFilePath(QDir::cleanPath(location.section(':', 0, -2))), line,
            invocation.getValue("--variable").toStdString()};
}

ResultTable buildSliceSizeTable(const Slices &slices)
{
    ResultTable table{{{"id", Tr::tr("Test")}}, {}};
    for (const SliceKind kind : allSliceKinds)
        table.columns.push_back({getSliceKindId(kind), getSliceKindTitle(kind), ValueKind::Count});
    for (qsizetype test = 0; test < slices.tests.size(); ++test) {
        QVariantList &row = table.rows.emplace_back(QVariantList{slices.tests[test]});
        for (const SliceKind kind : allSliceKinds)
            row << (slices.isTraced || kind == SliceKind::Execution
                        ? QVariant(qint64(slices.getMatrix(kind).getRow(test).size()))
                        : QVariant());
    }
    return table;
}

ResultTable buildStatementTable(const Slices &slices, const Program &program)
{
    std::vector<StatementRef> statements;
    for (const auto &[path, file] : program) {
        for (const FlowGraph &graph : file->functions)
            statements.append_range(listStatements(graph));
    }
    ResultTable table{{{"test", Tr::tr("Test")},
                       {"file", Tr::tr("File")},
                       {"line", Tr::tr("Line"), ValueKind::Count},
                       {"slice", Tr::tr("Narrowest slice")},
                       {"code", Tr::tr("Code")}},
                      {}};
    for (const QString &test : slices.tests) {
        const QHash<Hash, SliceKind> kinds = slices.getSliceKinds(test);
        for (const StatementRef &statementRef : statements) {
            if (kinds.contains(statementRef.key))
                table.rows.push_back({test, statementRef.graph->file,
                                      statementRef.statement->firstLine,
                                      getSliceKindId(kinds[statementRef.key]),
                                      toQString(statementRef.statement->text)});
        }
    }
    return table;
}

ExitStatus executeCommand(const Invocation &invocation)
{
    const SliceResult result =
        sliceTests(".",
                   {invocation.optionValues.value("--test"), parseCriterion(invocation),
                    invocation.hasOption("--execution")},
                   invocation.context);
    if (invocation.hasOption("--test"))
        printTable(invocation, buildStatementTable(result.slices, result.current.program),
                   "statements");
    else
        printTable(invocation, buildSliceSizeTable(result.slices), "tests");
    for (const QString &note : result.current.notes)
        printNote(note);
    return Success;
}

} // namespace

CommandSpec createSliceCommand()
{
    return {"slice",
            Tr::tr("Find the statements that bear on each test's output and assertions"),
            {{"--test", "ID", Tr::tr("List the statements of these tests"), Option::Arity::Many},
             {"--at", "FILE:LINE", Tr::tr("Slice for this line instead of the output")},
             {"--variable", "NAME", Tr::tr("Slice for this variable on that line")},
             createFlag("--execution", Tr::tr("Execution slices only, which need no trace")),
             createFormatOption()},
            executeCommand};
}

} // namespace faultline::cli
