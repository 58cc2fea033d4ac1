// Drives the main window and measures how long the GUI thread is blocked.

#include "benchmarks/Benchmark.h"
#include "benchmarks/LargeProject.h"

#include "charts/CurvePlot.h"
#include "graph/GraphView.h"
#include "window/MainWindow.h"

#include "core/Random.h"
#include "core/TemporaryDirectory.h"
#include "store/UserDataFiles.h"

#include <QTest>
#include <QtWidgets>

namespace faultline::benchmark {

namespace {

struct ActionMeasurement
{
    Cost cost;
    double maxStallSeconds = 0;
};

// Calls `startAction` and processes events until `isDone` returns true or, by default, no
// computation is running. Does not wait for background saves.
ActionMeasurement measureAction(ui::TaskRunner &taskRunner,
                                const std::function<void()> &startAction,
                                const std::function<bool()> &isDone = {})
{
    takePeakMegabytes();
    QElapsedTimer timer;
    timer.start();
    qint64 maxStallNanoseconds = 0;
    const auto runTimedStep = [&](const std::function<void()> &step) {
        const qint64 startNanoseconds = timer.nsecsElapsed();
        step();
        maxStallNanoseconds =
            std::max(maxStallNanoseconds, timer.nsecsElapsed() - startNanoseconds);
    };
    runTimedStep(startAction);
    for (int idlePollCount = 0; idlePollCount < 3;
         idlePollCount = (isDone ? isDone() : !taskRunner.isComputing()) ? idlePollCount + 1 : 0) {
        runTimedStep([] { QApplication::processEvents(); });
        QThread::usleep(200);
    }
    return {{double(timer.nsecsElapsed()) / 1e9, takePeakMegabytes()},
            double(maxStallNanoseconds) / 1e9};
}

using ActionMeasurements = std::vector<std::pair<QString, ActionMeasurement>>;

ActionMeasurements measureCodeActions(const QString &directory)
{
    ui::MainWindow window;
    window.show();
    ui::Session &session = window.getSession();
    ui::TaskRunner &taskRunner = session.getTaskRunner();
    measureAction(taskRunner, [] {});
    ActionMeasurements measurements;
    const auto openProject = [&] {
        window.openProject(directory);
        window.showPage("tests");
    };
    measurements.emplace_back(
        "open, to the table of tests",
        measureAction(taskRunner, openProject, [&] { return !session.getDocument().isOpening(); }));
    measurements.emplace_back("then graphs and the selection", measureAction(taskRunner, [] {}));
    for (const char *page : {"overview", "program", "changes", "runs", "mutants", "risk",
                             "requirements", "dependencies", "compare", "lessons"})
        measurements.emplace_back(QString("page: %1").arg(page),
                                  measureAction(taskRunner, [&] { window.showPage(page); }));

    openProject();
    measureAction(taskRunner, [] {}, [&] { return !session.getDocument().isOpening(); });
    window.showPage("compare");
    QTest::qWait(100);
    measurements.emplace_back("Stop",
                              measureAction(taskRunner, [&] { taskRunner.stopAllTasks(); }));
    return measurements;
}

ActionMeasurements measurePlanActions(size_t testCount)
{
    QStringList tests;
    for (size_t test = 0; test < testCount; ++test)
        tests << QString("T%1").arg(test);
    const TemporaryDirectory directory;
    saveUserData(directory.getPath(), {}, generateLargePlan(tests));
    ui::MainWindow window;
    window.show();
    ui::TaskRunner &taskRunner = window.getSession().getTaskRunner();
    ActionMeasurements measurements{
        {"open a plan with 60,000 answers",
         measureAction(taskRunner, [&] { window.openProject(directory.getPath()); })}};
    const auto measureKeyPress = [&](const char *title, const char *page, const char *widget,
                                     Qt::Key key) {
        measureAction(taskRunner, [&] { window.showPage(page); });
        const int undoIndex = window.getSession().getDocument().getUndoStack().index();
        measurements.emplace_back(title, measureAction(taskRunner, [&] {
                                      QTest::keyClick(window.findChild<QWidget *>(widget), key);
                                  }));
        if (window.getSession().getDocument().getUndoStack().index() == undoIndex)
            throw Error(QString("%1 added no undo command").arg(title));
        taskRunner.waitForSaves();
    };
    measureKeyPress("an answer", "risk", "questionnaire", Qt::Key_1);
    measureKeyPress("a weight slider", "requirements", "weight0", Qt::Key_Right);
    return measurements;
}

void printMeasurements(const ActionMeasurements &baseMeasurements,
                       const ActionMeasurements &scaledMeasurements)
{
    for (size_t index = 0; index < baseMeasurements.size(); ++index)
        printRow(baseMeasurements[index].first, baseMeasurements[index].second.cost,
                 scaledMeasurements[index].second.cost,
                 QString("longest stall %1 and %2 ms")
                     .arg(qRound(baseMeasurements[index].second.maxStallSeconds * 1000))
                     .arg(qRound(scaledMeasurements[index].second.maxStallSeconds * 1000)));
}

Cost measureCurveRedraw(size_t testCount)
{
    Random random(1);
    auto faults = std::make_shared<TestMatrix>();
    for (Index test = 0; test < testCount; ++test) {
        faults->tests << QString::number(test);
        faults->entries.appendRow(
            Indices{random.generateIndex(testCount), random.generateIndex(testCount)});
    }
    faults->columns = faults->tests;
    faults->entries.ensureColumnCount(testCount);
    const auto project =
        std::make_shared<const Project>(QString(), Results{.importedFaults = faults}, UserData());
    const auto compareWithSeed = [&](std::uint64_t seed) {
        return compareOrders({project, project->getActiveTests(), FaultSource::Recorded, seed},
                             {.orders = {{"random", {}}}, .showsBand = false}, nullptr, {});
    };
    Comparison comparison = compareWithSeed(1);
    for (int seed = 2; seed <= 12; ++seed)
        comparison.scoredOrderings.push_back(compareWithSeed(seed).scoredOrderings.front());
    ui::CurvePlot plot;
    plot.resize(900, 600);
    plot.show();
    plot.setComparison(std::make_shared<const Comparison>(std::move(comparison)), 0);
    QApplication::processEvents();
    return measureCost([&] { plot.replot(QCustomPlot::rpImmediateRefresh); });
}

Cost measureGraphPanning(int blockCount)
{
    QByteArray source = "int f(int a)\n{\n";
    for (int block = 0; block < blockCount; block += 2)
        source += "if (a > " + QByteArray::number(block) + ")\n a = g(a);\n";
    const auto file = std::make_shared<const ProgramFile>(analyseFile("a.c", source + "}\n"));
    ui::TaskRunner taskRunner;
    ui::GraphView view(taskRunner);
    view.resize(900, 600);
    view.show();
    measureAction(taskRunner, [&] { view.setGraph({file, &file->functions.front()}); });
    if (!view.getDrawing())
        throw Error("The graph was not laid out");
    view.multiplyZoom(0.5);
    int frame = 0;
    return measureCost([&] {
        QTest::keyClick(&view, ++frame / 20 % 2 == 0 ? Qt::Key_Down : Qt::Key_Up);
        view.repaint();
    });
}

} // namespace

void benchmarkWindow(const ProjectDirectories &directories)
{
    printHeading("The window, until all is painted");
    const ActionMeasurements codeMeasurements = measureCodeActions(directories[0]);
    const ActionMeasurements planMeasurements = measurePlanActions(testCounts[0]);
    printMeasurements(codeMeasurements, measureCodeActions(directories[1]));
    printMeasurements(planMeasurements, measurePlanActions(testCounts[1]));
}

void benchmarkDrawing()
{
    printHeading("One frame");
    printRow("twelve curves", measureCurveRedraw(testCounts[0]), measureCurveRedraw(testCounts[1]));
    printRow("panning 200 and 2,000 blocks", measureGraphPanning(200), measureGraphPanning(2000));
}

} // namespace faultline::benchmark
