#include "workflow/exchange/WorksheetExport.h"

#include "core/Tr.h"
#include "core/Values.h"

namespace faultline {

namespace {

QString formatChoice(const Question &question, int score)
{
    return question.hasChoice(score)
               ? QString("%1 – %2").arg(score).arg(question.choices[score - 1])
               : QString();
}

} // namespace

QStringList getQuestionnaireColumns(const Project &project)
{
    QStringList columns{"test"};
    for (const auto &[id, question] : getSortedQuestions(project.userData.questions))
        columns << id << id + " note";
    return columns;
}

Workbook buildQuestionnaireWorkbook(const Project &project)
{
    const Questions questions = getSortedQuestions(project.userData.questions);
    Workbook workbook{.rows = {{"", ""}, getQuestionnaireColumns(project)}, .headerRow = 1};
    workbook.rows[1].insert(1, "description");
    for (const auto &[id, question] : questions) {
        for (int score = 1; score <= maxCost; ++score) {
            if (question.hasChoice(score))
                workbook.choices[int(workbook.rows[0].size())] << formatChoice(question, score);
        }
        workbook.rows[0] << question.text << "";
    }
    for (const Index test : project.getActiveTests()) {
        QStringList &row = workbook.rows.emplace_back(
            QStringList{project.suite[test].id, project.suite[test].description});
        const ByName<Answer> answers = project.userData.answers.value(row.first());
        for (const auto &[id, question] : questions)
            row << formatChoice(question, answers[id].score) << answers[id].note;
    }
    return workbook;
}

void mergeQuestionnaire(const Table &table, UserData &userData)
{
    table.requireUniqueValues("test");
    const Questions questions = getSortedQuestions(userData.questions);
    if (std::ranges::none_of(questions,
                             [&](const auto &entry) { return table.hasColumn(entry.first); }))
        table.requireColumn(questions.front().first);
    for (const SheetRow &row : table.getRows()) {
        for (const auto &[id, question] : questions) {
            const QString cell = table.getText(row, id);
            const QString note = table.getText(row, id + " note");
            const double score = parseNumber(cell.section(' ', 0, 0)).value_or(0);
            if (!cell.isEmpty() && (score != std::floor(score) || std::abs(score) > maxCost ||
                                    !question.hasChoice(int(score))))
                throw table.makeError(
                    row, id,
                    Tr::tr("“%1” is not one of this question's answers, which are "
                           "numbered from 1 to 5.")
                        .arg(cell));
            if (cell.isEmpty() && note.isEmpty())
                continue;
            Answer &answer = userData.answers[table.getText(row, "test")][id];
            answer = {cell.isEmpty() ? answer.score : int(score),
                      note.isEmpty() ? answer.note : note};
        }
    }
}

Workbook buildRunSheet(const Project &project)
{
    const Planning &planning = project.getPlanning();
    Workbook sheet{.rows = {{"test", "description", "exposure", "result", "duration", "defect",
                             "run", "release"}},
                   .choices = {{3, {"passed", "failed", "blocked"}}}};
    for (const Index test : planning.plan.order) {
        const QString &id = project.suite[test].id;
        const RunEntry entry = project.userData.runs.value(id).value(planning.settings.run);
        sheet.rows.push_back(
            {id, project.suite[test].description,
             QString::number(planning.risks[test].getExposure(), 'g', 4),
             entry.outcome == Outcome::NotRun ? QString() : getOutcomeId(entry.outcome),
             entry.duration ? formatExactNumber(*entry.duration) : QString(), entry.defect,
             planning.settings.run, planning.defects.evaluatedRelease});
    }
    return sheet;
}

} // namespace faultline
