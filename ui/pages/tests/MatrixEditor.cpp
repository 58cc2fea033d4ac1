#include "pages/tests/MatrixEditor.h"

#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

MatrixEditor::MatrixEditor(ProjectDocument &document, Config config)
    : m_document(document), m_config(std::move(config)), m_table(new TableView(m_config.name)),
      m_addAction(new QAction(m_config.addText, this))
{
    m_table->setObjectName(m_config.name);
    m_table->enableMatrixMode();
    connect(m_addAction, &QAction::triggered, this, &MatrixEditor::addColumn);
    QPushButton *clearButton = createButton(Tr::tr("Clear Column"), [this] { removeColumn(); });
    clearButton->setToolTip(
        Tr::tr("Clear the marks of the current column, and remove it if you added it"));
    m_stateStack = new EmptyStateStack(
        m_table->createSearchPanel({createActionButton(m_addAction), clearButton}));
    setSoleChild(this, m_stateStack);
}

void MatrixEditor::refreshView()
{
    const auto project = m_document.getProject();
    const std::shared_ptr<const TestMatrix> matrix = *project.*m_config.matrix;
    std::vector<TableColumn> columns{
        {Tr::tr("Test"), [matrix](int row) { return Cell{matrix->tests[row]}; }}};
    columns.reserve(matrix->columns.size() + 1);
    for (Index column = 0; column < matrix->columns.size(); ++column) {
        const auto setEntry = [this, matrix, column](int row, const QVariant &checked) {
            m_document.editUserData(Tr::tr("Change a Mark"), [&](UserData &userData) {
                (userData.*m_config.edits)[matrix->columns[column]][matrix->tests[row]] =
                    checked.toBool();
            });
        };
        columns.push_back({matrix->columns[column],
                           [matrix, column](int row) {
                               return createCheckCell(matrix->entries.hasEntry(row, column));
                           },
                           setEntry});
    }
    m_table->setTable(int(matrix->tests.size()), std::move(columns));
    m_addAction->setEnabled(!project->suite.empty());
    matrix->empty() ? m_stateStack->showEmptyState(m_config.emptyText,
                                                   QList{m_addAction} + m_config.suggestedActions)
                    : m_stateStack->showContent();
}

void MatrixEditor::addColumn()
{
    const QStringList names = promptForNames(this, m_config.addText);
    m_document.editUserData(Tr::tr("Add a Column"), [&](UserData &userData) {
        for (const QString &name : names)
            (userData.*m_config.edits)[name];
    });
}

void MatrixEditor::removeColumn()
{
    const auto project = m_document.getProject();
    const TestMatrix &matrix = *(*project.*m_config.matrix);
    const int column = m_table->currentIndex().column() - 1;
    if (column < 0)
        return;
    const QString &name = matrix.columns[column];
    UserData editedData = project->userData;
    (editedData.*m_config.edits).remove(name);
    const std::shared_ptr<const TestMatrix> storedMatrix =
        project->replaceUserData(editedData).*m_config.matrix;
    const qsizetype storedColumn = storedMatrix->columns.indexOf(name);
    for (qsizetype test = 0; test < storedMatrix->tests.size() && storedColumn >= 0; ++test) {
        if (storedMatrix->entries.hasEntry(test, storedColumn))
            (editedData.*m_config.edits)[name][storedMatrix->tests[test]] = false;
    }
    m_document.editUserData(Tr::tr("Clear a Column"),
                            [&](UserData &userData) { userData = editedData; });
}

} // namespace faultline::ui
