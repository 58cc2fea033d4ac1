#include "runners/ctest/CTestListing.h"

#include "core/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline::ctest {

namespace {

using Properties = QVariantHash;

void applyModification(QProcessEnvironment &environment, const QProcessEnvironment &original,
                       const QString &modification)
{
    const QString name = modification.section('=', 0, 0);
    const QString operation = modification.section('=', 1).section(':', 0, 0);
    const QString value = modification.section('=', 1).section(':', 1);
    const QString currentValue = environment.value(name);
    const QString separator = currentValue.isEmpty()               ? ""
                              : operation.startsWith("path_list")  ? ":"
                              : operation.startsWith("cmake_list") ? ";"
                                                                   : "";
    if (operation == "unset" || (operation == "reset" && !original.contains(name)))
        environment.remove(name);
    else if (operation.endsWith("append"))
        environment.insert(name, currentValue + separator + value);
    else if (operation.endsWith("prepend"))
        environment.insert(name, value + separator + currentValue);
    else
        environment.insert(name, operation == "reset" ? original.value(name) : value);
}

void applyEnvironment(QProcessEnvironment &environment, const Properties &properties)
{
    for (const QString &entry : properties["ENVIRONMENT"].toStringList())
        environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    const QProcessEnvironment original = environment;
    for (const QString &modification : properties["ENVIRONMENT_MODIFICATION"].toStringList())
        applyModification(environment, original, modification);
}

// CMake regular expressions have no counted repetition and no character classes such as \d, and
// their dot matches a newline.
bool matchesAnyPattern(const QVariant &patterns, const ProcessResult &processResult)
{
    static const QRegularExpression escapedLetter(R"((\\\\)|\\([A-Za-z0-9]))");
    static const QRegularExpression brace(R"((?<!\\)\{)");
    return std::ranges::any_of(patterns.toStringList(), [&](QString pattern) {
        pattern.replace(escapedLetter, "\\1\\2").replace(brace, "\\{");
        return QString::fromUtf8(processResult.output)
            .contains(QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
    });
}

TestStatus evaluateResult(const ProcessResult &processResult, const Properties &properties)
{
    if (properties.value("SKIP_RETURN_CODE", -1).toInt() == processResult.code ||
        matchesAnyPattern(properties["SKIP_REGULAR_EXPRESSION"], processResult))
        return {Outcome::Skipped, {}};
    QString failureMessage;
    if (matchesAnyPattern(properties["FAIL_REGULAR_EXPRESSION"], processResult))
        failureMessage = Tr::tr("the output matches FAIL_REGULAR_EXPRESSION");
    else if (!properties.contains("PASS_REGULAR_EXPRESSION"))
        failureMessage = processResult.code == 0 ? QString() : processResult.formatStatus();
    else if (!matchesAnyPattern(properties["PASS_REGULAR_EXPRESSION"], processResult))
        failureMessage = Tr::tr("the output does not match PASS_REGULAR_EXPRESSION");
    if (properties["WILL_FAIL"].toBool())
        failureMessage =
            failureMessage.isEmpty() ? Tr::tr("passed, but is marked WILL_FAIL") : QString();
    return {failureMessage.isEmpty() ? Outcome::Passed : Outcome::Failed, failureMessage};
}

TestCommand createTestCommand(const QJsonValue &entry, const Properties &properties,
                              double defaultTimeout, const Workspace &workspace)
{
    const SandboxLayout &layout = workspace.getLayout();
    const double testTimeout = properties["TIMEOUT"].toDouble();
    TestCommand test{
        .id = entry["name"].toString(),
        .command = workspace.confineCommand(
            {.arguments = entry["command"].toVariant().toStringList(),
             .workingDirectory = layout.toHostPath(properties["WORKING_DIRECTORY"].toString()),
             .timeoutSeconds = testTimeout > 0 ? testTimeout : defaultTimeout,
             .mergesErrors = true}),
        .evaluateResult =
            [properties](const ProcessResult &processResult) {
                return evaluateResult(processResult, properties);
            },
        .prerequisites = properties["DEPENDS"].toStringList(),
        .resourceLocks = properties["RESOURCE_LOCK"].toStringList(),
        .runsSerially = properties["RUN_SERIAL"].toBool()};
    test.isSplittable = std::ranges::none_of(
        QStringList{"WILL_FAIL", "PASS_REGULAR_EXPRESSION", "FIXTURES_SETUP", "FIXTURES_CLEANUP"},
        [&](const QString &name) { return properties.contains(name); });
    applyEnvironment(test.command.environment, properties);
    for (const QString &file : properties["REQUIRED_FILES"].toStringList()) {
        if (!QFileInfo::exists(
                layout.toHostPath(QDir(properties["WORKING_DIRECTORY"].toString()).filePath(file))))
            test.presetStatus = {
                Outcome::Error,
                Tr::tr("the required file %1 does not exist").arg(layout.toProjectText(file))};
    }
    if (test.command.arguments.isEmpty())
        test.presetStatus = {Outcome::Error, Tr::tr("its program was not built")};
    if (properties["DISABLED"].toBool())
        test.presetStatus = {Outcome::Skipped, Tr::tr("disabled")};
    return test;
}

void linkFixtures(std::vector<TestCommand> &tests, const std::vector<Properties> &properties)
{
    QHash<QString, QStringList> setupIdsByFixture;
    QHash<QString, QStringList> dependentIdsByFixture;
    for (size_t index = 0; index < tests.size(); ++index) {
        for (const QString &fixture : properties[index]["FIXTURES_SETUP"].toStringList())
            setupIdsByFixture[fixture] << tests[index].id;
        for (const QString &fixture : properties[index]["FIXTURES_REQUIRED"].toStringList())
            dependentIdsByFixture[fixture] << tests[index].id;
    }
    for (size_t index = 0; index < tests.size(); ++index) {
        TestCommand &test = tests[index];
        for (const QString &fixture : properties[index]["FIXTURES_REQUIRED"].toStringList())
            test.setupIds << setupIdsByFixture.value(fixture);
        for (const QString &fixture : properties[index]["FIXTURES_CLEANUP"].toStringList())
            test.runsAfter << setupIdsByFixture.value(fixture)
                           << dependentIdsByFixture.value(fixture);
        // CTest lists the tests that require a fixture as dependencies of its cleanup test, but the
        // cleanup can run without them.
        test.prerequisites.removeIf([&](const QString &id) { return test.runsAfter.contains(id); });
        test.prerequisites << test.setupIds;
        test.prerequisites.removeDuplicates();
    }
}

} // namespace

std::vector<TestCommand> parseListing(const QByteArray &json, double defaultTimeout,
                                      const Workspace &workspace)
{
    std::vector<TestCommand> tests;
    std::vector<Properties> allProperties;
    QHash<QString, int> occurrenceCounts;
    const QJsonArray entries = QJsonDocument::fromJson(json)["tests"].toArray();
    for (const QJsonValue entry : entries) {
        Properties &properties = allProperties.emplace_back();
        for (const QJsonValue property : entry["properties"].toArray())
            properties[property["name"].toString()] = property["value"].toVariant();
        TestCommand &test =
            tests.emplace_back(createTestCommand(entry, properties, defaultTimeout, workspace));
        // Tests in different directories of a project can have the same name.
        if (const int occurrence = ++occurrenceCounts[test.id]; occurrence > 1)
            test.id += QString("#%1").arg(occurrence);
    }
    linkFixtures(tests, allProperties);
    return tests;
}

} // namespace faultline::ctest
