#include "pages/requirements/FactorForm.h"

#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

QString getFactorQuestion(size_t factor)
{
    return std::array{
        Tr::tr(
            "How much does the customer care? 1: would not miss it; 10: would leave without it."),
        Tr::tr("How often has it changed? 1: never; 10: in every release."),
        Tr::tr("How hard is it to implement? 1: routine; 10: the hardest part of the product."),
        Tr::tr("How often has it failed? 1: never; 10: more than any other.")}[factor];
}

} // namespace

FactorForm::FactorForm(ProjectDocument &document) : m_document(document), m_title(createHeading())
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(m_title, 0, 0, 1, 3);
    grid->addWidget(createHeading(Tr::tr("Weight")), 0, 3, 1, 2);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 2);
    for (int factor = 0; factor < FactorCount; ++factor) {
        const QString title = getFactorTitle(Factor(factor));
        const auto createSlider = [&](const char *name, const QString &accessibleName, int maximum,
                                      int pageStep) {
            auto *result = new QSlider(Qt::Horizontal);
            result->setObjectName(name + QString::number(factor));
            result->setAccessibleName(accessibleName);
            result->setRange(0, maximum);
            result->setPageStep(pageStep);
            connect(result, &QSlider::sliderPressed, this,
                    [this] { m_gestureId = m_document.createGestureId(); });
            connect(result, &QSlider::sliderReleased, this, [this] { m_gestureId = 0; });
            return result;
        };
        const int gridRow = 1 + 2 * factor;
        grid->addWidget(createPlainLabel(title), gridRow, 0);
        grid->addWidget(m_answers[factor] = createSlider("factor", title, 10, 1), gridRow, 1);
        grid->addWidget(m_answerTexts[factor] = createPlainLabel(), gridRow, 2);
        grid->addWidget(m_weights[factor] =
                            createSlider("weight", Tr::tr("Weight of %1").arg(title), 100, 10),
                        gridRow, 3);
        grid->addWidget(m_weightTexts[factor] = createPlainLabel(), gridRow, 4);
        grid->addWidget(createHintLabel(getFactorQuestion(factor)), gridRow + 1, 0, 1, 5);
        m_answerTexts[factor]->setMinimumWidth(
            fontMetrics().horizontalAdvance(Tr::tr("unanswered")) + 10);
        m_weightTexts[factor]->setMinimumWidth(fontMetrics().horizontalAdvance(formatPercent(1)));
        connect(m_answers[factor], &QSlider::valueChanged, this, [this, factor](int value) {
            m_document.editUserData(
                Tr::tr("Answer a Question"),
                [&](UserData &userData) {
                    for (const QString &id : std::as_const(m_ids))
                        userData.requirements[id].factors[factor] =
                            value > 0 ? std::optional<double>(value) : std::nullopt;
                },
                m_gestureId);
        });
        connect(m_weights[factor], &QSlider::valueChanged, this,
                [this, factor](int value) { setWeight(factor, value); });
    }
}

void FactorForm::setWeight(size_t factor, int value)
{
    QStringList weights;
    for (size_t index = 0; index < FactorCount; ++index)
        weights << QString::number(index == factor ? value : m_weights[index]->value());
    m_document.editUserData(
        Tr::tr("Move a Weight"),
        [&](UserData &userData) {
            userData.settings[PlanSettings::weightsKey] = weights.join(' ');
        },
        m_gestureId);
}

void FactorForm::showRequirements(const QStringList &ids)
{
    m_ids = ids;
    const Planning &planning = m_document.getProject()->getPlanning();
    const auto first =
        std::ranges::find(planning.port.requirements, ids.value(0), &RequirementValue::id);
    const RequirementValue value =
        first == planning.port.requirements.end() ? RequirementValue() : *first;
    m_title->setText(ids.isEmpty()     ? Tr::tr("Choose one or more requirements")
                     : ids.size() == 1 ? value.id + "   " + value.definition.title
                                       : Tr::tr("%n requirement(s)", nullptr, int(ids.size())));
    const double scale = std::ranges::max(planning.settings.weights) < 1 ? 100 : 1;
    for (size_t factor = 0; factor < FactorCount; ++factor) {
        const QSignalBlocker answerBlocker(m_answers[factor]);
        const QSignalBlocker weightBlocker(m_weights[factor]);
        const std::optional<double> answer = value.factors[factor];
        m_answers[factor]->setEnabled(!ids.isEmpty());
        m_answers[factor]->setValue(qRound(value.definition.factors[factor].value_or(0)));
        m_answerTexts[factor]->setText(!answer ? Tr::tr("unanswered")
                                       : value.definition.factors[factor]
                                           ? QString::number(*answer)
                                           : Tr::tr("%1 by count").arg(*answer, 0, 'g', 2));
        m_weights[factor]->setValue(qRound(planning.settings.weights[factor] * scale));
        m_weightTexts[factor]->setText(formatPercent(planning.port.weights[factor]));
    }
}

} // namespace faultline::ui
