#pragma once

#include "session/Session.h"

#include "workflow/comparison/Comparison.h"
#include "workflow/lessons/Lesson.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;
class QStackedWidget;

namespace faultline::ui {

class CurvePlot;
class GraphView;
class EmptyStateStack;
class TableView;

// Displays a lesson step by step, as a matrix and a curve or as control-flow graphs.
class StepPlayer : public QWidget
{
public:
    explicit StepPlayer(Session &session);

    void selectLesson(const QString &lessonId);
    void refreshView();

private:
    struct LessonData
    {
        Lesson lesson;
        // Null unless the lesson is about an ordering technique.
        std::shared_ptr<const Comparison> comparison;
        std::array<std::shared_ptr<const FlowGraph>, 2> graphs;
    };

    static LessonData buildGraphLesson(bool isEdgeWalk, const ScratchpadDocument &scratchpad,
                                       const std::shared_ptr<const Changes> &changes,
                                       const TaskContext &context);
    QWidget *createControls();
    void showLesson();
    void showStep();
    void showMatrix(size_t completedSteps);
    void showCurve(size_t completedSteps);
    void showGraphs(size_t completedSteps);

    Session &m_session;
    QComboBox *m_lessonBox;
    QPushButton *m_playButton = nullptr;
    QSlider *m_stepSlider = nullptr;
    QTimer m_playTimer;
    QLabel *m_stepText;
    QLabel *m_formula;
    QLineEdit *m_customOrder;
    QWidget *m_scores;
    TableView *m_matrix;
    CurvePlot *m_plot;
    std::array<GraphView *, 2> m_graphs{};
    QStackedWidget *m_viewStack;
    EmptyStateStack *m_stateStack;

    std::shared_ptr<const LessonData> m_lessonData;
    TaskChannel m_lessonChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
