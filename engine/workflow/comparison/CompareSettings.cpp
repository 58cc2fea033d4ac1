#include "workflow/comparison/CompareSettings.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "store/JournaledWriter.h"
#include "store/ProjectDirectory.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {

namespace {

constexpr const char *fileName = "compare.json";

QStringList getFaultSourceIds()
{
    return {"automatic", "recorded", "defects", "mutants", "failures"};
}

QStringList getSamplingUnitIds()
{
    return {"seeds", "faults", "runs"};
}

} // namespace

CompareSettings loadCompareSettings(const Project &project)
{
    CompareSettings settings;
    const QString path = getDataPath(project.directory, fileName);
    if (!QFile::exists(path)) {
        const Arena arena(std::make_shared<const Project>(project), {}, FaultSource::Recorded, 0);
        for (const Technique &technique : getTechniques()) {
            if (!technique.isComparedByDefault)
                continue;
            const bool isManual = !project.hasCoverage() && !project.suite.empty();
            const bool hasInputs = findMissingInput(technique, arena).isEmpty();
            if (technique.usesFaultMatrix() || hasInputs ||
                (!technique.learnsFromDefects && !isManual))
                settings.orders.push_back(parseOrderRequest(technique.id, {}));
        }
        return settings;
    }

    const QByteArray text = readFile(path);
    QJsonParseError parseError;
    const QJsonDocument json = QJsonDocument::fromJson(text, &parseError);
    if (parseError.error != QJsonParseError::NoError)
        throw Error(path, text.left(parseError.offset).count('\n') + 1, parseError.errorString());
    try {
        for (const QString &order : json["orders"].toVariant().toStringList())
            settings.orders.push_back(parseOrderRequest(order, {}));
    } catch (const UsageError &error) {
        // The arguments come from a file, so this is an input error.
        throw Error(path + ": " + error.getMessage());
    }
    settings.userOrder = json["own_order"].toVariant().toStringList();
    settings.selectedOnly = json["selected_only"].toBool();
    settings.faultSource =
        FaultSource(std::max<qsizetype>(0, getFaultSourceIds().indexOf(json["faults"].toString())));
    settings.axis = json["axis"] == "time" ? Axis::Time : Axis::Tests;
    settings.budget =
        json["budget"].isDouble() ? std::optional(json["budget"].toDouble()) : std::nullopt;
    settings.seed = json["seed"].toInteger(1);
    settings.showsBand = json["band"].toBool(true);
    settings.samplingUnit = SamplingUnit(
        std::max<qsizetype>(0, getSamplingUnitIds().indexOf(json["over"].toString("faults"))));
    settings.seedCount = std::clamp(json["seeds"].toInt(20), 1, 1000);
    return settings;
}

void saveCompareSettings(const QString &projectDirectory, const CompareSettings &settings)
{
    QJsonArray orders;
    for (const OrderRequest &order : settings.orders)
        orders << formatOrderRequest(order);
    const QJsonObject json{
        {"orders", orders},
        {"own_order", QJsonArray::fromStringList(settings.userOrder)},
        {"selected_only", settings.selectedOnly},
        {"faults", getFaultSourceIds()[int(settings.faultSource)]},
        {"axis", settings.axis == Axis::Time ? "time" : "tests"},
        {"budget", settings.budget ? QJsonValue(*settings.budget) : QJsonValue()},
        {"seed", qint64(settings.seed)},
        {"band", settings.showsBand},
        {"over", getSamplingUnitIds()[int(settings.samplingUnit)]},
        {"seeds", qint64(settings.seedCount)}};
    saveTextFiles(projectDirectory, {{fileName, QJsonDocument(json).toJson()}});
}

} // namespace faultline
