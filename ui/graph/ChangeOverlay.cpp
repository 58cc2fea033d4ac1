#include "graph/ChangeOverlay.h"

#include "widgets/Theme.h"

#include "core/Tr.h"

namespace faultline::ui {

Cell createChangeCell(Change change)
{
    return {.text = getChangeTitle(change),
            .tint = change == Change::Unchanged ? QColor() : theme::getChangeColor(change),
            .isMuted = change == Change::Unchanged};
}

void tintChanges(GraphOverlay &overlay, const FlowGraph &graph, const FunctionDiff &function,
                 Indices BlockLink::*side)
{
    overlay.tints.assign(graph.blocks.size(), {});
    overlay.badges = QStringList(qsizetype(graph.blocks.size()));
    Index lastUnchanged = graph.getEntryNode();
    for (const BlockLink &link : function.blocks) {
        if (link.change == Change::Unchanged) {
            lastUnchanged = (link.*side).front();
            continue;
        }
        // If `side` has no block for the change, focus the last unchanged block before it.
        overlay.focusNode =
            overlay.focusNode.value_or((link.*side).empty() ? lastUnchanged : (link.*side).front());
        for (const Index block : link.*side) {
            overlay.tints[block] = theme::getChangeColor(link.change);
            overlay.badges[block] = getChangeTitle(link.change);
        }
    }
}

std::vector<TableColumn> createMappingColumns(const std::shared_ptr<const FunctionDiff> &function)
{
    const auto createCellGetter = [function](const FlowGraph *FunctionDiff::*graph,
                                             Indices BlockLink::*side) {
        return [=](int row) {
            return Cell{getBlockIds(*function.*graph, function->blocks[row].*side).join(' ')};
        };
    };
    return {{Tr::tr("Old"), createCellGetter(&FunctionDiff::before, &BlockLink::before)},
            {Tr::tr("New"), createCellGetter(&FunctionDiff::after, &BlockLink::after)},
            {Tr::tr("Change"),
             [function](int row) { return createChangeCell(function->blocks[row].change); }}};
}

} // namespace faultline::ui
