#include "pages/compare/ExperimentView.h"

#include "charts/BoxPlot.h"
#include "charts/PlotStyle.h"
#include "widgets/ColumnFactory.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "metrics/Statistics.h"
#include "prioritization/Registry.h"
#include "workflow/reporting/ComparisonTables.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

Cell createOptionalNumberCell(std::optional<double> value, int decimals)
{
    return value ? createNumberCell(*value, QString::number(*value, 'f', decimals)) : Cell();
}

} // namespace

ExperimentView::ExperimentView(Session &session)
    : m_session(session), m_seedCount(new QSpinBox),
      m_conclusion(assignObjectName("studyVerdict", createHeading())), m_plot(new BoxPlot),
      m_table(assignObjectName("study", new TableView(Tr::tr("Statistics"))))
{
    const auto editSettings = [this](const std::function<void(CompareSettings &)> &change) {
        m_session.getDocument().editCompareSettings(Tr::tr("Change the Comparison"), change);
    };
    m_samplingUnit = assignObjectName(
        "studyUnit", createComboBox(Tr::tr("A score for"),
                                    {Tr::tr("each seed"), Tr::tr("each fault"),
                                     Tr::tr("each past run, from earlier runs alone")},
                                    [editSettings](int index) {
                                        editSettings([&](CompareSettings &settings) {
                                            settings.samplingUnit = SamplingUnit(index);
                                        });
                                    }));
    m_seedCount->setRange(1, 1000);
    m_seedCount->setKeyboardTracking(false);
    m_seedCount->setAccessibleName(Tr::tr("Seeds"));
    m_seedCount->setToolTip(Tr::tr("Each seed shuffles the list of tests, which decides ties"));
    connect(m_seedCount, &QSpinBox::valueChanged, this, [editSettings](int count) {
        editSettings([&](CompareSettings &settings) { settings.seedCount = count; });
    });
    m_conclusion->setWordWrap(true);
    m_table->stretchFirstColumn();
    m_stateStack = new EmptyStateStack(
        createVBox({m_conclusion,
                    markStretchable(createSplitter(Qt::Vertical, {{m_plot, 5}, {m_table, 3}}))}));
    setSoleChild(this,
                 createVBox({createHBox({createPlainLabel(Tr::tr("A score for")), m_samplingUnit,
                                         createPlainLabel(Tr::tr("Seeds")), m_seedCount, nullptr},
                                        10),
                             markStretchable(m_stateStack)}));
}

void ExperimentView::startExperiment(const Arena &arena)
{
    const CompareSettings settings = m_session.getDocument().getCompareSettings();
    const QSignalBlocker signalBlocker(m_seedCount);
    m_samplingUnit->setCurrentIndex(int(settings.samplingUnit));
    m_seedCount->setValue(int(settings.seedCount));
    m_experimentChannel.startTask(
        [arena, settings](const TaskContext &context) {
            ExperimentRequest request{settings.orders, settings.samplingUnit, settings.seedCount,
                                      settings.axis};
            std::erase_if(request.orders, [experimentArena = prepareArena(arena, request)](
                                              const OrderRequest &order) {
                return !findMissingInput(getTechnique(order.technique), experimentArena).isEmpty();
            });
            return std::make_shared<const Experiment>(runExperiment(arena, request, context));
        },
        [this, settings, hasDurations = arena.project->suite.hasDurations()](
            const std::shared_ptr<const Experiment> &experiment) {
            showExperiment(experiment, settings, hasDurations);
        },
        [this](const QString &message) { m_stateStack->showEmptyState(message); });
}

void ExperimentView::showExperiment(const std::shared_ptr<const Experiment> &experiment,
                                    const CompareSettings &settings, bool hasDurations)
{
    m_stateStack->showContent();
    m_conclusion->setText(experiment->formatConclusion());
    QList<QColor> colors;
    for (const TechniqueScores &techniqueScores : experiment->techniques)
        colors << getOrderColor(techniqueScores.request, settings.orders);
    const QString scoreName = settings.axis == Axis::Tests ? Tr::tr("APFD") : Tr::tr("APFDc");
    m_plot->setExperiment(*experiment, colors, scoreName);
    const auto getTechniqueScores = [experiment](int row) -> const TechniqueScores & {
        return experiment->techniques[row];
    };
    const ColumnFactory factory(defineExperimentTable(hasDurations), getTechniqueScores);
    const auto decorateTitle = [colors](Cell &cell, int row) {
        cell.text.prepend(QString("%1. ").arg(row + 1));
        cell.swatch = colors[row];
    };
    m_table->setTable(
        int(experiment->techniques.size()),
        {factory.createColumn("title", {.decorate = decorateTitle}),
         {scoreName,
          [getTechniqueScores](int row) {
              return createPercentCell(computeMean(getTechniqueScores(row).scores));
          }},
         {Tr::tr("95% interval"),
          [getTechniqueScores](int row) {
              return createNumberCell(
                  getTechniqueScores(row).confidenceInterval.first,
                  Tr::tr("%1 to %2")
                      .arg(formatPercent(getTechniqueScores(row).confidenceInterval.first),
                           formatPercent(getTechniqueScores(row).confidenceInterval.second)));
          },
          {},
          Tr::tr("For the mean, by the bootstrap")},
         {"p",
          [getTechniqueScores](int row) {
              return createOptionalNumberCell(getTechniqueScores(row).pValue, 3);
          },
          {},
          Tr::tr("Wilcoxon's signed-rank test against the leader, allowing for the number of "
                 "orders. Under 0.05, the difference is more than chance")},
         {"Â12",
          [getTechniqueScores](int row) {
              return createOptionalNumberCell(getTechniqueScores(row).effectSize, 2);
          },
          {},
          Tr::tr("The chance that a score of the leader is above one of this order; 0.5 is no "
                 "difference")},
         {Tr::tr("First failure"),
          [getTechniqueScores, hasDurations](int row) {
              const QString positionText =
                  Tr::tr("test %1").arg(getTechniqueScores(row).testsToFailure, 0, 'f', 1);
              return createNumberCell(
                  getTechniqueScores(row).testsToFailure,
                  hasDurations ? positionText + ", " +
                                     formatDuration(getTechniqueScores(row).secondsToFailure)
                               : positionText);
          },
          {},
          Tr::tr("On average")},
         factory.createColumn("seconds")});
}

} // namespace faultline::ui
