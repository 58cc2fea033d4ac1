#include "pages/program/CodeTree.h"

#include "widgets/CellDelegate.h"
#include "widgets/TableModel.h"
#include "widgets/Widgets.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QHeaderView>

namespace faultline::ui {

// Represents the functions in `graphs`. data() sums their coverage counts on demand.
class CodeTree::Item : public QTreeWidgetItem
{
public:
    explicit Item(const QString &name) : QTreeWidgetItem({name}) {}

    QVariant data(int column, int role) const override
    {
        if (column == 0)
            return role == Qt::ToolTipRole ? formatPlainToolTip(text(0))
                                           : QTreeWidgetItem::data(column, role);
        if (role != Qt::DisplayRole && role != BarRole)
            return role == Qt::TextAlignmentRole ? int(Qt::AlignRight | Qt::AlignVCenter)
                                                 : QVariant();
        CoverageCount sum;
        for (const FlowGraph *graph : graphs)
            sum += static_cast<const CodeTree *>(treeWidget())->m_metrics.value(graph)[column - 1];
        if (role == BarRole)
            return sum.getFraction().value_or(0);
        return sum.total > 0 ? formatPercent(sum.getFraction()) : QString();
    }

    std::vector<const FlowGraph *> graphs;
};

CodeTree::CodeTree()
{
    setAccessibleName(Tr::tr("Files and functions"));
    setHeaderLabels({Tr::tr("Code"), Tr::tr("Stmts"), Tr::tr("Branches")});
    headerItem()->setToolTip(1, Tr::tr("Statements covered"));
    headerItem()->setToolTip(2, Tr::tr("Branches covered"));
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegate(new CellDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
        setColumnWidth(column,
                       std::max(fontMetrics().horizontalAdvance("100.0%"),
                                fontMetrics().horizontalAdvance(headerItem()->text(column))) +
                           12);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            emit functionSelected(static_cast<const Item *>(item)->graphs.front());
    });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](QTreeWidgetItem *item) { populateFileItem(static_cast<Item *>(item)); });
}

void CodeTree::setProgram(const std::shared_ptr<const Program> &program)
{
    const QSignalBlocker signalBlocker(this);
    clear();
    m_files.clear();
    m_items.clear();
    m_metrics.clear();
    m_program = program;
    m_visibleFunctions.reset();
    if (!program)
        return;
    QList<QTreeWidgetItem *> files;
    for (const auto &[path, file] : *program) {
        if (file->functions.empty())
            continue;
        Item *item = m_files[path] = new Item(path);
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        for (const FlowGraph &graph : file->functions)
            item->graphs.push_back(&graph);
        files << item;
    }
    addTopLevelItems(files);
}

bool CodeTree::matchesFilters(const FlowGraph *graph) const
{
    return (graph->file.contains(m_filterText, Qt::CaseInsensitive) ||
            graph->info.name.contains(m_filterText, Qt::CaseInsensitive)) &&
           (!m_visibleFunctions ||
            m_visibleFunctions->contains(graph->file + ':' + graph->info.name));
}

void CodeTree::updateItemVisibility(QTreeWidgetItem *item)
{
    const bool shouldHide =
        std::ranges::none_of(static_cast<Item *>(item)->graphs,
                             [this](const FlowGraph *graph) { return matchesFilters(graph); });
    if (shouldHide != item->isHidden())
        item->setHidden(shouldHide);
    for (int child = 0; child < item->childCount(); ++child)
        updateItemVisibility(item->child(child));
}

void CodeTree::populateFileItem(Item *file)
{
    if (file->childCount() > 0 || file->parent())
        return;
    QList<QTreeWidgetItem *> children;
    QHash<QString, Item *> classItems;
    for (const FlowGraph *graph : file->graphs) {
        const QString &owner = graph->info.owner;
        const QString &name = graph->info.name;
        Item *item = m_items[graph] = new Item(
            owner.isEmpty() ? name : name.mid(owner.size() + (name[owner.size()] == ':' ? 2 : 1)));
        item->graphs = {graph};
        if (owner.isEmpty()) {
            children << item;
            continue;
        }
        if (!classItems.contains(owner))
            children << (classItems[owner] = new Item(owner));
        classItems[owner]->graphs.push_back(graph);
        classItems[owner]->addChild(item);
    }
    file->addChildren(children);
    updateItemVisibility(file);
}

CodeTree::CoverageMetrics CodeTree::computeMetrics(const Project &project, const Program &program,
                                                   std::optional<Index> test)
{
    CoverageMetrics metrics;
    if (!project.results.baseline)
        return metrics;
    const Coverage &coverage = project.results.baseline->coverage;
    const std::vector<CoverageCount> statements =
        countFunctionCoverage(project, Level::Statement, test);
    const std::vector<CoverageCount> branches = countFunctionCoverage(project, Level::Branch, test);
    for (size_t index = 0; index < coverage.functions.size(); ++index) {
        const auto file = program.find(coverage.functions[index].file);
        if (file != program.end())
            metrics[file->second->findFunction(coverage.functions[index].name)] = {
                statements[index], branches[index]};
    }
    return metrics;
}

void CodeTree::showCoverage(const CoverageMetrics &metrics)
{
    m_metrics = metrics;
    for (const int column : {1, 2})
        setColumnHidden(column, metrics.isEmpty());
    viewport()->update();
}

void CodeTree::setFilterText(const QString &text)
{
    constexpr int maxExpandedFiles = 40;
    m_filterText = text;
    for (int index = 0, expandedCount = 0; index < topLevelItemCount(); ++index) {
        auto *file = static_cast<Item *>(topLevelItem(index));
        updateItemVisibility(file);
        if (!file->isHidden() &&
            (m_visibleFunctions || !file->text(0).contains(text, Qt::CaseInsensitive)) &&
            ++expandedCount <= maxExpandedFiles) {
            populateFileItem(file);
            expandRecursively(indexFromItem(file));
        }
    }
}

void CodeTree::setVisibleFunctions(std::optional<QSet<QString>> functions)
{
    if (std::exchange(m_visibleFunctions, std::move(functions)) != m_visibleFunctions)
        setFilterText(m_filterText);
}

void CodeTree::selectFunction(const FlowGraph *graph)
{
    const QSignalBlocker signalBlocker(this);
    populateFileItem(m_files.value(graph->file));
    setCurrentItem(m_items.value(graph));
}

} // namespace faultline::ui
