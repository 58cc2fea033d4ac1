#pragma once

#include "analysis/cfg/Program.h"
#include "workflow/project/CoverageReport.h"

#include <QTreeWidget>

namespace faultline::ui {

// A tree of a program's files, classes and functions, with their coverage.
class CodeTree : public QTreeWidget
{
    Q_OBJECT

public:
    // The statement and branch coverage counts of each function.
    using CoverageMetrics = QHash<const FlowGraph *, std::array<CoverageCount, 2>>;

    CodeTree();

    // May be called from any thread.
    static CoverageMetrics computeMetrics(const Project &project, const Program &program,
                                          std::optional<Index> test);

    void setProgram(const std::shared_ptr<const Program> &program);
    void showCoverage(const CoverageMetrics &metrics);
    void setFilterText(const QString &text);
    // Shows only `functions`, each formatted as "file:name", or all functions for std::nullopt.
    void setVisibleFunctions(std::optional<QSet<QString>> functions);
    void selectFunction(const FlowGraph *graph);

signals:
    void functionSelected(const faultline::FlowGraph *graph);

private:
    class Item;

    // Creates the child items of `file` on its first expansion.
    void populateFileItem(Item *file);
    bool matchesFilters(const FlowGraph *graph) const;
    void updateItemVisibility(QTreeWidgetItem *item);

    std::shared_ptr<const Program> m_program;
    QHash<QString, Item *> m_files;
    QHash<const FlowGraph *, Item *> m_items;
    CoverageMetrics m_metrics;
    QString m_filterText;
    std::optional<QSet<QString>> m_visibleFunctions;
};

} // namespace faultline::ui
