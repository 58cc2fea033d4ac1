#include "formats/testcases/PlanningTables.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "model/PlanSettings.h"
#include "model/RunEntries.h"

#include <QRegularExpression>
#include <QSet>

namespace faultline {

namespace {

constexpr std::array factorColumns{"customer_priority", "volatility", "complexity",
                                   "fault_proneness"};

// Throws Error when a row has a duplicate key.
class UniqueKeySet
{
public:
    void addKey(const Table &table, const SheetRow &row, const QString &column,
                const QStringList &key)
    {
        if (const qsizetype firstLine = std::exchange(m_lines[key], row.line))
            throw table.makeError(row, column,
                                  Tr::tr("“%1” is already on line %2.")
                                      .arg(key.join(", "), QString::number(firstLine)));
    }

private:
    QHash<QStringList, qsizetype> m_lines;
};

// Returns the test ids in `column`. An id may contain a comma, so a cell that equals an existing id
// is not split.
QStringList getTestIds(const Table &table, const SheetRow &row, const QString &column,
                       const UserData &userData)
{
    const QString cell = table.getText(row, column);
    return userData.tests.contains(cell) && parseList(cell).size() > 1 ? QStringList{cell}
                                                                       : table.getList(row, column);
}

// Generates ids for defects that have none: "PREFIX #1", "PREFIX #2" and so on. A row reuses the id
// of a recorded defect only if `isSameDefect` accepts it, so importing a file is idempotent.
class DefectIdGenerator
{
public:
    explicit DefectIdGenerator(const UserData &userData) : m_recordedDefects(userData.defects) {}

    QString generateId(const QString &prefix,
                       const std::function<bool(const QString &)> &isSameDefect)
    {
        PrefixState &state = m_prefixes[prefix];
        if (const auto match =
                std::ranges::find_if(std::as_const(state.unclaimedIds), isSameDefect);
            match != state.unclaimedIds.cend())
            return state.unclaimedIds.takeAt(match - state.unclaimedIds.cbegin());
        while (true) {
            const QString id = prefix + " #" + QString::number(++state.lastNumber);
            if (!m_recordedDefects.contains(id) || isSameDefect(id))
                return id;
            state.unclaimedIds << id;
        }
    }

private:
    struct PrefixState
    {
        int lastNumber = 0;
        QStringList unclaimedIds;
    };

    ByName<ByName<DefectDetection>> m_recordedDefects;
    QHash<QString, PrefixState> m_prefixes;
};

void mergeDefects(const Table &table, UserData &userData)
{
    UniqueKeySet keys;
    DefectIdGenerator generator(userData);
    for (const SheetRow &row : table.getRows()) {
        table.getRequiredText(row, "test");
        // A spreadsheet with decimal commas saves release 1.2 as 1,2.
        static const QRegularExpression decimalCommaPattern("^\\d+,\\d+$");
        QString cell = table.getText(row, "release");
        const QStringList releases = cell.contains(decimalCommaPattern)
                                         ? QStringList{cell.replace(',', '.')}
                                         : table.getList(row, "release");
        if (table.hasColumn("severity"))
            table.getRequiredText(row, "severity");
        const QString release =
            releases.isEmpty() ? QString() : std::ranges::min(releases, isNaturallyLess);
        const QStringList tests = getTestIds(table, row, "test", userData);
        const auto applyRow = [&](ByName<DefectDetection> detections) {
            for (const QString &test : tests) {
                DefectDetection &detection = detections[test];
                updateField(table, "severity", detection.severity,
                            table.getNumber(row, "severity", 0, maxSeverity).value_or(1));
                updateField(table, "requirement", detection.requirement,
                            table.getText(row, "requirement"));
                updateField(table, "release", detection.release, release);
            }
            return detections;
        };
        QString id = table.getText(row, "id");
        if (id.isEmpty()) {
            // A summary identifies its defect. Only its hash is stored.
            const QString summary = table.findText(row, {"summary", "title", "description"});
            QString prefix = (table.getText(row, "test") + ' ' + release).trimmed();
            if (!summary.isEmpty())
                prefix += QString(" %1").arg(
                    hashBytes(summary.simplified().toLower().toStdString()) >> 40, 6, 16,
                    QChar('0'));
            id = generator.generateId(prefix, [&](const QString &recordedId) {
                const ByName<DefectDetection> recorded = userData.defects.value(recordedId);
                return !summary.isEmpty() || applyRow(recorded) == recorded;
            });
        }
        for (const QString &test : tests)
            keys.addKey(table, row, "id", {id, test});
        if (!tests.isEmpty())
            userData.defects[id] = applyRow(userData.defects.take(id));
    }
}

Rows buildDefectRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[id, detections] : userData.defects.asKeyValueRange()) {
        for (const auto &[test, detection] : detections.asKeyValueRange())
            rows.push_back({formatListCell({test}), formatExactNumber(detection.severity), id,
                            detection.requirement, formatListCell({detection.release})});
    }
    return rows;
}

