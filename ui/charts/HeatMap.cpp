#include "charts/HeatMap.h"

#include "charts/ChartExport.h"
#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QHeaderView>

namespace faultline::ui {

HeatMap::HeatMap() : QTableWidget(scaleSize, scaleSize)
{
    enableExport(this, [this] {
        std::vector<QStringList> rows{
            {Tr::tr("Probability"), Tr::tr("Impact"), Tr::tr("Requirements")}};
        for (const RequirementValue &requirement : m_requirements) {
            if (requirement.computeRisk())
                rows.push_back({QString::number(*requirement.definition.probability),
                                QString::number(*requirement.definition.impact), requirement.id});
        }
        return rows;
    });
    setAccessibleName(Tr::tr("Requirements by probability and impact"));
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(14);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    for (int row = 0; row < scaleSize; ++row) {
        setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(scaleSize - row)));
        for (int column = 0; column < scaleSize; ++column) {
            auto *cell = new QTableWidgetItem;
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setBackground(
                theme::computeTint(theme::vermilion, 0.7 * (scaleSize - row) * (column + 1) /
                                                         (scaleSize * scaleSize)));
            setItem(row, column, cell);
        }
    }
}

void HeatMap::setRequirements(const std::vector<RequirementValue> &requirements)
{
    m_requirements = requirements;
    std::array<std::array<QStringList, scaleSize>, scaleSize> names;
    m_tests = {};
    for (const RequirementValue &value : requirements) {
        if (!value.computeRisk())
            continue;
        const int row = scaleSize - qRound(*value.definition.probability);
        const int column = qRound(*value.definition.impact) - 1;
        names[row][column] << value.id + ' ' + value.definition.title;
        m_tests[row][column].append_range(value.tests);
    }
    for (int row = 0; row < scaleSize; ++row) {
        for (int column = 0; column < scaleSize; ++column) {
            const QStringList &cellNames = names[row][column];
            item(row, column)
                ->setText(cellNames.isEmpty() ? QString() : QString::number(cellNames.size()));
            item(row, column)->setToolTip(formatPlainToolTip(cellNames.mid(0, 12).join('\n')));
        }
    }
}

std::optional<Indices> HeatMap::getSelectedTests() const
{
    if (!selectionModel()->hasSelection())
        return std::nullopt;
    Indices tests;
    for (const QModelIndex &cell : selectedIndexes())
        tests.append_range(m_tests[cell.row()][cell.column()]);
    std::ranges::sort(tests);
    return tests;
}

} // namespace faultline::ui
