#include "pages/risk/QuestionnaireForm.h"

#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/selection/Suggestions.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

// Returns the answer common to all `tests`. Its score is -1 if their scores differ.
Answer getCommonAnswer(const Project &project, const Indices &tests, const QString &id,
                       const Question &question)
{
    std::optional<Answer> common;
    for (const Index test : tests) {
        Answer answer = project.userData.answers.value(project.suite[test].id).value(id);
        answer.score = question.hasChoice(answer.score) ? answer.score : 0;
        common = Answer{!common || common->score == answer.score ? answer.score : -1,
                        !common || common->note == answer.note ? answer.note : QString()};
    }
    return common.value_or(Answer());
}

ByName<int> getSuggestedAnswers(const ProjectDocument &document, const Project &project, Index test)
{
    return document.getProgram()
               ? suggestAnswers(project, *document.getProgram(), document.getChanges().get(), test)
               : ByName<int>();
}

} // namespace

QuestionnaireForm::QuestionnaireForm(ProjectDocument &document)
    : m_document(document), m_title(createHeading()),
      m_table(assignObjectName("questionnaire", new TableView(Tr::tr("Questions")))),
      m_question(createPlainLabel()), m_choices(new QListWidget),
      m_suggestButton(createButton(Tr::tr("Take Suggestions"), [this] { applySuggestions(); }))
{
    m_table->setSortingEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_question->setWordWrap(true);
    m_question->setFont(theme::getHeadingFont(1));
    m_choices->setAccessibleName(Tr::tr("Answers"));
    m_choices->setFixedHeight(maxCost * (fontMetrics().height() + 2) + 6);
    m_suggestButton->setToolTip(
        Tr::tr("Answer the open questions from the complexity and change of the covered code"));
    setSoleChild(
        this,
        createVBox(
            {createHBox({markStretchable(m_title), m_suggestButton}), markStretchable(m_table),
             m_question, m_choices,
             createHintLabel(Tr::tr(
                 "Enter in the test list comes here. Keys 1 to 5 answer and move on; 0 clears."))},
            4));
    m_table->installEventFilter(this);
    m_choices->installEventFilter(this);
    setFocusProxy(m_table);
    connect(m_table, &TableView::rowSelected, this, &QuestionnaireForm::showChoices);
    // Answering deletes `item`, so the call is queued until the list has handled the click.
    connect(m_choices, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        QMetaObject::invokeMethod(
            this,
            [this, score = item->data(Qt::UserRole).toInt()] { answerCurrentQuestion(score); },
            Qt::QueuedConnection);
    });
}

void QuestionnaireForm::showTests(const std::shared_ptr<const Project> &project, Indices tests)
{
    m_project = project;
    const bool isNewSelection = std::exchange(m_tests, std::move(tests)) != m_tests;
    m_questions = getSortedQuestions(project->userData.questions);
    const auto formatTestTitle = [this](const TestCase &test) {
        // The minimum of 300 pixels applies if m_title has not been laid out yet.
        const int availableWidth = std::max(m_title->width(), 300);
        return QString(m_title->fontMetrics().elidedText(test.id, Qt::ElideLeft, availableWidth) +
                       "   " + test.description);
    };
    m_title->setText(m_tests.empty()       ? Tr::tr("Choose one or more tests")
                     : m_tests.size() == 1 ? formatTestTitle(project->suite[m_tests[0]])
                                           : Tr::tr("%n test(s)", nullptr, int(m_tests.size())));
    const ByName<int> suggested =
        m_tests.empty() ? ByName<int>()
                        : getSuggestedAnswers(m_document, *m_project, m_tests.front());
    m_suggestButton->setVisible(!suggested.isEmpty());

    QList<Cell> scores;
    QStringList notes;
    int firstUnansweredRow = -1;
    for (const auto &[id, question] : m_questions) {
        const Answer answer = getCommonAnswer(*project, m_tests, id, question);
        const bool isSuggested = m_tests.size() == 1 && question.hasChoice(suggested.value(id));
        const QString placeholderText = answer.score < 0 ? Tr::tr("mixed")
                                        : isSuggested    ? Tr::tr("%1 suggested").arg(suggested[id])
                                                         : Tr::tr("unanswered");
        firstUnansweredRow =
            firstUnansweredRow < 0 && answer.score <= 0 ? int(scores.size()) : firstUnansweredRow;
        scores << (answer.score > 0
                       ? createNumberCell(answer.score, QString::number(answer.score), maxCost)
                       : Cell{.text = placeholderText, .tint = theme::orange});
        notes << answer.note;
    }
    const auto getQuestion = [questions = m_questions](int row) { return questions[row]; };
    m_table->setTable(
        m_tests.empty() ? 0 : int(m_questions.size()),
        {{Tr::tr("Answer"), [scores](int row) { return scores[row]; }},
         {Tr::tr("Cost to"),
          [getQuestion](int row) {
              return Cell{.text = getCostCategoryTitle(getQuestion(row).second.category),
                          .isMuted = true};
          }},
         {Tr::tr("Question"),
          [getQuestion](int row) { return Cell{getQuestion(row).second.text}; }},
         {Tr::tr("Note"), [notes](int row) { return Cell{notes[row]}; },
          [this, getQuestion](int row, const QVariant &input) {
              editAnswers(Tr::tr("Write a Note"), getQuestion(row).first,
                          [&](Answer &answer) { answer.note = input.toString().trimmed(); });
          }}});
    if (isNewSelection || m_table->getCurrentRow() < 0)
        m_table->setCurrentRow(std::max(firstUnansweredRow, 0));
    showChoices();
}

