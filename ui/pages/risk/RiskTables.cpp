#include "pages/risk/RiskTables.h"

#include "pages/common/TestCells.h"
#include "widgets/ColumnFactory.h"
#include "widgets/EditColumns.h"
#include "widgets/TableView.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "workflow/reporting/RiskTables.h"

namespace faultline::ui {

void showSelections(TableView &table, const Plan &plan)
{
    auto metrics =
        defineSelectionTable().selectColumns({"tests", "exposure_covered", "mean_exposure",
                                              "defects_found", "revealing_tests_selected"});
    metrics.columns.insert(metrics.columns.begin() + 1,
                           {{"duration", Tr::tr("Time"), report::ValueKind::Duration},
                            [](const SelectionRow &row) { return row.scores.seconds; }});
    const QStringList titles = metrics.getTitles();
    // The table is transposed: each metric is a row.
    const auto createScoresColumn = [&](const QString &title, const SelectionScores &scores,
                                        const QString &help) {
        QList<Cell> cells;
        for (const auto &[column, getValue] : metrics.columns)
            cells << createCell(getValue({.scores = scores}), column.kind);
        return TableColumn{title, [cells](int row) { return cells[row]; }, {}, help};
    };
    table.setTable(int(titles.size()),
                   {{Tr::tr("Selection"), [titles](int row) { return Cell{titles[row]}; }},
                    createScoresColumn(Tr::tr("By risk"), plan.scores, {}),
                    createScoresColumn(Tr::tr("By hand"), plan.manualScores,
                                       Tr::tr("The tests that you tick under “By hand”"))});
}

ByName<Question> &getMutableQuestions(UserData &userData)
{
    if (userData.questions.isEmpty())
        userData.questions = getDefaultQuestions();
    return userData.questions;
}

void showQuestions(TableView &table, ProjectDocument &document)
{
    const Questions questions = getSortedQuestions(document.getProject()->userData.questions);
    const auto getQuestion = [questions](int row) { return questions[row].second; };
    const auto getMutableQuestion = [questions](UserData &userData, int row) -> Question & {
        return getMutableQuestions(userData)[questions[row].first];
    };
    std::vector<TableColumn> columns{
        createTextColumn(
            document, Tr::tr("Question"), [getQuestion](int row) { return getQuestion(row).text; },
            [getMutableQuestion](UserData &userData, int row) -> QString & {
                return getMutableQuestion(userData, row).text;
            }),
        {Tr::tr("Vendor"),
         [getQuestion](int row) {
             return Cell{.checked = getQuestion(row).category == VendorCost};
         },
         [&document, getMutableQuestion](int row, const QVariant &checked) {
             document.editUserData(Tr::tr("Change a Question"), [&](UserData &userData) {
                 getMutableQuestion(userData, row).category =
                     checked.toBool() ? VendorCost : CustomerCost;
             });
         },
         Tr::tr("Ticked for the vendor's cost, and clear for the customer's")},
        createNumberColumn(
            document, Tr::tr("Weight"), {0, 100},
            [getQuestion](int row) { return createOptionalCell(getQuestion(row).weight); },
            [getMutableQuestion](UserData &userData, int row, std::optional<double> value) {
                getMutableQuestion(userData, row).weight = value.value_or(1);
            })};
    for (int choice = 0; choice < maxCost; ++choice) {
        columns.push_back(createTextColumn(
            document, Tr::tr("Answer %1").arg(choice + 1),
            [getQuestion, choice](int row) { return getQuestion(row).choices[choice]; },
            [getMutableQuestion, choice](UserData &userData, int row) -> QString & {
                return getMutableQuestion(userData, row).choices[choice];
            }));
    }
    table.setTable(int(questions.size()), std::move(columns));
}

std::vector<std::pair<QString, QString>> listDefectKeys(const UserData &userData)
{
    std::vector<std::pair<QString, QString>> keys;
    for (const auto &[defect, detections] : userData.defects.asKeyValueRange()) {
        for (const QString &test : detections.keys())
            keys.emplace_back(defect, test);
    }
    return keys;
}

void showDefects(TableView &table, ProjectDocument &document)
{
    const auto project = document.getProject();
    const auto keys = std::make_shared<const std::vector<std::pair<QString, QString>>>(
        listDefectKeys(project->userData));
    const auto getDetection = [project, keys](int row) {
        return project->userData.defects[(*keys)[row].first][(*keys)[row].second];
    };
    const auto getMutableDetection = [keys](UserData &userData, int row) -> DefectDetection & {
        return userData.defects[(*keys)[row].first][(*keys)[row].second];
    };
    table.setTable(
        int(keys->size()),
        {{Tr::tr("Defect"), [keys](int row) { return Cell{(*keys)[row].first}; }},
         {Tr::tr("Test"), [keys](int row) { return Cell{(*keys)[row].second}; }},
         createNumberColumn(
             document, Tr::tr("Severity"), {0, maxSeverity},
             [getDetection](int row) { return createOptionalCell(getDetection(row).severity); },
             [getMutableDetection](UserData &userData, int row, std::optional<double> value) {
                 getMutableDetection(userData, row).severity = value.value_or(1);
             }),
         createTextColumn(
             document, Tr::tr("Release"),
             [getDetection](int row) { return getDetection(row).release; },
             [getMutableDetection](UserData &userData, int row) -> QString & {
                 return getMutableDetection(userData, row).release;
             }),
         createTextColumn(
             document, Tr::tr("Requirement"),
             [getDetection](int row) { return getDetection(row).requirement; },
             [getMutableDetection](UserData &userData, int row) -> QString & {
                 return getMutableDetection(userData, row).requirement;
             })});
}

void showScenarioRounds(TableView &table, ProjectDocument &document)
{
    const auto getRound = [project = document.getProject()](int row) {
        return project->getPlanning().plan.scenarios[row];
    };
    const std::vector<ScenarioRound> &rounds = document.getProject()->getPlanning().plan.scenarios;
    const double maxExposure = rounds.empty() ? 0 : rounds.front().exposure;
    const ColumnFactory factory(defineScenarioTable(), getRound);
    table.setTable(
        int(rounds.size()),
        {{Tr::tr("Round"), [](int row) { return createNumberCell(row, QString::number(row + 1)); }},
         factory.createColumn("id", {.decorate =
                                         [getRound](Cell &cell, int row) {
                                             cell.isMuted = !getRound(row).isWithinLimit;
                                         }}),
         factory.createColumn("exposure",
                              {Tr::tr("New exposure"),
                               Tr::tr("Of its tests that no earlier round has run"), maxExposure}),
         createDurationColumn(document, factory.createColumn("duration").getCell,
                              [getRound](UserData &userData, int row) -> std::optional<double> & {
                                  return userData.scenarios[getRound(row).scenario].duration;
                              }),
         factory.createColumn("selected", {.title = Tr::tr("Fits")})});
}

void showScenarioGrid(TableView &table, ProjectDocument &document)
{
    const auto project = document.getProject();
    std::vector<TableColumn> columns{
        {Tr::tr("Test"), [project](int row) { return Cell{project->suite[row].id}; }}};
    for (const auto &[name, scenario] : project->userData.scenarios.asKeyValueRange()) {
        columns.push_back({name,
                           [project, tests = scenario.tests](int row) {
                               return createCheckCell(tests.contains(project->suite[row].id));
                           },
                           [&document, project, name = name](int row, const QVariant &checked) {
                               document.editUserData(
                                   Tr::tr("Change a Scenario"), [&](UserData &userData) {
                                       setListMembership(userData.scenarios[name].tests,
                                                         project->suite[row].id, checked.toBool());
                                   });
                           }});
    }
    table.setTable(int(project->suite.size()), std::move(columns));
}

} // namespace faultline::ui
