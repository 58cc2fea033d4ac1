#pragma once

#include "workflow/exchange/Import.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;

namespace faultline::ui {

class Banner;
class TableView;

// Previews a table, and lets the user set its kind, its column mapping and its severity scale. OK
// is enabled only if the entire table parses without an error.
class ImportDialog : public QDialog
{
public:
    using Source = std::function<Sheet(const SeparatorScorer &)>;

    ImportDialog(std::shared_ptr<const Project> project, const Source &source, QWidget *parent);

    // Returns the project with the table merged into it.
    const Project &getImportedProject() const { return *m_result; }

private:
    QString getTableKind() const;
    void applyTableKind();
    void readTable();
    void showSeverities(const Table &table);
    void validateImport();

    std::shared_ptr<const Project> m_project;
    QComboBox *m_kindBox;
    QFormLayout *m_mappingForm;
    TableView *m_preview;
    QWidget *m_severityPane;
    QComboBox *m_severityOrderBox;
    TableView *m_severityTable;
    Banner *m_statusBanner;
    QDialogButtonBox *m_buttons;
    Sheet m_sheet;
    ColumnMap m_columns;
    QMap<QString, double> m_severityScale;
    std::optional<Table> m_table;
    std::optional<Project> m_result;
};

} // namespace faultline::ui
