#include "widgets/TableView.h"

#include "session/Application.h"
#include "widgets/CellDelegate.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "formats/spreadsheet/Sheet.h"

#include <QtWidgets>

namespace faultline::ui {

TableView::TableView(const QString &accessibleName)
    : m_model(new TableModel(this)), m_proxy(new QSortFilterProxyModel(this))
{
    setAccessibleName(accessibleName);
    m_proxy->setSourceModel(m_model);
    m_proxy->setSortRole(SortRole);
    m_proxy->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_proxy->setFilterKeyColumn(-1);
    // setTable sorts and filters once, which is faster than updating after each change.
    m_proxy->setDynamicSortFilter(false);
    setModel(m_proxy);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        ++m_resetCount;
        m_draggedRow = -1;
    });
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({12, 12});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::setTable(int rowCount, std::vector<TableColumn> columns)
{
    const QScopedValueRollback signalGuard(m_suppressesSelectionSignal, true);
    QStringList titles;
    for (const TableColumn &column : columns)
        titles << column.title;
    const bool hasNewRows = rowCount != m_model->rowCount();
    m_model->setTable(rowCount, std::move(columns));
    if (m_proxy->sortColumn() >= 0 || !m_proxy->filterRegularExpression().pattern().isEmpty())
        m_proxy->invalidate();
    if (hasNewRows || titles != m_fittedTitles) {
        m_fittedTitles = titles;
        fitColumns();
        setColumnHidden(0, m_isMatrixMode);
        if (m_stretchesFirstColumn)
            horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        if (isSortingEnabled())
            m_proxy->sort(horizontalHeader()->sortIndicatorSection(),
                          horizontalHeader()->sortIndicatorOrder());
    }
}

// Computes the widths from a sample, since a table may have a million rows or thousands of columns.
void TableView::fitColumns()
{
    constexpr int sampledRows = 60;
    constexpr int sampledColumns = 40;
    const QFontMetrics metrics = fontMetrics();
    const int maxWidth = metrics.averageCharWidth() * 44;
    const int step = m_model->rowCount() / sampledRows + 1;
    for (int column = 0; column < std::min(m_model->columnCount(), 2000); ++column) {
        int width = metrics.horizontalAdvance(m_fittedTitles[column]) + 8;
        for (int row = 0; row < m_model->rowCount() && column < sampledColumns; row += step) {
            const QModelIndex index = m_model->index(row, column);
            const bool hasIndicator = index.data(Qt::DecorationRole).isValid() ||
                                      index.data(Qt::CheckStateRole).isValid();
            width = std::max(width, metrics.horizontalAdvance(index.data().toString().left(80)) +
                                        (hasIndicator ? 20 : 0));
        }
        // The last column stretches to the remaining width, and its tool tips show the full text.
        const bool isStretched =
            column == m_model->columnCount() - 1 && horizontalHeader()->stretchLastSection();
        setColumnWidth(column, std::min(width, isStretched ? maxWidth / 4 : maxWidth) + 16);
    }
}

QLineEdit *TableView::makeSearchBox()
{
    auto *box = new QLineEdit;
    box->setPlaceholderText(Tr::tr("Search"));
    box->setAccessibleName(Tr::tr("Search %1").arg(accessibleName()));
    box->setClearButtonEnabled(true);
    connect(box, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QScopedValueRollback signalGuard(m_suppressesSelectionSignal, true);
        // In matrix mode, only column 0 contains text.
        m_proxy->setFilterKeyColumn(m_isMatrixMode ? 0 : -1);
        m_proxy->setFilterFixedString(text);
    });
    return box;
}

QWidget *TableView::createSearchPanel(const QList<QWidget *> &extraWidgets)
{
    return createVBox(
        {createHBox(QList<QWidget *>{markStretchable(makeSearchBox())} + extraWidgets),
         markStretchable(this)});
}

int TableView::mapToSourceRow(int viewRow) const
{
    return m_proxy->mapToSource(m_proxy->index(viewRow, 0)).row();
}

int TableView::getCurrentRow() const
{
    return selectionModel()->hasSelection() ? mapToSourceRow(currentIndex().row()) : -1;
}

