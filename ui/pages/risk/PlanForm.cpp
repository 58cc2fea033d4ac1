#include "pages/risk/PlanForm.h"

#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "core/Values.h"

#include <QComboBox>
#include <QLineEdit>

namespace faultline::ui {

PlanForm::PlanForm(ProjectDocument &document)
    : m_document(document), m_limit(assignObjectName("limit", new QLineEdit))
{
    m_limitKind = createComboBox(
        Tr::tr("Limit"), {Tr::tr("Quota"), Tr::tr("Time budget")}, [this](int index) {
            const Planning &planning = m_document.getProject()->getPlanning();
            setLimit(index == 1, index == 1
                                     ? formatExactNumber(std::ceil(planning.plan.scores.seconds))
                                     : formatExactNumber(planning.settings.quota * 100));
        });
    m_release = createComboBox(Tr::tr("Release"), {}, [this](int index) {
        m_document.editUserData(Tr::tr("Choose the Release"), [&](UserData &userData) {
            userData.settings[PlanSettings::releaseKey] = m_release->itemData(index).toString();
        });
    });
    m_release->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_release->setToolTip(
        Tr::tr("Risk learns from the defects of earlier releases, and is scored on this one's"));
    m_limit->setAccessibleName(Tr::tr("Quota or budget"));
    m_limit->setFixedWidth(fontMetrics().averageCharWidth() * 15);
    setSoleChild(this, createHBox({m_limitKind, m_limit, createPlainLabel(Tr::tr("for release")),
                                   m_release}));
    connect(m_limit, &QLineEdit::editingFinished, this, [this] {
        if (m_limit->isModified())
            setLimit(m_limitKind->currentIndex() == 1, m_limit->text());
        m_limit->setModified(false);
    });
}

void PlanForm::setLimit(bool isBudget, const QString &text)
{
    m_document.editUserData(Tr::tr("Change the Limit"), [&](UserData &userData) {
        userData.settings.remove(PlanSettings::budgetKey);
        userData.settings[isBudget ? PlanSettings::budgetKey : PlanSettings::quotaKey] = text;
    });
}

void PlanForm::refreshView()
{
    const Planning &planning = m_document.getProject()->getPlanning();
    const std::optional<double> budget = planning.settings.budget;
    m_limitKind->setCurrentIndex(budget ? 1 : 0);
    m_limit->setText(budget ? formatDuration(*budget)
                            : QString("%1%").arg(planning.settings.quota * 100));
    const DefectHistory &defects = planning.defects;
    m_release->clear();
    for (const QString &release : defects.releases)
        m_release->addItem(release.isEmpty() ? Tr::tr("unnamed") : release, release);
    const QString nextRelease = defects.releases.contains(defects.evaluatedRelease)
                                    ? incrementName(defects.releases.last())
                                    : defects.evaluatedRelease;
    m_release->addItem(Tr::tr("%1 (next)").arg(nextRelease).trimmed(), nextRelease);
    m_release->setCurrentIndex(m_release->findData(defects.evaluatedRelease));
}

} // namespace faultline::ui