void mergeRequirements(const Table &table, UserData &userData)
{
    table.requireUniqueValues("requirement");
    for (const SheetRow &row : table.getRows()) {
        Requirement &requirement = userData.requirements[table.getText(row, "requirement")];
        for (size_t factor = 0; factor < FactorCount; ++factor)
            updateField(table, factorColumns[factor], requirement.factors[factor],
                        table.getNumber(row, factorColumns[factor], 1, 10));
        updateField(table, "probability", requirement.probability,
                    table.getNumber(row, "probability", 1, 10));
        updateField(table, "impact", requirement.impact, table.getNumber(row, "impact", 1, 10));
        updateField(table, "changes", requirement.changeCount,
                    table.getNumber(row, "changes", 0, maxCellValue));
        updateField(table, "title", requirement.title, table.getText(row, "title"));
        updateField(table, "depends_on", requirement.dependsOn, table.getList(row, "depends_on"));
    }
}

Rows buildRequirementRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[id, requirement] : userData.requirements.asKeyValueRange()) {
        QStringList &row = rows.emplace_back(QStringList{id});
        std::ranges::transform(requirement.factors, std::back_inserter(row), formatOptionalNumber);
        row << formatOptionalNumber(requirement.probability)
            << formatOptionalNumber(requirement.impact)
            << formatOptionalNumber(requirement.changeCount) << requirement.title
            << formatListCell(requirement.dependsOn);
    }
    return rows;
}

void mergeScenarios(const Table &table, UserData &userData)
{
    table.requireUniqueValues("scenario");
    double maxPosition = UserData::getMaxPosition(userData.scenarios);
    for (const SheetRow &row : getRowsWithoutTotal(table, "scenario")) {
        Scenario &scenario = userData.scenarios[table.getText(row, "scenario")];
        scenario.position =
            table.getNumber(row, "list_position", 0, maxCellValue)
                .value_or(scenario.position > 0 ? scenario.position : ++maxPosition);
        updateField(table, "tests", scenario.tests, getTestIds(table, row, "tests", userData));
        updateField(table, "duration", scenario.duration, table.getDuration(row, "duration"));
    }
}

Rows buildScenarioRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[id, scenario] : userData.scenarios.asKeyValueRange())
        rows.push_back({id, formatListCell(scenario.tests), formatOptionalNumber(scenario.duration),
                        formatExactNumber(scenario.position)});
    return rows;
}

void mergeDependencies(const Table &table, UserData &userData)
{
    UniqueKeySet keys;
    double maxPosition = userData.getMaxDependencyPosition();
    for (const SheetRow &row : table.getRows()) {
        const QString test = table.getRequiredText(row, "test");
        for (const QString &prerequisite : getTestIds(table, row, "depends_on", userData)) {
            keys.addKey(table, row, "depends_on", {test, prerequisite});
            Dependency &dependency = userData.dependencies[test][prerequisite];
            dependency.position =
                table.getNumber(row, "list_position", 0, maxCellValue)
                    .value_or(dependency.position > 0 ? dependency.position : ++maxPosition);
            updateField(table, "kind", dependency.closed,
                        table.getChoiceIndex(row, "kind", {"open", "closed"}, 0) == 1);
        }
    }
}

Rows buildDependencyRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[test, prerequisites] : userData.dependencies.asKeyValueRange()) {
        for (const auto &[prerequisite, dependency] : prerequisites.asKeyValueRange())
            rows.push_back({test, formatListCell({prerequisite}),
                            dependency.closed ? "closed" : "open",
                            formatExactNumber(dependency.position)});
    }
    return rows;
}

void mergeRuns(const Table &table, UserData &userData)
{
    static const QStringList resultKeywords{"not-run", "passed", "failed",   "error", "skipped",
                                            "blocked", "flaky",  "untested", "pass",  "fail"};
    const PlanSettings settings(userData.settings);
    QMap<QStringList, RunEntry> imported;
    for (const SheetRow &row : table.getRows()) {
        const QStringList key{table.getRequiredText(row, "test"),
                              table.getText(row, "run").isEmpty() ? settings.run
                                                                  : table.getText(row, "run")};
        const RunEntry entry{Outcome(table.getChoiceIndex(row, "result", resultKeywords, 0) % 7),
                             table.getDuration(row, "duration"), table.getText(row, "defect"),
                             table.getText(row, "release")};
        if (entry == RunEntry{.release = entry.release})
            continue;
        // If a test occurs twice in a run, a failure takes precedence.
        RunEntry &current = imported[key];
        const RunEntry displaced =
            isFailure(current.outcome) ||
                    (entry.outcome == Outcome::NotRun && current.outcome != Outcome::NotRun)
                ? entry
                : std::exchange(current, entry);
        if (supersedesEntry(
                {current.outcome, displaced.duration, current.defect, displaced.release},
                displaced))
            addSupersededEntry(userData.runs[key[0]], key[1], displaced);
    }
    for (const auto &[key, entry] : imported.asKeyValueRange())
        recordRunEntry(userData.runs[key[0]], key[1], entry);
}

