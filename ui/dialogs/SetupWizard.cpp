#include "dialogs/SetupWizard.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "runners/RunnerRegistry.h"
#include "store/ConfigFile.h"
#include "workflow/project/ProjectConfig.h"

#include <QtWidgets>

namespace faultline::ui {

using RunnerKind = Config::Runner;

SetupWizard::SetupWizard(const QString &directory, QWidget *parent)
    : QWizard(parent), m_directory(directory)
{
    setWindowTitle(Tr::tr("Set up %1").arg(QDir(directory).dirName()));
    setOption(NoBackButtonOnStartPage);
    setButtonText(FinishButton, Tr::tr("&Save and Run"));
    resize(680, 440);
    QString findings;
    try {
        const DetectedConfig found = detectConfig(directory);
        m_detectedConfig = found.config;
        findings = Tr::tr("Found %1.").arg(found.findings.join("; "));
    } catch (const Error &error) {
        m_detectedConfig.runner = RunnerKind::Commands;
        findings = error.getMessage();
    }
    addPage(makeSettingsPage(findings));
    addPage(makeCommandsPage());
    updateFieldVisibility();
}

QLineEdit *SetupWizard::addField(RunnerKind runner, const char *name, const QString &label,
                                 const QString &text, const QString &placeholder)
{
    auto *edit = assignObjectName(name, new QLineEdit(text));
    edit->setPlaceholderText(placeholder);
    m_form->addRow(label, edit);
    m_fields.emplace_back(runner, edit);
    return edit;
}

QWizardPage *SetupWizard::makeSettingsPage(const QString &findings)
{
    auto *page = new QWizardPage;
    page->setTitle(Tr::tr("How is this project built and tested?"));
    m_form = new QFormLayout(page);
    QLabel *findingsLabel = assignObjectName("findings", createPlainLabel(findings));
    findingsLabel->setWordWrap(true);
    m_form->addRow(findingsLabel);
    m_runner = assignObjectName(
        "runner", createComboBox(Tr::tr("Runner"),
                                 {Tr::tr("CTest, with any GoogleTest, Catch2 or Qt Test"),
                                  Tr::tr("Plain commands"), "pytest", "JUnit"},
                                 [this](int) { updateFieldVisibility(); }));
    m_runner->setCurrentIndex(int(m_detectedConfig.runner));
    m_form->addRow(Tr::tr("&Runner"), m_runner);

    m_cmakeOptions = addField(RunnerKind::CTest, "cmakeOptions", Tr::tr("CMake &options"),
                              m_detectedConfig.cmakeOptions.join(' '), "-DWITH_TESTS=ON");
    m_build = addField(RunnerKind::Commands, "build", Tr::tr("&Build command"),
                       m_detectedConfig.build, "make");
    m_tests =
        assignObjectName("tests", new QPlainTextEdit(m_detectedConfig.tests.empty()
                                                         ? QString()
                                                         : m_detectedConfig.tests.front().command));
    m_tests->setPlaceholderText(
        Tr::tr("A command on each line. A test passes if its command succeeds."));
    m_tests->setTabChangesFocus(true);
    m_form->addRow(Tr::tr("&Tests"), m_tests);
    m_fields.emplace_back(RunnerKind::Commands, m_tests);
    m_python = addField(RunnerKind::Pytest, "python", Tr::tr("&Python"), {},
                        Tr::tr("The project's environment, or the first with pytest"));
    m_pytestOptions = addField(RunnerKind::Pytest, "pytestOptions", Tr::tr("pytest &options"), {},
                               "tests -m \"not slow\"");
    m_javaBuild = createComboBox(Tr::tr("Build tool"), {"Maven", "Gradle", "javac"}, [](int) {});
    m_javaBuild->setCurrentIndex(int(m_detectedConfig.javaBuild));
    m_form->addRow(Tr::tr("Build &tool"), m_javaBuild);
    m_fields.emplace_back(RunnerKind::JUnit, m_javaBuild);
    m_buildOptions =
        addField(RunnerKind::JUnit, "buildOptions", Tr::tr("Its &options"), {}, "--offline");
    m_classPath = addField(RunnerKind::JUnit, "classPath", Tr::tr("&Class path"),
                           m_detectedConfig.classPath.join(':'),
                           Tr::tr("Further jars, with colons between them"));
    return page;
}

QWizardPage *SetupWizard::makeCommandsPage()
{
    auto *page = new QWizardPage;
    page->setTitle(Tr::tr("Run these commands?"));
    m_commands = assignObjectName("commands", createCodeView(Tr::tr("Commands")));
    m_configPreview = createCodeView("faultline.toml");
    setSoleChild(
        page,
        createVBox({createPlainLabel(Tr::tr("Faultline will run these in a copy of the project:")),
                    m_commands,
                    createPlainLabel(Tr::tr(
                        "It will save this as faultline.toml, and change no file of yours:")),
                    m_configPreview}));
    return page;
}

void SetupWizard::updateFieldVisibility()
{
    for (const auto &[runner, field] : m_fields)
        m_form->setRowVisible(field, int(runner) == m_runner->currentIndex());
}

void SetupWizard::initializePage(int)
{
    m_commands->setPlainText(
        getRunnerDescriptor(buildConfig()).describeBuild(buildConfig(), m_directory).join('\n'));
    m_configPreview->setPlainText(formatConfig(buildConfig()));
}

Config SetupWizard::buildConfig() const
{
    Config config{.runner = RunnerKind(m_runner->currentIndex()),
                  .include = m_detectedConfig.include};
    const auto splitArguments = [](const QLineEdit *edit) {
        return QProcess::splitCommand(edit->text());
    };
    switch (config.runner) {
    case RunnerKind::CTest:
        config.cmakeOptions = splitArguments(m_cmakeOptions);
        break;
    case RunnerKind::Commands:
        config.build = m_build->text().trimmed();
        for (const QString &line : m_tests->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty() &&
                !std::ranges::contains(config.tests, line.trimmed(), &CommandTest::id))
                config.tests.push_back({.id = line.trimmed(), .command = line.trimmed()});
        }
        break;
    case RunnerKind::Pytest:
        config.python = m_python->text().trimmed();
        config.pytestOptions = splitArguments(m_pytestOptions);
        break;
    case RunnerKind::JUnit:
        config.javaBuild = Config::JavaBuild(m_javaBuild->currentIndex());
        config.buildOptions = splitArguments(m_buildOptions);
        config.classPath = m_classPath->text().trimmed().split(':', Qt::SkipEmptyParts);
        break;
    }
    return config;
}

} // namespace faultline::ui
