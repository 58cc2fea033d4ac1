#include "support/Fixture.h"

#include "analysis/source/Snapshots.h"
#include "core/Files.h"
#include "workflow/project/ProjectConfig.h"
#include "workflow/selection/InstrumentedRun.h"

namespace faultline::testing {

std::vector<std::pair<QString, QByteArray>> readFixtureSections(const QString &fixture)
{
    std::vector<std::pair<QString, QByteArray>> sections;
    for (const QByteArray &line :
         readFile(FAULTLINE_FIXTURES "/" + fixture + ".txt").trimmed().split('\n')) {
        if (line.startsWith("=== "))
            sections.emplace_back(line.mid(4), QByteArray());
        else if (!sections.empty())
            sections.back().second += line + '\n';
    }
    return sections;
}

void unpackFixture(const QString &fixture, const TestDirectory &directory)
{
    for (const auto &[name, content] : readFixtureSections(fixture)) {
        if (!name.startsWith("edit "))
            directory.writeFile(name, content);
    }
}

void unpackProject(const QString &fixture, const QString &project, const TestDirectory &directory)
{
    for (const auto &[name, content] : readFixtureSections(fixture)) {
        if (name.startsWith(project + '/'))
            directory.writeFile(name.section('/', 1), content);
    }
}

QString formatOutcomes(const RunRecord &record)
{
    QStringList entries;
    for (const RunRecord::TestEntry &entry : record.entries)
        entries << entry.test + ':' + getOutcomeId(entry.outcome);
    return entries.join(' ');
}

QStringList runAllTests(const TestDirectory &directory)
{
    const Project project = loadProject(directory.getPath());
    const Config config = getEffectiveConfig(directory.getPath());
    const ChangeAnalyzer analyzer(project, config,
                                  readDirectorySnapshot(directory.getPath(), {}, {}), {}, {});
    Workspace workspace(directory.getPath());
    InstrumentedRun instrumentedRun(project, config, analyzer, workspace, {});
    const std::vector<TestResult> results =
        instrumentedRun.executeTests(instrumentedRun.getAllTests(), {}, {}, {});
    QStringList failed;
    for (Index test = 0; test < results.size(); ++test) {
        if (isFailure(results[test].outcome))
            failed << instrumentedRun.getPendingProject()->suite[test].id;
    }
    return failed;
}

QStringList getSelectedIds(const Changes &changes)
{
    QStringList ids;
    for (const TestClassification &classification : changes.classifications) {
        if (classification.testClass == TestClass::Retestable)
            ids << classification.test;
    }
    return ids;
}

} // namespace faultline::testing
