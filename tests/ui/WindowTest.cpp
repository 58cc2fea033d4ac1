#include "Driver.h"

#include "charts/CurvePlot.h"
#include "graph/GraphView.h"

#include "core/Files.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;
using namespace faultline::ui;

namespace {

void chooseFile(QWidget *dialog, const QString &path)
{
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    QMetaObject::invokeMethod(dialog, "accept");
}

void acceptMessageBox(QWidget *messageBox)
{
    qobject_cast<QMessageBox *>(messageBox)->button(QMessageBox::Ok)->click();
}

void clickBlock(Driver &driver, GraphView *view, Index block)
{
    view->fitContent();
    QTest::mouseClick(view, Qt::LeftButton, {},
                      view->mapToWidget(view->getDrawing()->getNodeArea(block).center()).toPoint());
    driver.waitUntilIdle();
}

void moveMouse(QWidget *widget, QPoint point, Qt::MouseButtons buttons)
{
    QMouseEvent moveEvent(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton,
                          buttons, {});
    QApplication::sendEvent(widget, &moveEvent);
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void preservesStateAfterSaveAndReopen()
    {
        const TestDirectory saveDirectory;
        QString customOrderScore;
        {
            Driver driver;
            driver.clickWidget(driver.findWidget<QPushButton>("guessing-game"));
            VERIFY_CONTAINS(driver.getLabelText("headline"), "Run 3 of 3 tests");
            QCOMPARE(driver.getColumnText("mapping", "Change"),
                     "modified" + QString(" unchanged").repeated(8));
            QCOMPARE(driver.getColumnText("mapping", "Tests that ran the old block", "|"),
                     "1 2 3|1 2 3|1 2 3|2 3|2|3|1 2 3|1 2 3|1 2 3");
            QCOMPARE(driver.getColumnText("verdicts", "Test"), "1 2 3");
            clickBlock(driver, driver.findWidget<GraphView>("oldGraph"), 4);
            QCOMPARE(driver.findWidget<GraphView>("newGraph")->getOverlay().selectedBlocks,
                     Indices{4});
            driver.clickCell("verdicts", 0);
            QCOMPARE(
                std::ranges::count(
                    driver.findWidget<GraphView>("oldGraph")->getOverlay().highlightedEdges, true),
                7);

            driver.openPage("Compare");
            driver.toggleTechnique("Auto");
            const int curveCount = driver.findWidget<CurvePlot>()->graphCount();
            driver.toggleTechnique("Reverse");
            QCOMPARE(driver.findWidget<CurvePlot>()->graphCount(), curveCount + 1);
            QCOMPARE(driver.getColumnText("order", "Test"), "2 3 1");
            driver.clickCell("order", 2);
            driver.pressKey(driver.findWidget<TableView>("order"), Qt::Key_Up, Qt::AltModifier);
            QCOMPARE(driver.getColumnText("order", "Test"), "2 1 3");
            VERIFY_CONTAINS(driver.getColumnText("ranking", "Order"), "Your order");
            customOrderScore = driver.getColumnText("ranking", "APFD");

            driver.openPage("Tests");
            driver.clickCell("testTable", 0, driver.getColumnIndex("testTable", "Description"));
            driver.typeText(driver.findWidget<TableView>("testTable"), "<b>first try\n");
            driver.triggerAction("saveAs", [&](QWidget *dialog) {
                chooseFile(dialog, saveDirectory.getPath("game"));
            });
            QVERIFY(!driver.window.getSession().getDocument().isTemporary());
        }
        Driver driver;
        driver.triggerAction(
            "open", [&](QWidget *dialog) { chooseFile(dialog, saveDirectory.getPath("game")); });
        QCOMPARE(driver.getLabelText("headline").left(16), "Run 3 of 3 tests");
        driver.openPage("Changes");
        QCOMPARE(driver.getColumnText("verdicts", "Test"), "1 2 3");
        driver.openPage("Compare");
        QCOMPARE(driver.getColumnText("ranking", "APFD"), customOrderScore);
        driver.openPage("Tests");
        QCOMPARE(driver.getColumnText("testTable", "Description", "|"), "<b>first try||");
        driver.openPage("Start");
        QCOMPARE(driver.findWidget<QListWidget>("recent")->item(0)->text(),
                 saveDirectory.getPath("game"));
    }

    void showsChangesAfterCollectAndEdit()
    {
        const TestDirectory directory;
        directory.copyExample("avg");
        QDir(directory.getPath("faultline")).removeRecursively();
        Driver driver;
        driver.openProject(directory);
        QVERIFY(!QFile::exists(directory.getPath("faultline")));
        driver.triggerAction("collect", acceptMessageBox);
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "Collected 3 tests");
        VERIFY_CONTAINS(driver.getLabelText("totals"), "Statements 100.0%");

        directory.replaceText("avg.c", "count++", "count += 2");
        driver.openPage("Changes");
        driver.pressKey(&driver.window, Qt::Key_F5);
        QCOMPARE(driver.getColumnText("verdicts", "Test"), "t3");
        driver.clickWidget(driver.findWidget<QCheckBox>("allTests"));
        QCOMPARE(driver.getColumnText("verdicts", "Class"), "reusable reusable retestable");
        directory.writeFile("<i>notes", "");
        driver.pressKey(&driver.window, Qt::Key_F5);
        VERIFY_CONTAINS(driver.getLabelText("unplaced"), "<i>notes is new");

        directory.replaceText("avg.c", "count += 2;", "count +=");
        driver.pressKey(&driver.window, Qt::Key_B, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "The build failed");
        QCOMPARE(driver.getColumnText("verdicts", "Test"), "t1 t2 t3");
    }

