#include "Driver.h"

#include "session/Application.h"

#include "core/Files.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;
using namespace faultline::ui;

namespace {

QString getBannerText(const Driver &driver)
{
    return driver.getLabelText("windowBanner");
}

} // namespace

class StabilityTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { theme::applyTheme(theme::ColorScheme::System, false); }

    void preservesPageOnPresentationAndThemeChange()
    {
        Driver driver;
        driver.window.openExample("guessing-game");
        driver.waitUntilIdle();
        const double defaultFontSize = QApplication::font().pointSizeF();
        driver.pressKey(&driver.window, Qt::Key_F11);
        QCOMPARE(QApplication::font().pointSizeF(), 1.5 * defaultFontSize);
        const QString mapping = driver.getColumnText("functions", "Function");
        driver.openPage("Program");
        QTest::keyClick(driver.findWidget<TableView>("paths"), Qt::Key_Down);
        driver.window.setAppearance(theme::ColorScheme::Dark, false);
        driver.waitUntilIdle();
        QVERIFY(theme::isDark());
        driver.openPage("Changes");
        QCOMPARE(driver.getColumnText("functions", "Function"), mapping);
    }

    void reportsExceptionsFromSlotsAndTasks()
    {
        Driver driver;
        QTimer::singleShot(0, &driver.window, [] { throw std::runtime_error("from a slot"); });
        driver.waitUntilIdle();
        QCOMPARE(getBannerText(driver), "Internal error: from a slot");
        TaskChannel channel(driver.window.getSession().getTaskRunner());
        channel.startTask([](const TaskContext &) -> int { throw 1; }, [](int) {});
        driver.waitUntilIdle();
        QCOMPARE(getBannerText(driver), "Internal error: unknown exception");
        channel.startTask([](const TaskContext &) { return 1; },
                          [](int) { throw Error("from a result"); });
        driver.waitUntilIdle();
        QCOMPARE(getBannerText(driver), "from a result");
    }

    void reportsCycleCausedByUndo()
    {
        const TestDirectory project{{"CMakeLists.txt",
                                     "cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\n"
                                     "enable_testing()\nadd_test(a true)\nadd_test(b true)\n"}};
        collectBaseline(project.getPath(), {}, {});
        Driver driver;
        driver.openProject(project);
        Session &session = driver.window.getSession();
        session.getDocument().editUserData(
            "add", [](UserData &userData) { userData.dependencies["a"]["b"] = {1}; });
        session.getDocument().editUserData(
            "remove", [](UserData &userData) { userData.dependencies.clear(); });
        project.replaceText("CMakeLists.txt", "add_test(b true)",
                            "add_test(b true)\nset_tests_properties(b PROPERTIES DEPENDS a)");
        session.getRunController().runTests({}, QStringList());
        driver.waitUntilIdle();
        driver.pressKey(&driver.window, Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(getBannerText(driver), "cycle");
        QVERIFY(session.getDocument().getProject()->userData.dependencies.isEmpty());
    }

    void preservesPreviousResultWhenMarkingTests()
    {
        const TestDirectory project{{"faultline/format", "1\n"},
                                    {"faultline/tests.csv", "test\nT1\nT2\nT3\nT4\n"}};
        Driver driver;
        driver.openProject(project);
        driver.openPage("Tests");
        driver.findWidget<QTabWidget>()->setCurrentIndex(3);
        driver.waitUntilIdle();
        for (const char *button : {"passed", "failed", "passed"})
            driver.clickWidget(driver.findWidget<QPushButton>(button));
        driver.clickCell("runTable", 1, driver.getColumnIndex("runTable", "Defect"));
        driver.typeText(driver.findWidget<TableView>("runTable"), "BUG\n");
        for (const char *button : {"blocked", "passed"})
            driver.clickWidget(driver.findWidget<QPushButton>(button));
        QStringList results;
        for (const TestCase &test : loadProject(project.getPath()).suite)
            results << getOutcomeId(test.outcome);
        QCOMPARE(results.join(' '), "passed failed passed blocked");
    }
};

FAULTLINE_TEST(StabilityTest);
#include "StabilityTest.moc"
