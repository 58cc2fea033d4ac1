// Drives the main window with random input. scripts/test-sanitized runs this under ASan and UBSan.
// FAULTLINE_TEST_SEED selects the sequence, and FAULTLINE_TEST_ACTIONS its total length.

#include "RandomUser.h"

#include "session/Application.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "workflow/project/Examples.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;
using namespace faultline::ui;

namespace {

constexpr std::array uiLanguages{"en", "de", "es"};

void switchLanguage(const QString &language)
{
    qDeleteAll(qApp->findChildren<QTranslator *>());
    installTranslations(language);
}

} // namespace

class RandomActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        switchLanguage("en");
        theme::applyTheme(theme::ColorScheme::System, false);
    }

    void runsRandomActionsWithoutInternalError_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("actionCount");
        QTest::addColumn<int>("rowIndex");
        const int totalActionCount =
            std::max(700, qEnvironmentVariableIntValue("FAULTLINE_TEST_ACTIONS"));
        // A short run uses one language for each example, and a long run all of them.
        const size_t languageCount = totalActionCount < 5000 ? 1 : uiLanguages.size();
        const int rowCount = int(getExamples().size() * languageCount);
        int rowIndex = 0;
        for (const Example &example : getExamples()) {
            for (size_t languageIndex = 0; languageIndex < languageCount;
                 ++languageIndex, ++rowIndex) {
                const char *language = uiLanguages[rowIndex % uiLanguages.size()];
                QTest::addRow("%s-%s", qPrintable(example.name), language)
                    << example.name << language << (totalActionCount + rowCount - 1) / rowCount
                    << rowIndex;
            }
        }
    }

    void runsRandomActionsWithoutInternalError()
    {
        QFETCH(QString, example);
        QFETCH(QString, language);
        QFETCH(int, actionCount);
        QFETCH(int, rowIndex);
        const TestDirectory scratchDirectory{
            {"tests.csv", "test,duration,requirements\nt1,5,R1\nt2,1m,R2\nx,3,R1\n"},
            {"defects.csv", "test,severity,release\nt1,3,1.0\nt2,High,1.1\n"},
            {"grid.csv", "test,f1,f2\nt1,x,\nt2,,x\n"},
            {"output/.keep", ""},
            {"project/old/a.c", "int f(int x) { return x > 1 ? 1 : 0; }\n"}};
        const QString previousDirectory = QDir::currentPath();
        QVERIFY(QDir::setCurrent(scratchDirectory.getPath()));
        const auto restore = qScopeGuard([&] { QDir::setCurrent(previousDirectory); });
        QApplication::clipboard()->setText("test\tdescription\nt1\tfirst\nnew\tsecond\n");
        switchLanguage(language);

        Random random(qEnvironmentVariableIntValue("FAULTLINE_TEST_SEED") * 1000 + rowIndex);
        QStringList internalErrors;
        Driver driver;
        connect(Application::getInstance(), &Application::internalErrorCaught, &driver.window,
                [&](const QString &message) { internalErrors << message; });
        RandomUser user(driver, random, scratchDirectory);
        const QList<QAction *> menuActions = user.getMenuActions();
        Session &session = driver.window.getSession();
        for (int index = 0; index < actionCount; ++index) {
            // Some actions open another project. Reopen the example with probability 1/6 per
            // action.
            if (index == 0 || (session.getDocument().getTitle() != getExample(example).title &&
                               random.generateIndex(6) == 0)) {
                session.getDocument().openExample(example);
                QTRY_VERIFY_WITH_TIMEOUT(!session.getDocument().isOpening(), 60'000);
            }
            // Every seventh action is the next menu action in round-robin order, so that even a
            // short run triggers each one both from its menu and by its shortcut.
            if (const int menuStep = (rowIndex * actionCount + index) / 7; index % 7 == 6)
                user.triggerMenuAction(menuActions[menuStep % menuActions.size()],
                                       menuStep / menuActions.size() % 2 == 1);
            else
                user.performAction();
            QCOMPARE(internalErrors, QStringList());
        }
        session.getTaskRunner().stopAllTasks();
        driver.waitUntilIdle();
        QCOMPARE(internalErrors, QStringList());
    }
};

FAULTLINE_TEST(RandomActionsTest);
#include "RandomActionsTest.moc"
