#include "core/Tr.h"
#include "formats/common/LazyJsonValue.h"
#include "formats/external/ExternalReportReaders.h"

#include <QJsonArray>
#include <QSet>

namespace faultline {

namespace {

// Returns the test index for each test id in the report. A name that occurs in several files is
// prefixed with its file path.
QHash<QString, Index> readTests(const LazyJsonValue &root, ExternalReport &report)
{
    std::vector<std::array<QString, 3>> testEntries;
    QHash<QString, QSet<QString>> filesByTestName;
    root.forEachMemberChild("testFiles", [&](const QString &path, const LazyJsonValue &file) {
        file.forEachMemberChild("tests", [&](const QString &, const LazyJsonValue &element) {
            const QJsonValue test = element.parseValue();
            const QString name = test["name"].toString().trimmed();
            if (name.isEmpty())
                throw element.makeError(Tr::tr("This test has no name."));
            testEntries.push_back({test["id"].toVariant().toString(), path, name});
            filesByTestName[name] << path;
        });
    });
    QHash<QString, Index> tests;
    for (const auto &[id, path, name] : testEntries)
        tests[id] =
            report.findOrAddTest({filesByTestName[name].size() > 1 ? path + "::" + name : name});
    return tests;
}

} // namespace

void readStryker(const ExternalReportFile &file, ExternalReport &report)
{
    const LazyJsonValue root(file);
    const QHash<QString, Index> tests = readTests(root, report);
    std::vector<ExternalReport::Mutant> mutants;
    root.forEachMemberChild("files", [&](const QString &path, const LazyJsonValue &source) {
        source.forEachMemberChild("mutants", [&](const QString &, const LazyJsonValue &element) {
            const QJsonValue entry = element.parseValue();
            const QString status = entry["status"].toString();
            if (status.isEmpty())
                throw element.makeError(Tr::tr("This mutant has no status."));
            ExternalReport::Mutant mutant{
                path, entry["location"]["start"]["line"].toVariant().toInt(),
                entry["mutatorName"].toString(), status == "Killed" || status == "Timeout"};
            for (const QJsonValue killer : entry["killedBy"].toArray()) {
                const QString id = killer.toVariant().toString();
                mutant.killers.push_back(tests.contains(id) ? tests[id]
                                                            : report.findOrAddTest({id}));
            }
            mutants.push_back(std::move(mutant));
        });
    });

    // If the report has no "disableBail" setting, infer it from a mutant with more than one killer.
    const auto config = root.findMember("config");
    const bool hasAllKillers =
        (config ? config->parseValue() : QJsonValue())["disableBail"].toBool(std::ranges::any_of(
            mutants, [](const auto &candidate) { return candidate.killers.size() > 1; }));
    for (ExternalReport::Mutant &mutant : mutants) {
        mutant.hasAllKillers = hasAllKillers;
        report.addMutant(mutant);
        if (!hasAllKillers && !mutant.killers.empty())
            report.fullKillMatrixHint =
                Tr::tr("Run Stryker with --disableBail to record them all.");
    }
}

} // namespace faultline
