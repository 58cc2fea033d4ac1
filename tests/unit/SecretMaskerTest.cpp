#include "support/Testing.h"

#include "core/Random.h"
#include "core/SecretMasker.h"

using namespace faultline;

namespace {

SecretMasker createMasker(const QString &name, const QString &value)
{
    QProcessEnvironment environment;
    environment.insert(name, value);
    return SecretMasker(environment);
}

} // namespace

class SecretMaskerTest : public QObject
{
    Q_OBJECT

private slots:
    void masksSecretValues_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("short") << "DB_PASSWORD" << "s3cr" << "a 's3cr'"
                               << "a '[masked DB_PASSWORD]'";
        QTest::newRow("word") << "PGPASSWORD" << "test" << "pytest test"
                              << "pytest [masked PGPASSWORD]";
        QTest::newRow("truncated") << "api_key" << "0123456789abcdefghijklmnopqrstuvwxyz"
                                   << "'0123456789ab...opqrstuvwxyz'"
                                   << "'[masked api_key]...[masked api_key]'";
        QTest::newRow("URL") << "DB" << "pg://me:p%40ss1@host/x" << "me p@ss1" << "me [masked DB]";
        QTest::newRow("option") << "OPTS" << "-Ddb.password=hunter2 -Dx=1" << "hunter2"
                                << "[masked OPTS]";
        QTest::newRow("escaped") << "PASSWORD" << "Xk7\\pQ2m" << "'Xk7\\\\pQ2m'"
                                 << "'[masked PASSWORD]'";
        QTest::newRow("truncated URL")
            << "DB" << "pg://u:Hj4kq9Wz@h" << "pg://u...9Wz@h" << "pg://u...[masked DB]@h";
        QTest::newRow("switch") << "USE_AUTH" << "true" << "true" << "true";
        QTest::newRow("path") << "SSH_AUTH_SOCK" << "/dev/null" << "/dev/null" << "/dev/null";
        QTest::newRow("similar name") << "GIT_AUTHOR_NAME" << "someone" << "someone" << "someone";
    }

    void masksSecretValues()
    {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QFETCH(QString, text);
        QTEST(createMasker(name, value).maskText(text), "expected");
    }

    void keepsOrdinaryWordsInIdentifiers()
    {
        QCOMPARE(createMasker("PASSWORD", "postgres").maskIdentifier("test[postgres]"),
                 "test[postgres]");
        QCOMPARE(createMasker("TOKEN", "a1b2c3d4").maskIdentifier("t[a1b2c3d4]"),
                 "t[[masked TOKEN]]");
    }

    void leavesNoLongFragmentOfARandomSecret()
    {
        Random random(1);
        const auto generateText = [&](size_t length) {
            QString text;
            while (size_t(text.size()) < length)
                text += QChar(char16_t('0' + random.generateIndex(10)));
            return text;
        };
        for (int iteration = 0; iteration < 300; ++iteration) {
            const QString secret = generateText(10 + random.generateIndex(40));
            QString text;
            for (int part = 0; part < 5; ++part)
                text += generateText(random.generateIndex(8)) +
                        secret.mid(qsizetype(random.generateIndex(20)),
                                   qsizetype(random.generateIndex(50)));
            const QString masked = createMasker("TOKEN", secret).maskText(text);
            for (qsizetype start = 0; start + 10 <= secret.size(); ++start)
                QVERIFY2(!masked.contains(secret.sliced(start, 10)), qPrintable(masked));
        }
    }
};

FAULTLINE_TEST(SecretMaskerTest);
#include "SecretMaskerTest.moc"
