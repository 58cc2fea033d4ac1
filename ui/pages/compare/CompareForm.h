#pragma once

#include "session/ProjectDocument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSlider;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace faultline::ui {

// Edits CompareSettings: a checkable tree built from the technique descriptors, and scoring
// options.
class CompareForm : public QWidget
{
public:
    explicit CompareForm(ProjectDocument &document);

    void refreshView();

private:
    void addTechniques();
    QWidget *createWeightSlider(const Technique &technique, const Parameter &parameter);
    void toggleOrder(QTreeWidgetItem *item);
    void editSettings(const std::function<void(CompareSettings &)> &change, int gestureId = 0);
    double computeDefaultBudget(Axis axis) const;

    ProjectDocument &m_document;
    QTreeWidget *m_techniques;
    QComboBox *m_scope;
    QComboBox *m_faults;
    QComboBox *m_axis;
    QCheckBox *m_hasBudget;
    QDoubleSpinBox *m_budget;
    QCheckBox *m_band;
    QSpinBox *m_seed;
    // Keyed by parameter ID.
    QMap<QString, QSlider *> m_weights;
    int m_gestureId = 0;
    bool m_isRefreshing = false;
};

} // namespace faultline::ui
