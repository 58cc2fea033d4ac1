#pragma once

#include "widgets/TableModel.h"

#include <QTableView>

class QLineEdit;
class QSortFilterProxyModel;

namespace faultline::ui {

// A table with sorting, filtering, bars, and copying as text. Row indices in its interface refer to
// the source model, regardless of the sort order.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString &accessibleName);

    void setTable(int rowCount, std::vector<TableColumn> columns);

    // Creates a search box that filters this table. The caller adds it to a layout.
    QLineEdit *makeSearchBox();
    // Creates a widget with the search box and `extraWidgets` above this table.
    QWidget *createSearchPanel(const QList<QWidget *> &extraWidgets = {});

    int getCurrentRow() const;
    QList<int> getSelectedRows() const;
    // Returns the rows that match the filter, in the current sort order.
    QList<int> getRowsInViewOrder() const;
    // Selects `row` without emitting rowSelected. A `row` of -1 clears the selection.
    void setCurrentRow(int row);

    // Selects `rows`, which must be in ascending order, without emitting rowSelected.
    void setSelectedRows(const QList<int> &rows);
    void scrollToRow(int row);

    // Stretches the first column instead of the last, for a table whose last column is numeric.
    void stretchFirstColumn();
    // Configures the view for a boolean matrix: cells are selected individually, and the first
    // column becomes the vertical header.
    void enableMatrixMode();
    // Enables moving rows by dragging or with Alt+Up and Alt+Down. Disables sorting.
    void enableRowMoving();

signals:
    void rowSelected(int row);
    void rowMoved(int from, int to);
    void moveStarted();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    void copySelection() const;
    void fitColumns();
    int mapToSourceRow(int viewRow) const;

    TableModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QStringList m_fittedTitles;
    bool m_suppressesSelectionSignal = false;
    bool m_stretchesFirstColumn = false;
    bool m_isMatrixMode = false;
    bool m_canMoveRows = false;
    int m_resetCount = 0;
    int m_draggedRow = -1;
};

} // namespace faultline::ui
