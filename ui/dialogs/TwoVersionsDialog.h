#pragma once

#include <QDialog>

class QLineEdit;

namespace faultline::ui {

class TwoVersionsDialog : public QDialog
{
public:
    TwoVersionsDialog(const QString &repository, QWidget *parent);

    QString getRepository() const;
    QString getOldName() const;
    QString getNewName() const;

private:
    QWidget *addBrowseButtons(QLineEdit *edit, bool acceptsFiles);

    QLineEdit *m_oldEdit;
    QLineEdit *m_newEdit;
    QLineEdit *m_repositoryEdit;
};

} // namespace faultline::ui
