#include "pages/compare/CompareForm.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "prioritization/Registry.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

constexpr int requestRole = Qt::UserRole;
constexpr int parameterRole = Qt::UserRole + 1;

OrderRequest getItemRequest(const QTreeWidgetItem *item)
{
    return parseOrderRequest(item->data(0, requestRole).toString(), {});
}

} // namespace

CompareForm::CompareForm(ProjectDocument &document)
    : m_document(document), m_techniques(assignObjectName("techniques", new QTreeWidget)),
      m_hasBudget(assignObjectName("hasBudget", new QCheckBox(Tr::tr("Budget")))),
      m_budget(new QDoubleSpinBox), m_band(new QCheckBox(Tr::tr("Band of random orders"))),
      m_seed(new QSpinBox)
{
    addTechniques();
    m_scope = assignObjectName(
        "scope", createComboBox(Tr::tr("Tests"), {Tr::tr("Whole suite"), Tr::tr("Selected tests")},
                                [this](int index) {
                                    editSettings([&](CompareSettings &settings) {
                                        settings.selectedOnly = index == 1;
                                    });
                                }));
    m_faults = createComboBox(
        Tr::tr("Faults"),
        {Tr::tr("Recorded"), Tr::tr("Defects"), Tr::tr("Mutants"), Tr::tr("Latest failures")},
        [this](int index) {
            editSettings(
                [&](CompareSettings &settings) { settings.faultSource = FaultSource(index + 1); });
        });
    m_axis = assignObjectName(
        "axis",
        createComboBox(
            Tr::tr("X axis"), {Tr::tr("Tests (APFD)"), Tr::tr("Time (APFDc)")}, [this](int index) {
                editSettings([&](CompareSettings &settings) {
                    if (std::exchange(settings.axis, Axis(index)) != Axis(index) && settings.budget)
                        settings.budget = computeDefaultBudget(settings.axis);
                });
            }));
    m_budget->setRange(0, 1e9);
    m_budget->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_budget->setKeyboardTracking(false);
    m_budget->setAccessibleName(Tr::tr("Budget"));
    m_budget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_seed->setRange(0, 999'999);
    m_seed->setKeyboardTracking(false);

    auto *options = new QWidget;
    auto *form = new QFormLayout(options);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Tests"), m_scope);
    form->addRow(Tr::tr("Faults"), m_faults);
    form->addRow(Tr::tr("X axis"), m_axis);
    form->addRow(m_hasBudget, m_budget);
    form->addRow(Tr::tr("Seed"), m_seed);
    form->addRow(m_band);
    setSoleChild(this, createVBox({createHeading(Tr::tr("Techniques")),
                                   markStretchable(m_techniques), options}));

    connect(m_techniques, &QTreeWidget::itemChanged, this, &CompareForm::toggleOrder);
    connect(m_hasBudget, &QCheckBox::toggled, this, [this](bool isChecked) {
        editSettings([&](CompareSettings &settings) {
            settings.budget =
                isChecked ? std::optional(computeDefaultBudget(settings.axis)) : std::nullopt;
        });
    });
    connect(m_budget, &QDoubleSpinBox::valueChanged, this,
            [this, gestureId = m_document.createGestureId()](double value) {
                editSettings([&](CompareSettings &settings) { settings.budget = value; },
                             gestureId);
            });
    connect(m_seed, &QSpinBox::valueChanged, this,
            [this, gestureId = m_document.createGestureId()](int value) {
                editSettings([&](CompareSettings &settings) { settings.seed = value; }, gestureId);
            });
    connect(m_band, &QCheckBox::toggled, this, [this](bool isChecked) {
        editSettings([&](CompareSettings &settings) { settings.showsBand = isChecked; });
    });
}

// Adds a checkable item for each technique and each parameter value, so that values can be
// compared.
void CompareForm::addTechniques()
{
    m_techniques->setAccessibleName(Tr::tr("Techniques"));
    m_techniques->setHeaderHidden(true);
    m_techniques->setRootIsDecorated(false);
    m_techniques->setItemsExpandable(false);
    for (const Technique &technique : getTechniques()) {
        auto *item = new QTreeWidgetItem(m_techniques, {technique.title});
        item->setData(0, requestRole, technique.id);
        for (const Parameter &parameter : technique.parameters) {
            if (parameter.isWeight())
                m_techniques->setItemWidget(new QTreeWidgetItem(item), 0,
                                            createWeightSlider(technique, parameter));
            for (const Parameter::Choice &choice : parameter.choices) {
                // The first choice of the first parameter represents the defaults of all
                // parameters.
                if (&choice == parameter.choices.data() &&
                    &parameter != technique.parameters.data())
                    continue;
                auto *child = new QTreeWidgetItem(item, {choice.title});
                child->setData(
                    0, requestRole,
                    formatOrderRequest(
                        {technique.id, technique.resolveArguments({{parameter.id, choice.id}})}));
                child->setToolTip(0, parameter.title);
                child->setData(0, parameterRole, parameter.id);
            }
        }
    }
}

QWidget *CompareForm::createWeightSlider(const Technique &technique, const Parameter &parameter)
{
    auto *slider = m_weights[parameter.id] =
        assignObjectName(qPrintable(parameter.id), new QSlider(Qt::Horizontal));
    slider->setRange(0, 100);
    slider->setAccessibleName(Tr::tr("Weight of %1").arg(parameter.title));
    slider->setToolTip(Tr::tr("At the left end it is left out; the middle is the default"));
    connect(slider, &QSlider::sliderPressed, this,
            [this] { m_gestureId = m_document.createGestureId(); });
    connect(slider, &QSlider::sliderReleased, this, [this] { m_gestureId = 0; });
    connect(slider, &QSlider::valueChanged, this, [this, &technique, &parameter](int weight) {
        editSettings(
            [&](CompareSettings &settings) {
                for (OrderRequest &order : settings.orders) {
                    if (order.technique == technique.id)
                        order.arguments[parameter.id] = QString::number(weight);
                }
            },
            m_gestureId);
    });
    QLabel *label = createPlainLabel(parameter.title);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("Requirements")));
    return createHBox({label, markStretchable(slider)});
}

