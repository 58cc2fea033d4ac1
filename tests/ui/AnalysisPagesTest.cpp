#include "Driver.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;

class AnalysisPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void usesMutantsAsFaultsOnComparePage()
    {
        const TestDirectory directory{
            {"lib.py", "def sign(a):\n    if a < 0:\n        return -1\n    return 1\n"},
            {"test_lib.py", "import lib\ndef test_low():\n    assert lib.sign(-5) == -1\n"
                            "def test_high():\n    assert lib.sign(5) == 1\n"},
            {"faultline.toml", "runner = \"pytest\"\n"}};
        Driver driver;
        driver.openProject(directory);
        driver.triggerAction("mutate", [](QWidget *messageBox) {
            qobject_cast<QMessageBox *>(messageBox)->button(QMessageBox::Ok)->click();
        });
        driver.openPage("Mutants");
        QCOMPARE(driver.getLabelText("headline"),
                 "6 mutants: 4 killed, 2 survived. The score is 66.7%.");
        VERIFY_CONTAINS(driver.getLabelText("killersTitle"), "a < 0 → a <= 0\nTests run this code");
        driver.clickCell("mutantTable", 2);
        QCOMPARE(driver.getColumnText("killers", "Tests that kill it"),
                 "test_lib.py::test_low test_lib.py::test_high");
        driver.findWidget<QTabWidget>("mutantTabs")->setCurrentIndex(1);
        driver.waitUntilIdle();
        QCOMPARE(driver.getColumnText("fep", "FEP"), "33.3% 100.0% 33.3% 100.0%");
        driver.openPage("Compare");
        VERIFY_CONTAINS(driver.getLabelText("headline"), "2 tests, 4 faults");
        driver.toggleTechnique("Total FEP");
        VERIFY_CONTAINS(driver.getLabelText("verdict"), "scored on the other half");
    }

    void showsSelectionBySlice()
    {
        const TestDirectory directory;
        directory.copyExample("triangle");
        Driver driver;
        driver.openProject(directory);
        driver.openPage("Changes");
        QCOMPARE(driver.getColumnText("verdicts", "By slice (not safe)"),
                 "executed dynamic executed relevant executed relevant");
    }

    void showsWeightsStatisticsAndMinimization()
    {
        const TestDirectory directory;
        directory.copyExample("calculator");
        Driver driver;
        driver.openProject(directory);
        driver.openPage("Compare");
        driver.pressKey(driver.findWidget<QSlider>("time-weight"), Qt::Key_End);
        VERIFY_CONTAINS(driver.getColumnText("ranking", "Order"), "Auto (Time 100)");
        driver.findWidget<QTabWidget>("compareTabs")->setCurrentIndex(1);
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("studyVerdict"), "over 12 faults");
        driver.pressKey(driver.findWidget<QComboBox>("studyUnit"), Qt::Key_Up);
        VERIFY_CONTAINS(driver.getLabelText("studyVerdict"), "over 20 seeds");

        driver.openPage("Tests");
        driver.findWidget<QTabWidget>()->setCurrentIndex(5);
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("losses"), "No such set is smaller");
        VERIFY_CONTAINS(driver.getColumnText("dropped", "Why"), "is made redundant by");
    }
};

FAULTLINE_TEST(AnalysisPagesTest);
#include "AnalysisPagesTest.moc"
