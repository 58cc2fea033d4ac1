#include "support/Testing.h"

#include "workflow/comparison/CompareSettings.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

std::shared_ptr<const Project> createProject()
{
    const UserData userData{
        .tests = {{"a", {.position = 1}}, {"b", {.position = 2}}, {"c", {.position = 3}}}};
    return std::make_shared<const Project>(QString(), Results(), userData);
}

std::shared_ptr<const Changes> createSelection(const QStringList &selectedIds)
{
    Changes changes{.hasSelection = true};
    for (const QString &id : selectedIds)
        changes.classifications.push_back({.test = id, .testClass = TestClass::Retestable});
    return std::make_shared<const Changes>(std::move(changes));
}

QString listTestIds(const std::shared_ptr<const Changes> &changes, bool selectedOnly)
{
    const Arena arena = buildArena(createProject(), changes, {.selectedOnly = selectedOnly});
    return arena.project->suite.getIds(arena.tests).join(' ');
}

} // namespace

class ArenaTest : public QObject
{
    Q_OBJECT

private slots:
    void usesAllActiveTestsByDefault()
    {
        QCOMPARE(listTestIds(nullptr, false), "a b c");
        QCOMPARE(listTestIds(createSelection({"b"}), false), "a b c");
    }

    void usesSelectedTestsIfRequested()
    {
        QCOMPARE(listTestIds(createSelection({"b", "c"}), true), "b c");
        QCOMPARE(listTestIds(createSelection({}), true), "");
    }

    void usesAllActiveTestsIfSelectionIsMissing()
    {
        QCOMPARE(listTestIds(nullptr, true), "a b c");
        QCOMPARE(listTestIds(std::make_shared<const Changes>(), true), "a b c");
    }

    void appliesCompareSettings()
    {
        const CompareSettings settings{
            .selectedOnly = true, .faultSource = FaultSource::Failures, .seed = 7};
        const auto changes = createSelection({"b"});
        const Arena arena = buildArena(createProject(), changes, settings.getArenaOptions());
        QCOMPARE(arena.tests, Indices{1});
        QCOMPARE(arena.source, FaultSource::Failures);
        QCOMPARE(arena.seed, 7U);
        QVERIFY(arena.changes == changes);
    }
};

FAULTLINE_TEST(ArenaTest);
#include "ArenaTest.moc"
