#pragma once

#include "session/ProjectDocument.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace faultline::ui {

// Edits the four PORT factor values of the selected requirements, and the factor weights.
class FactorForm : public QWidget
{
public:
    explicit FactorForm(ProjectDocument &document);

    void showRequirements(const QStringList &ids);

private:
    void setWeight(size_t factor, int value);

    ProjectDocument &m_document;
    QLabel *m_title;
    std::array<QSlider *, FactorCount> m_answers{};
    std::array<QLabel *, FactorCount> m_answerTexts{};
    std::array<QSlider *, FactorCount> m_weights{};
    std::array<QLabel *, FactorCount> m_weightTexts{};
    QStringList m_ids;
    int m_gestureId = 0;
};

} // namespace faultline::ui
