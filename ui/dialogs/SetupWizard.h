#pragma once

#include "model/config/Config.h"

#include <QWizard>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace faultline::ui {

// Shows the configuration detected in a directory, lets the user edit it, and previews the
// commands.
class SetupWizard : public QWizard
{
    Q_OBJECT

public:
    SetupWizard(const QString &directory, QWidget *parent);

    Config buildConfig() const;

protected:
    void initializePage(int id) override;

private:
    QWizardPage *makeSettingsPage(const QString &findings);
    QWizardPage *makeCommandsPage();
    QLineEdit *addField(Config::Runner runner, const char *name, const QString &label,
                        const QString &text, const QString &placeholder);
    void updateFieldVisibility();

    QString m_directory;
    Config m_detectedConfig;
    QFormLayout *m_form = nullptr;
    std::vector<std::pair<Config::Runner, QWidget *>> m_fields;
    QComboBox *m_runner = nullptr;
    QComboBox *m_javaBuild = nullptr;
    QLineEdit *m_cmakeOptions = nullptr;
    QLineEdit *m_build = nullptr;
    QPlainTextEdit *m_tests = nullptr;
    QLineEdit *m_python = nullptr;
    QLineEdit *m_pytestOptions = nullptr;
    QLineEdit *m_buildOptions = nullptr;
    QLineEdit *m_classPath = nullptr;
    QPlainTextEdit *m_commands = nullptr;
    QPlainTextEdit *m_configPreview = nullptr;
};

} // namespace faultline::ui