Rows buildRunRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[test, entries] : userData.runs.asKeyValueRange()) {
        for (const auto &[run, entry] : entries.asKeyValueRange())
            rows.push_back({test, run, getOutcomeId(entry.outcome),
                            formatOptionalNumber(entry.duration), entry.defect, entry.release});
    }
    return rows;
}

void mergeQuestions(const Table &table, UserData &userData)
{
    table.requireUniqueValues("question");
    for (const SheetRow &row : table.getRows()) {
        Question &question = userData.questions[table.getText(row, "question")];
        question = {
            CostCategory(table.getChoiceIndex(row, "cost", {"customer", "vendor"}, 0)),
            table.getNumber(row, "list_position", 0, maxCellValue).value_or(double(row.line)),
            table.getNumber(row, "weight", 0, 100).value_or(1),
            table.getText(row, "text"),
            {}};
        for (int score = 1; score <= maxCost; ++score)
            question.choices[score - 1] = table.getText(row, QString::number(score));
    }
}

Rows buildQuestionRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[id, question] : userData.questions.asKeyValueRange())
        rows.push_back(QStringList{id, question.category == CustomerCost ? "customer" : "vendor",
                                   formatExactNumber(question.position),
                                   formatExactNumber(question.weight), question.text} +
                       QStringList(question.choices.begin(), question.choices.end()));
    return rows;
}

void mergeAnswers(const Table &table, UserData &userData)
{
    for (const SheetRow &row : table.getRows())
        userData
            .answers[table.getRequiredText(row, "test")][table.getRequiredText(row, "question")] = {
            table.getInteger(row, "score", 0, maxCost).value_or(0), table.getText(row, "note")};
}

Rows buildAnswerRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[test, answers] : userData.answers.asKeyValueRange()) {
        for (const auto &[question, answer] : answers.asKeyValueRange())
            rows.push_back({test, question,
                            answer.score > 0 ? QString::number(answer.score) : QString(),
                            answer.note});
    }
    return rows;
}

void mergeSettings(const Table &table, UserData &userData)
{
    for (const SheetRow &row : table.getRows())
        userData.settings[table.getRequiredText(row, "setting")] = table.getText(row, "value");
}

Rows buildSettingRows(const UserData &userData)
{
    Rows rows;
    for (const auto &[key, value] : userData.settings.asKeyValueRange())
        rows.push_back({key, value});
    return rows;
}

} // namespace

std::span<const SheetRow> getRowsWithoutTotal(const Table &table, const char *nameColumn)
{
    const std::span rows(table.getRows());
    if (rows.size() < 3 || table.hasColumn("list_position") ||
        !isTotalLabel(table.getText(rows.back(), nameColumn)))
        return rows;
    double sum = 0;
    for (const SheetRow &row : rows)
        sum += table.getDuration(row, "duration").value_or(0);
    const double lastDuration = table.getDuration(rows.back(), "duration").value_or(0);
    return sum > 0 && std::abs(sum / 2 - lastDuration) < 0.01 ? rows.first(rows.size() - 1) : rows;
}

std::vector<TableFormat> buildPlanningFormats()
{
    return {
        {"defects",
         {"test|tests|test id|case id|test case", "severity|priority", "id|defect|issue key|key",
          "requirement", "release|affects version/s|version|milestone"},
         mergeDefects,
         buildDefectRows},
        {"requirements",
         {"requirement|issue key|key|id", "customer_priority", "volatility", "complexity",
          "fault_proneness", "probability", "impact", "changes", "title|summary|description",
          "depends_on"},
         mergeRequirements,
         buildRequirementRows},
        {"scenarios",
         {"scenario", "tests", "duration", "list_position"},
         mergeScenarios,
         buildScenarioRows},
        {"dependencies",
         {"test", "depends_on", "kind", "list_position"},
         mergeDependencies,
         buildDependencyRows},
        {"history",
         {"test|case id", "run", "result|status", "duration|elapsed", "defect|defects", "release"},
         mergeRuns,
         buildRunRows},
        {"questions",
         {"question", "cost", "list_position", "weight", "text", "1", "2", "3", "4", "5"},
         mergeQuestions,
         buildQuestionRows},
        {"answers", {"test", "question", "score", "note"}, mergeAnswers, buildAnswerRows},
        {"settings", {"setting", "value"}, mergeSettings, buildSettingRows}};
}

} // namespace faultline
