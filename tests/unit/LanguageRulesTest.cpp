#include "support/Testing.h"

#include "languages/Language.h"
#include "languages/TestIds.h"

#include <QRegularExpression>

using namespace faultline;

class LanguageRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void resolvesEveryRegisteredSuffix()
    {
        for (const LanguageRules *language : getLanguages()) {
            for (const LanguageVariant &variant : language->getVariants()) {
                for (const QString &suffix : variant.suffixes) {
                    QCOMPARE(findLanguage("src.d/a.b" + suffix), language);
                    QVERIFY(language->parseSource('a' + suffix, "").functions.empty());
                }
            }
        }
        for (const char *path : {"", "py", "a.pyc", "a.c/Makefile", "a.h.in", "a.JAVA"})
            QVERIFY2(!findLanguage(path), path);
    }

    void matchesImportsOfFile()
    {
        const auto importsFile = [](const QString &source, const QString &path) {
            return source.contains(
                QRegularExpression(findLanguage(path)->buildImportPattern(path)));
        };
        QVERIFY(importsFile("#include <lib/a.h>", "src/lib/a.h"));
        QVERIFY(!importsFile("#include <data.h>", "src/a.h"));
        QVERIFY(importsFile("import org.example.Account;", "org/example/Account.java"));
        QVERIFY(importsFile("from shop import cart", "shop/__init__.py"));
        QVERIFY(!importsFile("import shopping", "shop.py"));
    }

    void extractsOnlyRunnerSettings()
    {
        const QStringList lines =
            findSettingsLanguage("pyproject.toml")
                ->extractRunnerSettings(
                    "[project]\nversion = 1\n[tool.pytest]\n# comment\naddopts = 1\n");
        QCOMPARE(lines, QStringList({"[tool.pytest]", "addopts = 1"}));
    }

    void listsScopesOfTestId()
    {
        QCOMPARE(getEnclosingScopes("t/test_a.py::TestB::test_c[x.y]"),
                 QStringList({"t/test_a.py", "TestB"}));
        QCOMPARE(getEnclosingScopes("org.pyramid.A$B#c"),
                 QStringList({"org", "pyramid", "A", "B"}));
        QCOMPARE(getEnclosingScopes("Instance/Suite.name/3"), QStringList("Suite"));
        QCOMPARE(getEnclosingScopes("smoke"), QStringList());
    }
};

FAULTLINE_TEST(LanguageRulesTest);
#include "LanguageRulesTest.moc"
