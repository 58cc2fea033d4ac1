#include "pages/changes/GapsView.h"

#include "charts/Treemap.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "analysis/cfg/Layout.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "workflow/project/CoverageReport.h"

namespace faultline::ui {

namespace {

QColor getGapColor()
{
    return theme::computeTint(theme::vermilion, 0.85);
}

QColor getTestedColor()
{
    return theme::computeTint(theme::skyBlue, 0.85);
}

QColor getUnchangedColor(double coveredFraction)
{
    return theme::computeTint(theme::getMutedTextColor(), 0.6 - 0.3 * coveredFraction);
}

QWidget *createLegendEntry(const QColor &color, const QString &text)
{
    QPixmap swatch(10, 10);
    swatch.fill(color);
    auto *swatchLabel = new QLabel;
    swatchLabel->setPixmap(swatch);
    return createHBox({swatchLabel, createPlainLabel(text)}, 4);
}

std::vector<Treemap::Tile> buildTiles(const Changes &changes, const Project &project)
{
    std::map<std::pair<QString, QString>, Treemap::Tile> tiles;
    if (const auto &baseline = project.results.baseline) {
        const std::vector<CoverageCount> coverageCounts =
            countFunctionCoverage(project, Level::Statement);
        // Above this count tiles are too small to distinguish, so each unchanged file gets one
        // tile.
        constexpr size_t maxTileCount = 5000;
        std::map<std::pair<QString, QString>, CoverageCount> sums;
        for (size_t index = 0; index < coverageCounts.size(); ++index) {
            const CoveredFunction &function = baseline->coverage.functions[index];
            const bool hasSeparateTile = coverageCounts.size() <= maxTileCount ||
                                         changes.diff.before.contains(function.file);
            if (!function.isTestCode)
                sums[{function.file, hasSeparateTile ? function.name : QString()}] +=
                    coverageCounts[index];
        }
        for (const auto &[tileKey, sum] : sums)
            tiles[tileKey] = {
                tileKey.first, tileKey.second, double(sum.total),
                getUnchangedColor(sum.getFraction().value_or(1)),
                Tr::tr("Unchanged; %1 covered").arg(formatPercent(sum.getFraction()))};
    }
    QHash<const FlowGraph *, int> gapCounts;
    for (const CoverageGap &gap : changes.gaps.blocks)
        gapCounts[gap.graph] += gap.state == CoverageGap::State::Unconfirmed ? 0 : 1;
    for (const FunctionDiff &function : changes.diff.functions) {
        const FlowGraph &graph = function.getLatestGraph();
        const int gapCount = gapCounts.value(&graph);
        if (!function.after)
            tiles.erase({graph.file, graph.info.name});
        else if (function.change != Change::Unchanged && (gapCount > 0 || !isTestPath(graph.file)))
            tiles[{graph.file, graph.info.name}] = {
                graph.file,
                graph.info.name,
                double(graph.countStatements()),
                gapCount > 0 ? getGapColor() : getTestedColor(),
                gapCount > 0 ? Tr::tr("No test runs %n changed block(s)", nullptr, gapCount)
                             : Tr::tr("Changed and tested"),
                true};
    }
    std::vector<Treemap::Tile> tileList(tiles.size());
    std::ranges::transform(tiles, tileList.begin(), [](const auto &entry) { return entry.second; });
    return tileList;
}

} // namespace

GapsView::GapsView(TaskRunner &taskRunner)
    : m_tilesChannel(taskRunner),
      m_table(assignObjectName("gaps", new TableView(Tr::tr("Untested changes")))),
      m_treemap(new Treemap)
{
    QWidget *legend =
        createHBox({createLegendEntry(getGapColor(), Tr::tr("untested change")),
                    createLegendEntry(getTestedColor(), Tr::tr("tested change")),
                    createLegendEntry(getUnchangedColor(1), Tr::tr("unchanged")), nullptr},
                   12);
    setSoleChild(this, createSplitter(Qt::Horizontal,
                                      {{m_table, 1},
                                       {createVBox({markStretchable(m_treemap), legend}, 2), 1}}));
    connect(m_treemap, &Treemap::tileClicked, this,
            [this](const QString &file, const QString &name) {
                emit locationSelected(file, name, -1);
            });
    connect(m_table, &TableView::rowSelected, this, [this](int row) {
        if (row >= 0) {
            const CoverageGap &gap = m_changes->gaps.blocks[row];
            emit locationSelected(gap.graph->file, gap.graph->info.name, int(gap.block));
        }
    });
}

void GapsView::setChanges(const std::shared_ptr<const Changes> &changes,
                          const std::shared_ptr<const Project> &project)
{
    m_changes = changes;
    const auto getGap = [changes](int row) -> const CoverageGap & {
        return changes->gaps.blocks[row];
    };
    m_table->setTable(
        int(changes->gaps.blocks.size()),
        {{Tr::tr("Function"),
          [getGap](int row) {
              return Cell{.text = getGap(row).graph->info.name, .toolTip = getGap(row).graph->file};
          }},
         {Tr::tr("Lines"),
          [getGap](int row) {
              return Cell{getGap(row).graph->blocks[getGap(row).block].formatLineRange()};
          }},
         {Tr::tr("State"),
          [getGap](int row) {
              return Cell{.text = getGap(row).getStateTitle(),
                          .tint = getGap(row).state == CoverageGap::State::Unconfirmed
                                      ? QColor()
                                      : theme::vermilion};
          }},
         {Tr::tr("Code"), [getGap](int row) {
              return Cell{
                  formatBlockCaption(getGap(row).graph->blocks[getGap(row).block]).value(0)};
          }}});
    m_tilesChannel.startTask(
        [=](const TaskContext &) { return buildTiles(*changes, *project); },
        [this](std::vector<Treemap::Tile> tiles) { m_treemap->setTiles(std::move(tiles)); });
}

} // namespace faultline::ui
