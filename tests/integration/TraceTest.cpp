#include "support/RandomProgram.h"
#include "support/Testing.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/cfg/Program.h"
#include "core/Files.h"
#include "core/Process.h"
#include "coverage/gcov/GcovFiles.h"
#include "workflow/execution/Run.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace faultline;
using namespace faultline::testing;

namespace {

constexpr int functionCount = 150;
constexpr int testCount = 12;

// The generated program prints one line per function, with the values that its conditions evaluated
// to.
constexpr const char *harness = R"(#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#define ALWAYS 1
#define REPEAT(n) do { for (int i = 0; i < 2; i++) count += n; } while (0)
#define MAYBE(n) do { if (count % 2) use(n); } while (0)
#define NOTHING(n)
#define for_each(item) for (int item = 0; d(); item++)
int count, left, one = 1, zero = 0;
int use(int n) { return count += n; }
void keep(int *place) { *place = count; }
void work(void) { count++; }
int draw(int limit) { int value = left-- > 0 ? rand() % limit : 0; printf("%d ", value); return value; }
int d(void) { return draw(2); }
int s(void) { return draw(5); }
)";

QByteArray generateRandomProgram(Index lineJoinPercent)
{
    Random random(qEnvironmentVariableIntValue("FAULTLINE_TEST_SEED") + lineJoinPercent);
    QByteArray source = harness;
    QByteArray calls;
    for (int index = 0; index < functionCount; ++index) {
        const QByteArray name = "f" + QByteArray::number(index);
        source += generateRandomFunction(name, random, lineJoinPercent);
        calls += "left = 12; " + name + "(); puts(\"\");\n";
    }
    return source + "int main(int argc, char **argv) {\nsrand(atoi(argv[argc - 1]));\n" + calls +
           "}\n";
}

std::vector<int> parseIntegers(const QByteArray &line)
{
    std::vector<int> numbers;
    for (const QString &token : QString(line).split(' ', Qt::SkipEmptyParts))
        numbers.push_back(token.toInt());
    return numbers;
}

} // namespace