void QuestionnaireForm::showChoices()
{
    const int row = m_table->getCurrentRow();
    m_question->setText(row < 0 ? QString() : m_questions[row].second.text);
    m_choices->clear();
    if (row < 0)
        return;
    const auto &[id, question] = m_questions[row];
    const int currentScore = getCommonAnswer(*m_project, m_tests, id, question).score;
    for (int score = 1; score <= maxCost; ++score) {
        if (!question.hasChoice(score))
            continue;
        auto *item = new QListWidgetItem(
            QString("%1   %2").arg(score).arg(question.choices[score - 1]), m_choices);
        item->setData(Qt::UserRole, score);
        item->setSelected(score == currentScore);
    }
}

void QuestionnaireForm::editAnswers(const QString &undoText, const QString &question,
                                    const std::function<void(Answer &)> &change)
{
    m_document.editUserData(undoText, [&](UserData &userData) {
        for (const Index test : m_tests) {
            const QString &id = m_project->suite[test].id;
            change(userData.answers[id][question]);
            if (userData.answers[id][question] == Answer())
                userData.answers[id].remove(question);
            if (userData.answers[id].isEmpty())
                userData.answers.remove(id);
        }
    });
}

void QuestionnaireForm::answerCurrentQuestion(int score)
{
    const int row = m_table->getCurrentRow();
    if (row < 0 || (score != 0 && !m_questions[row].second.hasChoice(score)))
        return;
    editAnswers(Tr::tr("Answer a Question"), m_questions[row].first,
                [&](Answer &answer) { answer.score = score; });
    if (score != 0 && size_t(row) + 1 == m_questions.size())
        emit finished();
    else if (score != 0)
        m_table->setCurrentRow(row + 1);
    showChoices();
}

void QuestionnaireForm::applySuggestions()
{
    m_document.editUserData(Tr::tr("Take Suggestions"), [&](UserData &userData) {
        for (const Index test : m_tests) {
            const ByName<int> suggested = getSuggestedAnswers(m_document, *m_project, test);
            const QString &id = m_project->suite[test].id;
            for (const auto &[questionId, question] : m_questions) {
                if (question.hasChoice(suggested.value(questionId)) &&
                    !question.hasChoice(userData.answers.value(id).value(questionId).score))
                    userData.answers[id][questionId] = {suggested[questionId],
                                                        Tr::tr("suggested from the code")};
            }
        }
    });
}

bool QuestionnaireForm::eventFilter(QObject *watched, QEvent *event)
{
    const int digit =
        event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() - Qt::Key_0 : -1;
    if (digit < 0 || digit > maxCost)
        return QWidget::eventFilter(watched, event);
    answerCurrentQuestion(digit);
    return true;
}

} // namespace faultline::ui
