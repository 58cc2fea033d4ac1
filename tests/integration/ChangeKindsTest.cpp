#include "support/Fixture.h"

#include "core/Files.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

// Applies `script`, in which each line is a keyword and its argument. `file` sets the target of the
// following `-` (old text) and `+` (new text) lines; a `+` without a preceding `-` creates the
// file. `fails` specifies an id substring of a test that must fail, and `spares` of a test that
// must not be selected. Without `fails`, the selection must be empty.
struct ScriptedEdit
{
    ScriptedEdit(const TestDirectory &directory, const QByteArray &script)
    {
        QString file;
        QByteArray oldText;
        for (const QByteArray &line : script.split('\n')) {
            const QByteArray keyword = line.split(' ').first();
            const QByteArray argument = line.mid(keyword.size() + 1).replace("\\n", "\n");
            if (keyword == "file" || keyword == "remove")
                modifiedFiles << (file = argument);
            if (keyword == "remove")
                QFile::remove(directory.getPath(file));
            else if (keyword == "-")
                oldText = argument;
            else if (keyword == "+" && oldText.isEmpty())
                directory.writeFile(file, argument);
            else if (keyword == "+")
                directory.replaceText(file, std::exchange(oldText, {}), argument);
            else if (keyword == "fails" || keyword == "spares")
                (keyword == "fails" ? expectedFailures : expectedUnselected) << argument;
            else if (keyword == "set")
                qputenv(environmentVariable = argument.left(argument.indexOf('=')),
                        argument.mid(argument.indexOf('=') + 1));
            isLocalized &= keyword != "everything";
        }
    }

    QStringList modifiedFiles;
    QStringList expectedFailures;
    QStringList expectedUnselected{"unrelated"};
    QByteArray environmentVariable;
    bool isLocalized = true;
};

} // namespace

class ChangeKindsTest : public QObject
{
    Q_OBJECT

private slots:
    void selectsNewlyFailingTests_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QByteArray>("script");
        for (const QString language : {"c", "cpp", "python", "java"}) {
            for (const auto &[name, script] : readFixtureSections("kinds-" + language)) {
                if (name.startsWith("edit "))
                    QTest::addRow("%s: %s", qPrintable(language), qPrintable(name.mid(5)))
                        << "kinds-" + language << script;
            }
        }
    }

    void selectsNewlyFailingTests()
    {
        QFETCH(QString, fixture);
        QFETCH(QByteArray, script);
        const TestDirectory &directory = m_directories[fixture];
        if (!QFile::exists(directory.getPath("faultline"))) {
            unpackFixture(fixture, directory);
            RunRecord record;
            QCOMPARE(
                captureError([&] { record = collectBaseline(directory.getPath(), {}, {}).record; }),
                "no error");
            for (const RunRecord::TestEntry &line : record.entries)
                QVERIFY2(!isFailure(line.outcome), qPrintable(line.test + line.message));
        }
        const ScriptedEdit edit(directory, script);
        const auto restore = qScopeGuard([&] {
            for (const QString &file : edit.modifiedFiles)
                QFile::remove(directory.getPath(file));
            unpackFixture(fixture, directory);
            if (!edit.environmentVariable.isEmpty())
                qunsetenv(edit.environmentVariable);
        });
        const Changes changes = selectAndListTests(loadProject(directory.getPath()), {}, {});
        const QStringList selected = getSelectedIds(changes);
        const auto formatReason = [&](const QString &id) {
            return (id + ": " +
                    std::ranges::find(changes.classifications, id, &TestClassification::test)
                        ->reason.formatText())
                .toUtf8();
        };
        if (edit.expectedFailures.isEmpty()) {
            QVERIFY2(selected.isEmpty(),
                     formatReason(selected.value(0, changes.classifications[0].test)));
            return;
        }
        QStringList failed;
        QCOMPARE(captureError([&] { failed = runAllTests(directory); }), "no error");
        for (const QString &idSubstring : edit.expectedFailures)
            QVERIFY2(!failed.filter(idSubstring).isEmpty(),
                     qPrintable(idSubstring + " did not fail"));
        for (const QString &id : std::as_const(failed))
            QVERIFY2(selected.contains(id), formatReason(id));
        for (const QString &idSubstring :
             edit.isLocalized ? edit.expectedUnselected : QStringList()) {
            QVERIFY(std::ranges::any_of(changes.classifications,
                                        [&](const TestClassification &classification) {
                                            return classification.test.contains(idSubstring);
                                        }));
            QVERIFY2(selected.filter(idSubstring).isEmpty(),
                     formatReason(
                         selected.filter(idSubstring).value(0, changes.classifications[0].test)));
        }
    }

private:
    std::map<QString, TestDirectory> m_directories;
};

FAULTLINE_TEST(ChangeKindsTest);
#include "ChangeKindsTest.moc"
