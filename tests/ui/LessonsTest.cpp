#include "Driver.h"

#include "charts/ChartExport.h"

#include "core/Files.h"
#include "prioritization/Registry.h"
#include "workflow/project/Examples.h"
#include "workflow/sharing/ProjectArchive.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;

namespace {

void openLesson(Driver &driver, const QString &example)
{
    driver.window.openExample(example);
    driver.waitUntilIdle();
    driver.openPage("Lessons");
}

} // namespace

class LessonsTest : public QObject
{
    Q_OBJECT

private slots:
    void playsEveryLessonToCompletion()
    {
        Driver driver;
        for (const Example &example : getExamples()) {
            if (example.lesson.isEmpty())
                continue;
            openLesson(driver, example.name);
            QCOMPARE(driver.findWidget<QComboBox>("subject")->currentData(), example.lesson);
            const int stepCount = driver.findWidget<QSlider>("step")->maximum();
            QVERIFY2(stepCount >= 2, qPrintable(example.name));
            for (int step = 1; step <= stepCount; ++step) {
                driver.clickWidget(driver.findWidget<QPushButton>("forward"));
                VERIFY_CONTAINS(driver.getLabelText("sentence"),
                                QString("%1/%2 ").arg(step).arg(stepCount));
            }
        }
    }

    void fillsFormulaAndScoresCustomOrder()
    {
        Driver driver;
        openLesson(driver, "apfd-matrix");
        driver.clickWidget(driver.findWidget<QPushButton>("forward"));
        QCOMPARE(driver.getLabelText("formula"), "APFD = 1 − (7·1 + ?) / (5·10) + 1 / (2·5)");
        driver.clickWidget(driver.findWidget<QPushButton>("forward"));
        QCOMPARE(driver.getLabelText("formula"),
                 "APFD = 1 − (7·1 + 3·2) / (5·10) + 1 / (2·5) = 84.0%");
        driver.clickWidget(driver.findWidget<QPushButton>("back"));
        VERIFY_CONTAINS(driver.getLabelText("sentence"), "1/5");
        driver.typeText(driver.findWidget<QLineEdit>("ownOrder"), "edcba\n");
        driver.openPage("Compare");
        VERIFY_CONTAINS(driver.getColumnText("ranking", "APFD"), "64.0%");
    }

    void updatesScratchpadAndReopensItFromArchive()
    {
        Driver driver;
        driver.openPage("Lessons");
        driver.findWidget<QTabWidget>("lessonTabs")->setCurrentIndex(1);
        driver.waitUntilIdle();
        driver.clickWidget(driver.findWidget<QPushButton>("addBasis"));
        QCOMPARE(driver.getLabelText("padStatus"), "Run 1 of 3 tests");
        auto *editor = driver.findWidget<QPlainTextEdit>("newText");
        QVERIFY(editor->find("count = 0"));
        driver.typeText(editor, "count = 1");
        QCOMPARE(driver.getLabelText("padStatus"), "Run 3 of 3 tests");

        const TestDirectory directory;
        ui::Session &session = driver.window.getSession();
        writeProjectArchive(session.getDocument().getProject(), nullptr,
                            {.scratchpad = session.getViewState().getScratchpad()},
                            directory.getPath("a.faultline"), {});
        Driver studentDriver;
        studentDriver.window.openProject(directory.getPath("a.faultline"));
        studentDriver.waitUntilIdle();
        QCOMPARE(studentDriver.getLabelText("padStatus"), "Run 3 of 3 tests");
    }

    void showsCoverageWithinBudget()
    {
        Driver driver;
        driver.window.openExample("scheduler");
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getColumnText("shares", "They cover", ","), "Changed code,All code");
        driver.pressKey(driver.findWidget<QSlider>("budgetSlider"), Qt::Key_Home);
        QVERIFY(driver.getColumnText("shares", "Share").startsWith("0.0% 0.0%"));
        driver.pressKey(driver.findWidget<QSlider>("budgetSlider"), Qt::Key_End);
        QVERIFY(driver.getColumnText("shares", "Share").endsWith("100.0%"));
    }

    void exportsChartInThreeFormats()
    {
        const TestDirectory directory;
        Driver driver;
        driver.window.openExample("apfd-matrix");
        driver.waitUntilIdle();
        auto *chart = static_cast<QWidget *>(ui::findExportAction(&driver.window)->parent());
        for (const char *name : {"a.png", "a.svg", "a.csv"})
            ui::exportChart(chart, directory.getPath(name));
        QCOMPARE(QImage(directory.getPath("a.png")).size(), chart->size() * 2);
        VERIFY_CONTAINS(QString(readFile(directory.getPath("a.svg"))), "<path");
        VERIFY_CONTAINS(QString(readFile(directory.getPath("a.csv"))), "Optimal");
    }

    void escapesNamesInLabelsAndToolTips()
    {
        const TestDirectory directory{
            {"faultline/format", "1\n"},
            {"faultline/tests.csv", "test\n<script>alert(1)</script>\n=1+1\n"}};
        Driver driver;
        driver.openProject(directory);
        int matchingCellCount = 0;
        for (const char *page : {"Overview", "Tests", "Risk", "Dependencies", "Compare"}) {
            driver.openPage(page);
            for (const QTableView *table : driver.window.findChildren<QTableView *>()) {
                const QAbstractItemModel *model = table->model();
                for (int cell = 0; cell < model->rowCount() * model->columnCount(); ++cell) {
                    const QModelIndex index =
                        model->index(cell / model->columnCount(), cell % model->columnCount());
                    matchingCellCount += index.data().toString().contains("<script>") ? 1 : 0;
                    QVERIFY(!index.data(Qt::ToolTipRole).toString().contains("<script>"));
                }
            }
            for (const QLabel *label : driver.window.findChildren<QLabel *>())
                QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains("<script"));
        }
        QVERIFY(matchingCellCount >= 2);
    }
};

FAULTLINE_TEST(LessonsTest);
#include "LessonsTest.moc"
