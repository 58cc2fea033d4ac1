#include "dialogs/ImportDialog.h"

#include "widgets/Banner.h"
#include "widgets/EditColumns.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "formats/testcases/UserDataTables.h"

#include <QtWidgets>

namespace faultline::ui {

ImportDialog::ImportDialog(std::shared_ptr<const Project> project, const Source &source,
                           QWidget *parent)
    : QDialog(parent), m_project(std::move(project)),
      m_preview(assignObjectName("preview", new TableView(Tr::tr("Preview")))),
      m_severityTable(new TableView(Tr::tr("Severities"))), m_statusBanner(new Banner),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(Tr::tr("Import a table"));
    resize(1000, 600);
    m_kindBox = assignObjectName(
        "kind", createComboBox(Tr::tr("The table holds"), {}, [this](int) { applyTableKind(); }));
    m_severityOrderBox =
        assignObjectName("worstEnd", createComboBox(Tr::tr("Which end is worst?"),
                                                    {Tr::tr("The largest number is worst"),
                                                     Tr::tr("The smallest number is worst")},
                                                    [this](int) { validateImport(); }));
    m_sheet = source([this](const std::vector<SheetRow> &rows) {
        qsizetype bestFit = 0;
        for (const TableKind &kind : getTableKinds())
            bestFit = std::max(
                bestFit, Table::makeSeparatorScorer(getTableColumns(kind.id, *m_project))(rows));
        return bestFit;
    });
    const Sheet sampleSheet{
        .rows = {m_sheet.rows.begin(),
                 m_sheet.rows.begin() + std::min<qsizetype>(std::ssize(m_sheet.rows), 40)}};
    // Preselect the kind with the most matching columns. The kind's first column must be present.
    qsizetype maxMatchCount = 0;
    for (const TableKind &kind : getTableKinds()) {
        m_kindBox->addItem(kind.title, kind.id);
        const QStringList columns = getTableColumns(kind.id, *m_project);
        const Table table(sampleSheet, columns);
        const QStringList names = Table::getColumnNames(columns);
        const qsizetype matchCount =
            table.hasColumn(names.first())
                ? std::ranges::count_if(names,
                                        [&](const QString &name) { return table.hasColumn(name); })
                : 0;
        if (matchCount > std::exchange(maxMatchCount, std::max(maxMatchCount, matchCount)))
            m_kindBox->setCurrentIndex(m_kindBox->count() - 1);
    }

    auto *mapping = new QWidget;
    m_mappingForm = new QFormLayout(mapping);
    m_mappingForm->setContentsMargins({});
    m_severityPane = createVBox({createHeading(Tr::tr("Severities")), m_severityOrderBox,
                                 markStretchable(m_severityTable)});
    setSoleChild(
        this, addPadding(
                  createVBox({markStretchable(createSplitter(
                                  Qt::Horizontal,
                                  {{createVBox({createHeading(Tr::tr("The table holds")), m_kindBox,
                                                mapping, markStretchable(m_severityPane), nullptr}),
                                    1},
                                   {m_preview, 2}})),
                              m_statusBanner, m_buttons}),
                  12));
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    applyTableKind();
}

QString ImportDialog::getTableKind() const
{
    return m_kindBox->currentData().toString();
}

