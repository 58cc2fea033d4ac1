#include "Driver.h"

#include "charts/CurvePlot.h"
#include "graph/DependencyView.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;
using namespace faultline::ui;

namespace {

void makeProject(const TestDirectory &directory)
{
    importFiles(
        directory.getPath(),
        {.tables = {
             {"tests", directory.writeFile("t.csv", "test,requirements,description\na,R1,Pay by "
                                                    "card\nb,R2,Sign in\nc,R2,Sign out\n")},
             {"requirements",
              directory.writeFile("r.csv",
                                  "requirement,customer_priority,volatility,probability,impact,"
                                  "depends_on\nR1,10,1,10,1,R2\nR2,1,10,,,\nR3,1,1,,,\n")},
             {"defects", directory.writeFile("d.csv", "test,severity,release\nc,1,1\nb,1,2\n")}}});
}

QString getFirstDetectionPosition(Driver &driver, const QString &title)
{
    auto *plot = driver.findWidget<CurvePlot>();
    for (int graph = 0; graph < plot->graphCount(); ++graph) {
        if (plot->graph(graph)->name().startsWith(title))
            return QString::number(plot->graph(graph)->data()->at(1)->key);
    }
    return {};
}

} // namespace

class PlanningPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void supportsKeyboardAnswersUndoAndReopen()
    {
        const TestDirectory directory;
        makeProject(directory);
        {
            Driver driver;
            driver.openProject(directory);
            QCOMPARE(driver.getColumnText("exposures", "Test"), "c a b");
            QCOMPARE(getFirstDetectionPosition(driver, "Risk"), "2.5");
            driver.findWidget<TableView>("exposures")->setFocus();
            driver.pressKey(driver.findWidget<TableView>("exposures"), Qt::Key_Down);
            driver.pressKey(driver.findWidget<TableView>("exposures"), Qt::Key_Return);
            driver.typeText(driver.window.focusWidget(), "1");
            QCOMPARE(driver.getColumnText("exposures", "Test"), "c b a");
            QCOMPARE(getFirstDetectionPosition(driver, "Risk"), "1.5");
            driver.pressKey(&driver.window, Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(driver.getColumnText("exposures", "Test") +
                         getFirstDetectionPosition(driver, "Risk"),
                     "c a b2.5");
            driver.pressKey(&driver.window, Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(driver.getColumnText("exposures", "Test") +
                         getFirstDetectionPosition(driver, "Risk"),
                     "c b a1.5");
            driver.typeText(driver.window.focusWidget(), "23123");
            VERIFY_CONTAINS(driver.getLabelText("warnings"), "for 2 tests");
            QCOMPARE(driver.findWidget<TableView>("exposures")->getCurrentRow(), 0);
        }
        Driver driver;
        driver.openProject(directory);
        driver.clickCell("exposures", 2);
        QCOMPARE(driver.getColumnText("questionnaire", "Answer"), "1 2 3 1 2 3");

        driver.pressKey(driver.findWidget<TableView>("exposures"), Qt::Key_A, Qt::ControlModifier);
        driver.typeText(driver.findWidget<TableView>("questionnaire"), "111111");
        QCOMPARE(driver.getColumnText("exposures", "Cost"), "1 1 1");
        driver.findWidget<QTabWidget>()->setCurrentIndex(1);
        driver.findWidget<QTableWidget>("heatMap")->setCurrentCell(0, 0);
        QCOMPARE(driver.getColumnText("exposures", "Test"), "a");
    }

    void updatesPrioritiesWhenWeightsChange()
    {
        const TestDirectory directory;
        makeProject(directory);
        Driver driver;
        driver.openProject(directory);
        driver.openPage("Requirements");
        QCOMPARE(driver.getLabelText("untested"), "No test checks: R3");
        QCOMPARE(driver.getColumnText("priorities", "Test") +
                     getFirstDetectionPosition(driver, "Requirements"),
                 "b c a0.5");
        driver.pressKey(driver.findWidget<QSlider>("weight0"), Qt::Key_End);
        QCOMPARE(driver.getColumnText("priorities", "Test") +
                     getFirstDetectionPosition(driver, "Requirements"),
                 "a b c1.5");
    }

    void addsDraggedDependenciesAndRejectsCycles()
    {
        const TestDirectory directory;
        makeProject(directory);
        Driver driver;
        driver.openProject(directory);
        driver.openPage("Dependencies");
        driver.pressKey(driver.findWidget<TableView>("dependencyTests"), Qt::Key_A,
                        Qt::ControlModifier);
        auto *view = driver.findWidget<DependencyView>();
        const auto dragDependency = [&](Index from, Index to) {
            QTest::mousePress(view, Qt::LeftButton, {},
                              view->mapToWidget(view->getTestArea(from).center()).toPoint());
            QTest::mouseRelease(view, Qt::LeftButton, {},
                                view->mapToWidget(view->getTestArea(to).center()).toPoint());
            driver.waitUntilIdle();
        };
        dragDependency(1, 2);
        dragDependency(2, 1);
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "b → c → b");
        QCOMPARE(driver.getColumnText("links", "Test") +
                     driver.getColumnText("links", "Depends on"),
                 "cb");
        driver.findWidget<QTabWidget>()->setCurrentIndex(1);
        driver.clickCell("suggestions", 0);
        driver.clickWidget(driver.findWidget<QPushButton>("accept"));
        QCOMPARE(driver.getColumnText("dependencyTests", "Depends on", "|"), "b||b");
    }

    void updatesRiskAndCurveAfterManualRun()
    {
        const TestDirectory directory;
        makeProject(directory);
        Driver driver;
        driver.openProject(directory);
        driver.openPage("Tests");
        driver.findWidget<QTabWidget>()->setCurrentIndex(3);
        driver.waitUntilIdle();
        driver.clickWidget(driver.findWidget<QPushButton>("failed"));
        VERIFY_CONTAINS(driver.getLabelText("remaining"), "1 test marked, 28.6% of the risk left");
        driver.clickCell("runTable", 0, driver.getColumnIndex("runTable", "Defect"));
        driver.typeText(driver.findWidget<TableView>("runTable"), "BUG\n");
        QCOMPARE(getFirstDetectionPosition(driver, "Risk"), "0.5");

        driver.findWidget<QTabWidget>()->setCurrentIndex(4);
        driver.typeText(driver.findWidget<QLineEdit>("query"), "signing");
        driver.clickCell("hits", 0, driver.getColumnIndex("hits", "Relevant"));
        QCOMPARE(driver.getLabelText("searchScores"), "Precision 50.0%, recall 100.0%, F 66.7%");
    }

    void createsPlanFromSpreadsheet()
    {
        const TestDirectory directory{
            {"shop.csv", "ID;Title;Estimate\nC1;Pay by card;5m\nC2;Sign in;1m\nC3;Pay twice;2m\n"}};
        Driver driver;
        QTimer dialogTimer;
        QObject::connect(&dialogTimer, &QTimer::timeout, [&] {
            QWidget *dialog = QApplication::activeModalWidget();
            if (auto *name = dialog ? dialog->findChild<QLineEdit *>("fileNameEdit") : nullptr)
                name->setText(directory.getPath("shop.csv"));
            if (dialog)
                QMetaObject::invokeMethod(dialog, "accept");
        });
        dialogTimer.start(5);
        driver.clickWidget(driver.findWidget<QPushButton>("fromSpreadsheet"));
        QTRY_COMPARE(driver.window.getSession().getDocument().getProject()->suite.size(), 3U);
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("headline"), "Run 1 of 3 tests in 5 min");
        QVERIFY(QFile::exists(directory.getPath("shop plan/faultline/tests.csv")));

        // The search filter selects a subset of the tests, which persists while answers reorder the
        // rows.
        auto *table = driver.findWidget<TableView>("exposures");
        driver.typeText(table->parentWidget()->findChild<QLineEdit *>(), "Pay");
        driver.pressKey(table, Qt::Key_A, Qt::ControlModifier);
        driver.typeText(driver.findWidget<TableView>("questionnaire"), "11111");
        QCOMPARE(driver.getColumnText("exposures", "Test") + ' ' +
                     driver.getColumnText("exposures", "Cost"),
                 "C1 C3 1.67 1.67");
    }

    void previewsPastedTables()
    {
        const TestDirectory directory;
        makeProject(directory);
        Driver driver;
        driver.openProject(directory);
        QApplication::clipboard()->setText(
            "Issue key\tPriority\tLink\tAffects Version/s\nB-1\tP1\ta\t1\nB-2\tP4\tb\t1\n");
        driver.triggerAction("pasteTable", [](QWidget *dialog) {
            const auto selectComboItem = [&](const char *name, const QString &text) {
                auto *comboBox = dialog->findChild<QComboBox *>(name);
                comboBox->setCurrentText(text);
                emit comboBox->activated(comboBox->currentIndex());
            };
            selectComboItem("kind", "Defects");
            selectComboItem("column-test", "Link");
            QTest::qVerify(dialog->findChild<TableView *>("preview")->model()->index(1, 0).data() ==
                               "b",
                           "the preview shows the rows", "", __FILE__, __LINE__);
            dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->click();
        });
        QCOMPARE(driver.getColumnText("exposures", "Test") + ' ' +
                     driver.getColumnText("exposures", "P"),
                 "a b c 5 4 4");
    }
};

FAULTLINE_TEST(PlanningPagesTest);
#include "PlanningPagesTest.moc"
