#include "dialogs/TwoVersionsDialog.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

TwoVersionsDialog::TwoVersionsDialog(const QString &repository, QWidget *parent)
    : QDialog(parent), m_oldEdit(assignObjectName("old", new QLineEdit)),
      m_newEdit(assignObjectName("new", new QLineEdit)), m_repositoryEdit(new QLineEdit(repository))
{
    setWindowTitle(Tr::tr("Compare two versions"));
    setMinimumWidth(620);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto updateOkButton = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!getOldName().isEmpty() && !getNewName().isEmpty());
    };
    for (QLineEdit *edit : {m_oldEdit, m_newEdit}) {
        edit->setPlaceholderText(Tr::tr("A file, a folder or a git revision"));
        connect(edit, &QLineEdit::textChanged, this, updateOkButton);
    }
    m_repositoryEdit->setPlaceholderText(Tr::tr("Needed only for git revisions"));
    updateOkButton();

    auto *form = new QFormLayout(this);
    form->addRow(Tr::tr("Old version"), addBrowseButtons(m_oldEdit, true));
    form->addRow(Tr::tr("New version"), addBrowseButtons(m_newEdit, true));
    form->addRow(Tr::tr("Repository"), addBrowseButtons(m_repositoryEdit, false));
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
}

QWidget *TwoVersionsDialog::addBrowseButtons(QLineEdit *edit, bool acceptsFiles)
{
    const auto setPath = [edit](const QString &path) {
        edit->setText(path.isEmpty() ? edit->text() : path);
    };
    QList<QWidget *> widgets{edit, createButton(Tr::tr("Folder…"), [this, setPath] {
                                 setPath(QFileDialog::getExistingDirectory(this));
                             })};
    if (acceptsFiles)
        widgets.insert(1, createButton(Tr::tr("File…"), [this, setPath] {
                           setPath(QFileDialog::getOpenFileName(this));
                       }));
    return createHBox(widgets);
}

QString TwoVersionsDialog::getRepository() const
{
    return QDir(m_repositoryEdit->text().trimmed()).absolutePath();
}

QString TwoVersionsDialog::getOldName() const
{
    return m_oldEdit->text().trimmed();
}

QString TwoVersionsDialog::getNewName() const
{
    return m_newEdit->text().trimmed();
}

} // namespace faultline::ui
