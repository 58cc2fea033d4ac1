#pragma once

#include "session/Session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace faultline::ui {

class BoxPlot;
class EmptyStateStack;
class TableView;

// Displays the score distribution of each enabled order over faults, seeds or past runs.
class ExperimentView : public QWidget
{
public:
    explicit ExperimentView(Session &session);

    void startExperiment(const Arena &arena);
    void cancelExperiment() { m_experimentChannel.cancelTask(); }

private:
    void showExperiment(const std::shared_ptr<const Experiment> &experiment,
                        const CompareSettings &settings, bool hasDurations);

    Session &m_session;
    QComboBox *m_samplingUnit;
    QSpinBox *m_seedCount;
    QLabel *m_conclusion;
    BoxPlot *m_plot;
    TableView *m_table;
    EmptyStateStack *m_stateStack;
    TaskChannel m_experimentChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