class TraceTest : public QObject
{
    Q_OBJECT

private slots:
    void boundsExecutedEdgesWithCoverageStates_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<int>("lineJoinPercent");
        QTest::addColumn<double>("minPrecision");
        QTest::newRow("a statement a line") << "gcc" << 0 << 0.9;
        QTest::newRow("some joined lines") << "gcc" << 35 << 0.7;
        QTest::newRow("mostly joined lines") << "gcc" << 80 << 0.4;
        QTest::newRow("Clang") << "clang-22" << 35 << 0.2;
    }

    // Every edge reported as executed was taken, and every taken edge is reported as at least
    // possibly executed.
    void boundsExecutedEdgesWithCoverageStates()
    {
        QFETCH(QString, compiler);
        QFETCH(int, lineJoinPercent);
        QFETCH(double, minPrecision);
        const QByteArray source = generateRandomProgram(lineJoinPercent);
        QString config = QString("build = '%1 -o program program.c'\n").arg(compiler);
        for (int test = 1; test <= testCount; ++test)
            config += QString("[[test]]\nid = %1\ncommand = './program %1 > out%1'\n").arg(test);
        const TestDirectory directory{{"program.c", source}, {"faultline.toml", config.toUtf8()}};
        const Project project = collectBaseline(directory.getPath(), {}, {}).project;
        const QString copyDirectory = Workspace(directory.getPath()).getSourceDirectory();
        const ProgramFile file = analyseFile("program.c", source);
        const QByteArrayList sourceLines = source.split('\n');

        double takenEdgeCount = 0;
        double possibleEdgeCount = 0;
        int falsePositiveCount = 0;
        for (Index test = 0; test < testCount; ++test) {
            const QByteArrayList lines =
                readFile(copyDirectory + QString("/out%1").arg(test + 1)).split('\n');
            for (int index = 0; index < functionCount; ++index) {
                const FlowGraph &graph = *file.findFunction(QString("f%1").arg(index));
                QCOMPARE(graph.info.note, "");
                const Indices path = simulatePath(graph, parseIntegers(lines[index]));
                const auto coverageStates =
                    GraphCoverage(graph, project.results.baseline->coverage).getEdgeStates(test);
                QCOMPARE(coverageStates.size(), graph.edges.size());
                for (Index edge = 0; edge < graph.edges.size(); ++edge) {
                    const Edge &currentEdge = graph.edges[edge];
                    const bool isTaken = std::ranges::contains(path, edge);
                    // If several case edges have the same target, the coverage of all is attributed
                    // to the first.
                    const bool isParallelEdgeTaken = std::ranges::any_of(path, [&](Index other) {
                        return graph.edges[other].from == currentEdge.from &&
                               graph.edges[other].to == currentEdge.to;
                    });
                    falsePositiveCount +=
                        coverageStates[edge] == CoverageState::Measured && !isParallelEdgeTaken ? 1
                                                                                                : 0;
                    if (isTaken && coverageStates[edge] == CoverageState::NotExecuted) {
                        const QByteArray text =
                            sourceLines
                                .mid(graph.info.firstLine - 1,
                                     graph.info.lastLine - graph.info.firstLine + 1)
                                .join('\n');
                        const int line =
                            graph.isBlock(currentEdge.from)
                                ? graph.blocks[currentEdge.from].lastLine - graph.info.firstLine + 1
                                : 0;
                        QFAIL(qPrintable(QString("%1 from line %2 was missed with values %3 in\n%4")
                                             .arg(graph.getEdgeName(edge), QString::number(line),
                                                  lines[index], text)));
                    }
                    takenEdgeCount += isTaken ? 1 : 0;
                    possibleEdgeCount += coverageStates[edge] == CoverageState::NotExecuted ? 0 : 1;
                }
            }
        }
        qInfo("precision %.3f", takenEdgeCount / possibleEdgeCount);
        QVERIFY(takenEdgeCount / possibleEdgeCount >= minPrecision);
        // Clang's counters attribute a few jumps to lines that were not executed.
        QVERIFY2(compiler == "gcc" ? falsePositiveCount == 0
                                   : falsePositiveCount < takenEdgeCount / 100,
                 QByteArray::number(falsePositiveCount));
    }

    void readsTheSameLinesAsGcov()
    {
        const TestDirectory directory{{"program.c", generateRandomProgram(0)}};
        const auto runCommand = [&](const QStringList &arguments) {
            Command command{.arguments = arguments, .workingDirectory = directory.getPath()};
            command.environment.remove("GCOV_PREFIX");
            command.environment.remove("GCOV_PREFIX_STRIP");
            return runTool(command, "gcc", {});
        };
        runCommand({"gcc", "--coverage", "-w", "-o", "program", "program.c"});
        runCommand({"./program", "1"});
        std::map<int, bool> expected;
        for (const QJsonValue line : QJsonDocument::fromJson(runCommand(
                 {"gcov", "--json-format", "--stdout", "program.gcda"}))["files"][0]["lines"]
                                         .toArray())
            expected[line["line_number"].toInt()] |= line["count"].toDouble() > 0;

        const gcov::Counts counts = gcov::readCounts(directory.getPath("program.gcda"));
        std::map<int, bool> actual;
        for (const gcov::Function &function :
             gcov::readNotes(directory.getPath("program.gcno")).functions) {
            const std::vector<qint64> arcs =
                gcov::solveArcCounts(function, counts.countersByFunctionId.value(function.id));
            for (size_t arc = 0; arc < function.arcs.size(); ++arc) {
                for (const Index block : {function.arcs[arc].from, function.arcs[arc].to}) {
                    for (const gcov::LineLocation &location : function.blocks[block])
                        actual[location.line] |= !arcs.empty() && arcs[arc] > 0;
                }
            }
        }
        QVERIFY(expected.size() > 1000);
        // A label can start several compiler basic blocks, and gcov counts only some of them.
        const QByteArrayList lines = generateRandomProgram(0).split('\n');
        for (const auto &[line, wasExecuted] : expected)
            QVERIFY2(actual.at(line) == wasExecuted || lines[line - 1].endsWith(':'),
                     QByteArray::number(line));
        QCOMPARE(actual.size(), expected.size());

        const QByteArray notes = readFile(directory.getPath("program.gcno"));
        VERIFY_CONTAINS(captureError([&] {
                            gcov::readNotes(
                                directory.writeFile("cut.gcno", notes.left(notes.size() - 10)));
                        }),
                        "corrupt");
    }
};

FAULTLINE_TEST(TraceTest);
#include "TraceTest.moc"
