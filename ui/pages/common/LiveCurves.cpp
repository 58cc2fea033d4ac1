#include "pages/common/LiveCurves.h"

#include "charts/CurvePlot.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

namespace faultline::ui {

LiveCurves::LiveCurves(Session &session, QStringList techniques, QAction *suggestedAction)
    : m_session(session), m_techniques(std::move(techniques)), m_suggestedAction(suggestedAction),
      m_plot(new CurvePlot), m_stateStack(new EmptyStateStack(m_plot))
{
    m_plot->showScoresInLegend();
    setSoleChild(this, m_stateStack);
}

void LiveCurves::refreshCurves()
{
    CompareSettings settings{.showsBand = false};
    for (const QString &technique : std::as_const(m_techniques))
        settings.orders.push_back(parseOrderRequest(technique, {}));
    m_curvesChannel.startTask(
        [settings, project = m_session.getDocument().getProject()](const TaskContext &context) {
            return std::make_shared<const Comparison>(
                compareOrders({project, project->getActiveTests(), FaultSource::Automatic, 1},
                              settings, nullptr, context));
        },
        [this](const std::shared_ptr<const Comparison> &comparison) {
            const auto primaryOrdering =
                std::ranges::find(comparison->scoredOrderings, m_techniques.first(),
                                  [](const ScoredOrdering &scoredOrdering) {
                                      return scoredOrdering.request.technique;
                                  });
            m_plot->setComparison(comparison,
                                  int(primaryOrdering - comparison->scoredOrderings.begin()));
            if (comparison->arena.faults->empty())
                m_stateStack->showEmptyState(
                    Tr::tr("Curves appear once the release being judged has defects."),
                    {m_suggestedAction});
            else
                m_stateStack->showContent();
        });
}

} // namespace faultline::ui
