#include "runners/cases/Frameworks.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace faultline {

namespace {

using CaseCommands = std::vector<TestCaseCommand>;

CaseCommands listGoogleTestCases(const QStringList &arguments,
                                 const Framework::ProgramQuery &queryProgram)
{
    // gtest_discover_tests has already registered each test case as a CTest test.
    if (arguments.indexOf(QRegularExpression("--gtest_filter=[^*?:-]+")) >= 0)
        return {};
    static const QRegularExpression entryPattern(R"(^(  )?([^\s#]+)(  #.*)?$)");
    CaseCommands cases;
    QString suite;
    for (const QString &line :
         queryProgram({"--gtest_list_tests"}).value_or(QString()).split('\n')) {
        const QRegularExpressionMatch match = entryPattern.match(line);
        const QString name = match.captured(2);
        if (match.capturedLength(1) == 0)
            suite = name.endsWith('.') ? name : suite;
        else if (!suite.isEmpty())
            cases.push_back({suite + name, arguments + QStringList{"--gtest_filter=" + suite + name,
                                                                   "--gtest_color=no"}});
    }
    return cases;
}

Outcome parseGoogleTestOutcome(const QString &output)
{
    if (output.contains("[  SKIPPED ]") || output.contains("YOU HAVE 1 DISABLED TEST"))
        return Outcome::Skipped;
    return output.contains("[  PASSED  ] 1 test.") ? Outcome::Passed : Outcome::NotRun;
}

CaseCommands listCatchCases(const QStringList &arguments,
                            const Framework::ProgramQuery &queryProgram)
{
    // Catch2 would combine an existing test filter in `arguments` with the appended case name.
    if (arguments.size() > 1)
        return {};
    QStringList names;
    if (const QString listing = queryProgram({"--list-test-names-only"}).value_or(QString());
        !listing.isEmpty()) {
        names = listing.split('\n', Qt::SkipEmptyParts);
        for (QString &name : names)
            name = name.startsWith("\"#") ? name.mid(1).chopped(1) : name;
    } else {
        QXmlStreamReader xml(
            queryProgram({"--list-tests", "--reporter", "xml"}).value_or(QString())); // Catch2 v3
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"Name")
                names << xml.readElementText();
        }
    }
    static const QRegularExpression specialCharacters(R"(([\\,\[\]"*]|^[~-]))");
    CaseCommands cases;
    for (const QString &name : std::as_const(names))
        cases.push_back(
            {name, arguments + QStringList{QString(name).replace(specialCharacters, "\\\\1")}});
    return cases;
}

Outcome parseCatchOutcome(const QString &output)
{
    return output.contains("No test cases matched") || output.contains("No tests ran")
               ? Outcome::NotRun
               : Outcome::Passed;
}

CaseCommands listQtTestCases(const QStringList &arguments,
                             const Framework::ProgramQuery &queryProgram)
{
    // Unlike -functions, -datatags prints the class name. Each line is "Class function [data tag]".
    static const QRegularExpression entryPattern(R"(^([\w:]+) (\w+)( .*)?$)");
    QStringList ids;
    QSet<QString> classes;
    for (const QString &line : queryProgram({"-datatags"}).value_or(QString()).split('\n')) {
        if (const QRegularExpressionMatch match = entryPattern.match(line); match.hasMatch()) {
            ids << match.captured(1) + "::" + match.captured(2);
            classes << match.captured(1);
        }
    }
    ids.removeDuplicates();
    CaseCommands cases;
    for (const QString &id : std::as_const(ids)) {
        const QString function = id.section("::", -1);
        // With multiple test classes, each receives the function name, and those without that
        // function fail.
        if (classes.size() > 1 || arguments.contains(function))
            return {};
        cases.push_back({id, arguments + QStringList{function}});
    }
    return cases;
}

Outcome parseQtTestOutcome(const QString &output)
{
    static const QRegularExpression passPattern(
        R"(^(PASS|XFAIL|BPASS|BFAIL) +: .*::(?!initTestCase\(|cleanupTestCase\()\w+\()",
        QRegularExpression::MultilineOption);
    // With -o or -silent, `output` contains no results. An unknown function name already fails the
    // process.
    return output.contains("\nSKIP ") && !output.contains(passPattern) ? Outcome::Skipped
                                                                       : Outcome::Passed;
}

} // namespace

const std::vector<Framework> &getFrameworks()
{
    static const std::vector<Framework> frameworks{
        {"_ZN7testing8internal23MakeAndRegisterTestInfo", listGoogleTestCases,
         parseGoogleTestOutcome},
        {"_ZN5Catch7AutoReg", listCatchCases, parseCatchOutcome},
        {"_ZN5QTest5qExecE", listQtTestCases, parseQtTestOutcome}};
    return frameworks;
}

} // namespace faultline