void ImportDialog::applyTableKind()
{
    const QStringList columns = getTableColumns(getTableKind(), *m_project);
    m_columns.clear();
    while (m_mappingForm->rowCount() > 0)
        m_mappingForm->removeRow(0);
    readTable();
    QStringList headers = m_table ? m_table->getHeaders() : QStringList();
    headers.removeDuplicates();
    headers.removeAll(QString());
    for (const QString &name : Table::getColumnNames(columns)) {
        if (name == "list_position" || !m_table)
            continue;
        QComboBox *box = createComboBox(name, QStringList{Tr::tr("(none)")} + headers,
                                        [this, name, headers](int index) {
                                            m_columns[name] = headers.value(index - 1);
                                            readTable();
                                        });
        box->setObjectName("column-" + name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setCurrentIndex(int(headers.indexOf(m_table->getHeader(name))) + 1);
        m_mappingForm->addRow(createPlainLabel(QString(name).replace('_', ' ')), box);
    }
}

// Only mapped columns are shown or read, because the other columns of an export may contain
// personal names.
void ImportDialog::readTable()
try {
    const QStringList columns = getTableColumns(getTableKind(), *m_project);
    m_table.reset();
    const auto table = std::make_shared<const Table>(m_table.emplace(m_sheet, columns, m_columns));
    std::vector<TableColumn> previewColumns;
    for (const QString &name : Table::getColumnNames(columns)) {
        if (table->hasColumn(name))
            previewColumns.push_back({name, [table, name](int row) {
                                          return Cell{table->getText(table->getRows()[row], name)};
                                      }});
    }
    m_preview->setTable(previewColumns.empty() ? 0 : int(table->getRows().size()), previewColumns);
    m_severityScale.clear();
    showSeverities(*table);
    validateImport();
} catch (const Error &error) {
    m_statusBanner->showMessage(Banner::Severity::Error, error.getMessage());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
}

void ImportDialog::showSeverities(const Table &table)
{
    static const QRegularExpression labelPattern("^\\D*(\\d+)");
    bool hasLabels = false;
    for (const SheetRow &row : table.getRows()) {
        const QString severityName = table.getText(row, "severity").toLower();
        const std::optional<double> value = parseNumber(severityName)
                                                ? parseNumber(severityName)
                                                : findDefaultSeverity(severityName);
        if (severityName.isEmpty() || m_severityScale.contains(severityName))
            continue;
        m_severityScale[severityName] =
            value.value_or(std::max(1, labelPattern.match(severityName).captured(1).toInt()));
        hasLabels = hasLabels || (!value && severityName.contains(labelPattern));
    }
    // By convention, 1 is the highest severity in labels such as P1 or S1.
    m_severityOrderBox->setCurrentIndex(hasLabels ? 1 : 0);
    m_severityPane->setVisible(!m_severityScale.isEmpty());
    const QStringList severityNames = m_severityScale.keys();
    m_severityTable->setTable(
        int(severityNames.size()),
        {{Tr::tr("In the table"), [severityNames](int row) { return Cell{severityNames[row]}; }},
         {Tr::tr("Number"),
          [this, severityNames](int row) {
              return createOptionalCell(m_severityScale.value(severityNames[row]));
          },
          [this, severityNames](int row, const QVariant &input) {
              m_severityScale[severityNames[row]] =
                  parseNumber(input.toString()).value_or(m_severityScale[severityNames[row]]);
              validateImport();
          }}});
}

void ImportDialog::validateImport()
{
    if (!m_table)
        return;
    QMap<QString, double> scale = m_severityScale;
    if (m_severityOrderBox->currentIndex() == 1 && !scale.isEmpty()) {
        const auto [minValue, maxValue] = std::ranges::minmax(m_severityScale.values());
        for (double &value : scale)
            value = minValue + maxValue - value;
    }
    try {
        m_result.reset();
        m_result = mergeTable(*m_project, getTableKind(), *m_table, scale);
        const ImportNotes notes{.warnings = describeReplacements(*m_project, *m_result)};
        const QString summary = Tr::tr("%n row(s) to import. Rows that the project already has are "
                                       "updated, and answers are kept.",
                                       nullptr, int(m_table->getRows().size()));
        m_statusBanner->showMessage(notes.warnings.isEmpty() ? Banner::Severity::Info
                                                             : Banner::Severity::Warning,
                                    (QStringList{summary} + notes.formatProblems(8)).join('\n'));
    } catch (const Error &error) {
        m_statusBanner->showMessage(Banner::Severity::Error, error.getMessage());
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_result.has_value());
}

} // namespace faultline::ui