QList<int> TableView::getSelectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << mapToSourceRow(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

QList<int> TableView::getRowsInViewOrder() const
{
    QList<int> rows;
    for (int viewRow = 0; viewRow < m_proxy->rowCount(); ++viewRow)
        rows << mapToSourceRow(viewRow);
    return rows;
}

void TableView::setCurrentRow(int row)
{
    const QScopedValueRollback signalGuard(m_suppressesSelectionSignal, true);
    if (row == getCurrentRow())
        return;
    const QModelIndex index = m_proxy->mapFromSource(m_model->index(row, 0));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
    scrollTo(index);
}

void TableView::setSelectedRows(const QList<int> &rows)
{
    if (rows == getSelectedRows())
        return;
    const QScopedValueRollback signalGuard(m_suppressesSelectionSignal, true);
    QList<int> viewRows;
    for (const int row : rows)
        viewRows << m_proxy->mapFromSource(m_model->index(row, 0)).row();
    viewRows.removeAll(-1);
    std::ranges::sort(viewRows);
    QItemSelection selection;
    for (auto first = viewRows.begin(); first != viewRows.end();) {
        auto last = std::adjacent_find(first, viewRows.end(),
                                       [](int row, int next) { return next != row + 1; });
        last = last == viewRows.end() ? std::prev(last) : last;
        selection.select(m_proxy->index(*first, 0),
                         m_proxy->index(*last, m_proxy->columnCount() - 1));
        first = std::next(last);
    }
    selectionModel()->setCurrentIndex(
        m_proxy->index(viewRows.value(0, -1), std::max(0, currentIndex().column())),
        QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void TableView::scrollToRow(int row)
{
    // Deferred, because the view's size is valid only after the page is laid out.
    QTimer::singleShot(0, this, [this, row] {
        scrollTo(m_proxy->mapFromSource(m_model->index(row, 0)), PositionAtCenter);
    });
}

void TableView::stretchFirstColumn()
{
    m_stretchesFirstColumn = true;
    horizontalHeader()->setStretchLastSection(false);
}

void TableView::enableMatrixMode()
{
    m_isMatrixMode = true;
    setSelectionBehavior(SelectItems);
    setShowGrid(true);
    horizontalHeader()->setStretchLastSection(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->show();
}

void TableView::enableRowMoving()
{
    m_canMoveRows = true;
    setSortingEnabled(false);
    setSelectionMode(SingleSelection);
}

void TableView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_suppressesSelectionSignal || (selected.isEmpty() && deselected.isEmpty()))
        return;
    // Queued, because keyboard navigation updates the current index after the selection. Before the
    // call, the model may be reset, or the page may be hidden and its snapshot stale.
    QMetaObject::invokeMethod(
        this,
        [this, resetCount = m_resetCount] {
            if (resetCount == m_resetCount && isVisible())
                runCatchingExceptions([this] { emit rowSelected(getCurrentRow()); });
        },
        Qt::QueuedConnection);
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    const int direction = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection() &&
               state() != EditingState) {
        clearSelection();
    } else if (m_canMoveRows && direction != 0 && event->modifiers().testFlag(Qt::AltModifier)) {
        if (const int target = mapToSourceRow(currentIndex().row() + direction);
            target >= 0 && getCurrentRow() >= 0) {
            emit moveStarted();
            emit rowMoved(getCurrentRow(), target);
        }
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::mousePressEvent(QMouseEvent *event)
{
    QTableView::mousePressEvent(event);
    m_draggedRow = m_canMoveRows && event->button() == Qt::LeftButton
                       ? mapToSourceRow(rowAt(event->pos().y()))
                       : -1;
    if (m_draggedRow >= 0)
        emit moveStarted();
}

// Emits rowMoved during the drag, so that views that depend on the order update immediately.
void TableView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_draggedRow < 0 || !event->buttons().testFlag(Qt::LeftButton)) {
        QTableView::mouseMoveEvent(event);
        return;
    }
    const int y = event->pos().y();
    const int viewRow = rowAt(y) >= 0 ? rowAt(y) : y < 0 ? 0 : m_proxy->rowCount() - 1;
    if (const int target = mapToSourceRow(viewRow); target != m_draggedRow && target >= 0)
        emit rowMoved(std::exchange(m_draggedRow, target), target);
}

void TableView::copySelection() const
{
    std::vector<QStringList> lines{m_fittedTitles};
    const QList<int> selection = getSelectedRows();
    for (int viewRow = 0; viewRow < m_proxy->rowCount(); ++viewRow) {
        if (!selection.isEmpty() && !std::ranges::binary_search(selection, mapToSourceRow(viewRow)))
            continue;
        QStringList &line = lines.emplace_back();
        for (int column = 0; column < m_proxy->columnCount(); ++column) {
            const QModelIndex index = m_proxy->index(viewRow, column);
            line << (index.data(Qt::CheckStateRole).toInt() == Qt::Checked
                         ? "x"
                         : index.data(Qt::EditRole).toString());
        }
    }
    QApplication::clipboard()->setText(QString::fromUtf8(writeCsv(lines, '\t')));
}

} // namespace faultline::ui
