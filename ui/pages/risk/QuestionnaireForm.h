#pragma once

#include "session/ProjectDocument.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace faultline::ui {

class TableView;

// The cost questionnaire for the selected tests. Keys 1 to 5 set the score and advance to the next
// question; 0 clears the score.
class QuestionnaireForm : public QWidget
{
    Q_OBJECT

public:
    explicit QuestionnaireForm(ProjectDocument &document);

    void showTests(const std::shared_ptr<const Project> &project, Indices tests);

signals:
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showChoices();
    void answerCurrentQuestion(int score);
    void applySuggestions();
    // Applies `change` to each selected test's answer to `question`, as one undoable edit.
    void editAnswers(const QString &undoText, const QString &question,
                     const std::function<void(Answer &)> &change);

    ProjectDocument &m_document;
    QLabel *m_title;
    TableView *m_table;
    QLabel *m_question;
    QListWidget *m_choices;
    QPushButton *m_suggestButton;
    std::shared_ptr<const Project> m_project;
    // Indices into m_project->suite.
    Indices m_tests;
    Questions m_questions;
};

} // namespace faultline::ui