    void cancelsCollectionOnStop()
    {
        const TestDirectory directory{
            {"faultline.toml", "build = 'sleep 100'\ntest = [{id = 'a', command = 'true'}]"}};
        Driver driver;
        driver.openProject(directory);
        QTimer::singleShot(0, [] { acceptMessageBox(QApplication::activeModalWidget()); });
        driver.window.findChild<QAction *>("collect")->trigger();
        auto *stopButton = driver.window.findChild<QPushButton *>("stop");
        QTRY_VERIFY(stopButton->isVisible());
        driver.clickWidget(stopButton);
        QCOMPARE(driver.getLabelText("windowBanner"), "Stopped.");
    }

    void synchronizesSelectionWithProgramPage()
    {
        Driver driver;
        driver.clickWidget(driver.findWidget<QPushButton>("guessing-game"));
        driver.openPage("Program");
        VERIFY_CONTAINS(driver.getLabelText("title"), "9 blocks, complexity V = 4");
        QCOMPARE(driver.getColumnText("paths", "Edges that no test has taken"),
                 "none none none none");
        auto *view = driver.findWidget<GraphView>();
        clickBlock(driver, view, 3);
        QCOMPARE(driver.getColumnText("blockTests", "Test"), "2 3");
        driver.clickCell("blockTests", 1);
        QVERIFY(view->getOverlay().tints[5].isValid() && !view->getOverlay().tints[4].isValid());

        const qreal zoom = view->getZoom();
        driver.pressKey(view, Qt::Key_Plus);
        driver.pressKey(view, Qt::Key_Plus);
        QVERIFY(view->getZoom() > zoom);
        const QPointF before = view->mapToWidget({});
        QTest::mousePress(view, Qt::LeftButton, {}, {20, 60});
        moveMouse(view, {20, 100}, Qt::LeftButton);
        QTest::mouseRelease(view, Qt::LeftButton, {}, {20, 100});
        QCOMPARE(qRound(view->mapToWidget({}).y() - before.y()), 40);

        const TestDirectory directory;
        view->exportImage(directory.getPath("g.svg"));
        view->exportImage(directory.getPath("g.png"));
        VERIFY_CONTAINS(readFile(directory.getPath("g.svg")), "guess &gt; secret");
        QVERIFY(QImage(directory.getPath("g.png")).height() > 600);
        driver.openPage("Tests");
        QCOMPARE(driver.findWidget<TableView>("testTable")->getCurrentRow(), 2);
    }

    void updatesCurvesOnReorderBudgetAndFaultEdit()
    {
        const TestDirectory directory;
        directory.copyExample("apfd-matrix");
        Driver driver;
        driver.openProject(directory);
        driver.toggleTechnique("Auto");
        QCOMPARE(driver.getColumnText("ranking", "APFD"), "84.0% 84.0% 78.0% 50.0%");
        auto *plot = driver.findWidget<CurvePlot>();
        const auto getPlotPoint = [&](double testCount) {
            return QPoint(qRound(plot->xAxis->coordToPixel(testCount)), plot->height() / 2);
        };
        moveMouse(plot, getPlotPoint(1), {});
        VERIFY_CONTAINS(plot->getReadOutText(), "70.0%   Additional coverage");

        auto *order = driver.findWidget<TableView>("order");
        const auto getRowCenter = [&](int row) {
            return order->visualRect(order->model()->index(row, 1)).center();
        };
        QTest::mousePress(order->viewport(), Qt::LeftButton, {}, getRowCenter(4));
        for (const int row : {3, 2, 0})
            moveMouse(order->viewport(), getRowCenter(row), Qt::LeftButton);
        driver.waitUntilIdle();
        QCOMPARE(driver.getColumnText("order", "Test"), "D C E B A");
        QCOMPARE(driver.getColumnText("ranking", "APFD"), "84.0% 84.0% 78.0% 66.0% 50.0%");
        QTest::mouseRelease(order->viewport(), Qt::LeftButton, {}, getRowCenter(0));
        driver.pressKey(&driver.window, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getColumnText("ranking", "APFD"), "84.0% 84.0% 78.0% 50.0%");

        driver.clickWidget(driver.findWidget<QCheckBox>("hasBudget"));
        QTest::mousePress(plot, Qt::LeftButton, {}, getPlotPoint(2));
        moveMouse(plot, getPlotPoint(3), Qt::LeftButton);
        QTest::mouseRelease(plot, Qt::LeftButton, {}, getPlotPoint(3));
        driver.waitUntilIdle();
        QVERIFY(driver.getColumnText("ranking", "NAPFD").endsWith("31.7%"));

        driver.openPage("Tests");
        driver.findWidget<QTabWidget>()->setCurrentIndex(1);
        driver.clickCell("Faults", 0, driver.getColumnIndex("Faults", "10"));
        driver.openPage("Compare");
        QVERIFY(driver.getColumnText("ranking", "APFD").endsWith("58.0%"));
        VERIFY_CONTAINS(readFile(directory.getPath("faultline/fault-marks.csv")), "10,A,yes");
    }

    void comparesTwoVersionsWithoutProject()
    {
        const TestDirectory directory{{"1.py", "def f(x):\n    a()\n    b()\n"},
                                      {"2.py", "def f(x):\n    a()\n    if x: return\n    b()\n"}};
        Driver driver;
        driver.triggerAction("compareTwo", [&](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("old")->setText(directory.getPath("1.py"));
            dialog->findChild<QLineEdit *>("new")->setText(directory.getPath("2.py"));
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        QCOMPARE(driver.getLabelText("headline"), "1 function changed");
        QCOMPARE(driver.getColumnText("mapping", "Change"), "split added added");
    }
};

FAULTLINE_TEST(WindowTest);
#include "WindowTest.moc"