void CompareForm::refreshView()
{
    const QScopedValueRollback refreshGuard(m_isRefreshing, true);
    const CompareSettings &settings = m_document.getCompareSettings();
    const auto project = m_document.getProject();
    const Arena arena(project, {}, settings.faultSource, 0, m_document.getChanges());
    for (int index = 0; index < m_techniques->topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = m_techniques->topLevelItem(index);
        const Technique &technique = getTechniques()[index];
        const QString missingInputText = findMissingInput(technique, arena);
        const bool isEnabledTechnique =
            std::ranges::contains(settings.orders, technique.id, &OrderRequest::technique);
        item->setCheckState(0, isEnabledTechnique ? Qt::Checked : Qt::Unchecked);
        item->setDisabled(!missingInputText.isEmpty() && !isEnabledTechnique);
        item->setToolTip(0, formatPlainToolTip(QStringList({technique.summary, technique.citation,
                                                            missingInputText})
                                                   .join('\n')
                                                   .trimmed()));
        item->setExpanded(isEnabledTechnique);
        for (int childIndex = 0; childIndex < item->childCount(); ++childIndex) {
            QTreeWidgetItem *child = item->child(childIndex);
            if (m_techniques->itemWidget(child, 0))
                continue;
            const bool isChecked = std::ranges::contains(settings.orders, getItemRequest(child));
            child->setCheckState(0, isChecked ? Qt::Checked : Qt::Unchecked);
            const QString parameter = child->data(0, parameterRole).toString();
            child->setHidden((parameter == "level" && !project->levels) ||
                             (parameter == "by" && !isChecked && !project->suite.hasDurations()));
        }
    }
    for (const auto &[id, input] : {std::pair("change-weight", RequiredInput::Change),
                                    {"history-weight", RequiredInput::History},
                                    {"coverage-weight", RequiredInput::Coverage},
                                    {"risk-weight", RequiredInput::Risk},
                                    {"requirements-weight", RequiredInput::Requirements}})
        m_weights[id]->parentWidget()->setEnabled(arena.hasInput(input));
    for (const OrderRequest &order : settings.orders) {
        for (const auto &[id, slider] : m_weights.asKeyValueRange()) {
            if (order.arguments.contains(id))
                slider->setValue(order.arguments[id].toInt());
        }
    }
    m_scope->setCurrentIndex(settings.selectedOnly ? 1 : 0);
    m_scope->setEnabled(project->results.baseline != nullptr);
    m_faults->setCurrentIndex(int(arena.source) - 1);
    m_axis->setCurrentIndex(int(settings.axis));
    m_hasBudget->setChecked(settings.budget.has_value());
    m_budget->setEnabled(settings.budget.has_value());
    m_budget->setDecimals(settings.axis == Axis::Tests ? 0 : 3);
    m_budget->setSuffix(settings.axis == Axis::Tests ? Tr::tr(" tests") : Tr::tr(" s"));
    m_budget->setValue(settings.budget.value_or(0));
    m_seed->setValue(int(settings.seed));
    m_band->setChecked(settings.showsBand);
}

void CompareForm::toggleOrder(QTreeWidgetItem *item)
{
    editSettings([&](CompareSettings &settings) {
        const OrderRequest request = getItemRequest(item);
        std::erase_if(settings.orders, [&](const OrderRequest &other) {
            return item->parent() ? other == request : other.technique == request.technique;
        });
        if (item->checkState(0) == Qt::Checked)
            settings.orders.push_back(request);
    });
}

void CompareForm::editSettings(const std::function<void(CompareSettings &)> &change, int gestureId)
{
    if (!m_isRefreshing)
        m_document.editCompareSettings(Tr::tr("Change the Comparison"), change, gestureId);
}

// Returns 25% of the suite's test count or total cost, depending on `axis`.
double CompareForm::computeDefaultBudget(Axis axis) const
{
    const std::vector<double> costs = m_document.getProject()->suite.getCosts();
    return axis == Axis::Tests ? std::ceil(double(costs.size()) / 4)
                               : std::reduce(costs.begin(), costs.end()) / 4;
}

} // namespace faultline::ui
