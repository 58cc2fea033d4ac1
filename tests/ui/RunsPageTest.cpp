#include "Driver.h"

#include "charts/RunPlot.h"
#include "charts/Treemap.h"
#include "pages/program/CodeTree.h"

#include "core/Files.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;

namespace {

void writeProject(const TestDirectory &directory)
{
    directory.writeFile(
        "lib.py",
        "def sign(a):\n    if a < 0:\n        return -1\n    return 1\ndef idle():\n    pass\n");
    directory.writeFile(
        "test_lib.py", "import lib, time\ndef test_negative():\n    assert lib.sign(-1) == -1\ndef "
                       "test_positive():\n    time.sleep(1)\n    assert lib.sign(1) == 1\n");
}

} // namespace

class RunsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void configuresProjectAndLinksFailureToChange()
    {
        const TestDirectory directory;
        writeProject(directory);
        Driver driver;
        driver.openProject(directory);
        QString wizardText;
        QSet<int> curveLengths;
        connect(&driver.window.getSession().getRunController().getEventStream(),
                &ui::RunEventStream::progressChanged, this, [&] {
                    curveLengths << driver.window.findChild<ui::RunPlot *>()->graph(1)->dataCount();
                });
        driver.triggerAction("run", [&](QWidget *dialog) {
            auto *wizard = qobject_cast<QWizard *>(dialog);
            wizardText = wizard->findChild<QLabel *>("findings")->text();
            QTest::keyClicks(wizard->findChild<QLineEdit *>("pytestOptions"), "-k test_");
            wizard->next();
            wizardText += wizard->findChild<QPlainTextEdit *>("commands")->toPlainText();
            wizard->accept();
        });
        VERIFY_CONTAINS(wizardText.simplified(), "Python, with 1 file of tests");
        VERIFY_CONTAINS(wizardText.simplified(), "-m pytest -k test_");
        VERIFY_CONTAINS(readFile(directory.getPath("faultline.toml")), "pytest_options");
        QCOMPARE(driver.getLabelText("runHeadline"), "Run 1: 2 passed");
        QVERIFY(curveLengths.contains({1, 2, 3}));

        directory.replaceText("lib.py", "return -1",
                              "if a < -9:\n            return 0\n        return -2");
        driver.pressKey(&driver.window, Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(driver.getColumnText("runResults", "Test"), "test_lib.py::test_negative");
        QCOMPARE(driver.getColumnText("history", "Failed"), "1 0");
        VERIFY_CONTAINS(driver.findWidget<QPlainTextEdit>("failure")->toPlainText(),
                        "assert -2 == -1");
        VERIFY_CONTAINS(driver.window.findChild<QPlainTextEdit *>("log")->toPlainText(),
                        "test_negative: failed");

        driver.clickWidget(driver.findWidget<QPushButton>("toChanges"));
        QCOMPARE(driver.getLabelText("headline"), "Run 2 selected 1 of 2 tests");
        driver.findWidget<QTabWidget>("changeTabs")->setCurrentIndex(1);
        QCOMPARE(driver.getColumnText("gaps", "Code"), "return 0");
        QCOMPARE(std::ranges::count(driver.findWidget<ui::Treemap>()->getTiles(), true,
                                    &ui::Treemap::Tile::isHighlighted),
                 1);
    }

    void writesNoFilesIfWizardIsCanceled()
    {
        const TestDirectory directory;
        writeProject(directory);
        Driver driver;
        driver.openProject(directory);
        driver.triggerAction("collect",
                             [](QWidget *dialog) { qobject_cast<QWizard *>(dialog)->reject(); });
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"lib.py", "test_lib.py"}));

        driver.window.getSession().getViewState().setCurrentTest(
            driver.window.getSession().getDocument().getProject()->suite[0].id);
        driver.waitUntilIdle();
        driver.clickWidget(driver.findWidget<QCheckBox>("reach"));
        QCOMPARE(driver.findWidget<QCheckBox>("reach")->text(), "What it can reach: 1 function");
        QVERIFY(driver.findWidget<ui::CodeTree>()
                    ->findItems("idle", Qt::MatchRecursive)
                    .at(0)
                    ->isHidden());
    }
};

FAULTLINE_TEST(RunsPageTest);
#include "RunsPageTest.moc"
