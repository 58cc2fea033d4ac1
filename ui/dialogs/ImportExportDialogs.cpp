#include "dialogs/ImportExportDialogs.h"

#include "dialogs/ReportDialogs.h"
#include "widgets/Widgets.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "prioritization/Registry.h"
#include "workflow/comparison/Minimization.h"
#include "workflow/exchange/Export.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

using ExportedTests = std::vector<ExportedTest>;

// An exportable test list. `computeTests` runs on a worker thread.
struct ExportOption
{
    QString title;
    std::function<ExportedTests(const TaskContext &)> computeTests;
};

ExportedTests toExportedTests(const Ordering &ordering, const Suite &suite)
{
    ExportedTests tests;
    for (const RankedTest &rankedTest : ordering.rankedTests)
        tests.push_back({suite[rankedTest.test].id, ordering.formatReason(rankedTest)});
    return tests;
}

// Returns the exportable test lists. The orders use the settings and the tests of the Compare page.
std::vector<ExportOption> buildExportOptions(const Session &session)
{
    const auto project = session.getDocument().getProject();
    const auto changes = session.getDocument().getChanges();
    const CompareSettings &settings = session.getDocument().getCompareSettings();
    const bool hasSelection = changes && changes->hasSelection;
    const Arena arena = buildArena(project, changes, settings.getArenaOptions());
    std::vector<ExportOption> options;
    if (hasSelection)
        options.push_back(
            {Tr::tr("The tests that the change affects"), [changes](const TaskContext &) {
                 ExportedTests tests;
                 for (const TestClassification &classification : changes->classifications) {
                     if (classification.testClass == TestClass::Retestable)
                         tests.push_back({classification.test, classification.reason.formatText()});
                 }
                 return tests;
             }});
    std::vector<OrderRequest> orders = settings.orders;
    if (!std::ranges::contains(orders, QString(defaultTechnique), &OrderRequest::technique))
        orders.insert(orders.begin(), {defaultTechnique});
    for (const OrderRequest &order : orders) {
        const Technique &technique = getTechnique(order.technique);
        const bool isTechniqueRepeated =
            std::ranges::count(orders, order.technique, &OrderRequest::technique) > 1;
        if (findMissingInput(technique, arena).isEmpty())
            options.push_back(
                {Tr::tr("Order: %1")
                     .arg(isTechniqueRepeated ? formatOrderRequest(order) : technique.title),
                 [=](const TaskContext &context) {
                     return toExportedTests(orderTests(arena, order, context), project->suite);
                 }});
    }
    if (!settings.userOrder.isEmpty())
        options.push_back(
            {Tr::tr("Your own order"), [=, ids = settings.userOrder](const TaskContext &) {
                 return toExportedTests(buildUserOrdering(arena, ids), project->suite);
             }});
    if (project->hasCoverage())
        options.push_back(
            {Tr::tr("The fewest tests with the same coverage"), [=](const TaskContext &context) {
                 ExportedTests tests;
                 for (const auto &[test, reason] : Minimization(arena, {}, context).retainedTests)
                     tests.push_back({project->suite[test].id, reason});
                 return tests;
             }});
    return options;
}

template<typename Choice>
QComboBox *createOptionBox(const char *name, const QString &title,
                           const std::vector<Choice> &choices)
{
    QStringList titles;
    for (const Choice &choice : choices)
        titles << choice.title;
    return assignObjectName(name, createComboBox(title, titles, [](int) {}));
}

void exportToFile(Session &session, QWidget *window, const QString &title, const QString &stem,
                  const ExportFormat &format,
                  const std::function<QByteArray(const TaskContext &)> &buildContent)
{
    const QString path = promptForFileName(window, title, stem + '.' + format.suffix,
                                           QString("%1 (*.%2)").arg(format.title, format.suffix));
    writeFileInBackground(session, path, [=](const TaskContext &context) {
        replaceFile(path, buildContent(context));
    });
}

QString getFormatsHint(QString InputFiles::*file)
{
    if (file == &InputFiles::results)
        return Tr::tr("JUnit XML or testwise JSON. A folder of them is one run.");
    return file == &InputFiles::faults
               ? Tr::tr("PIT XML, Stryker JSON, a grid or a row matrix.")
               : Tr::tr(
                     "LCOV with test names, coverage.py's database with contexts, testwise JSON, "
                     "a grid or a row matrix; or a folder with an LCOV, Cobertura or JaCoCo file "
                     "for each test.");
}

} // namespace

void showImportDialog(Session &session, QWidget *window, const QString &title,
                      QString InputFiles::*file)
{
    QDialog dialog(window);
    const QDir directory(session.getDocument().getProject()->directory);
    auto *path = assignObjectName("path", new QLineEdit);
    path->setAccessibleName(Tr::tr("File or folder"));
    path->setMinimumWidth(320);
    const auto browseForPath = [&](QFileDialog::FileMode mode) {
        QFileDialog fileDialog(&dialog, title,
                               session.getDocument().isTemporary() ? QString() : directory.path());
        fileDialog.setFileMode(mode);
        // coverage.py's database is a hidden file.
        fileDialog.setFilter(fileDialog.filter() | QDir::Hidden);
        if (fileDialog.exec() == QDialog::Accepted)
            path->setText(fileDialog.selectedFiles().value(0));
    };
    QList<std::pair<QString, QWidget *>> fields{
        {{}, createHintLabel(getFormatsHint(file))},
        {Tr::tr("File or folder"),
         createHBox(
             {markStretchable(path),
              createButton(Tr::tr("File…"), [&] { browseForPath(QFileDialog::ExistingFile); }),
              createButton(Tr::tr("Folder…"), [&] { browseForPath(QFileDialog::Directory); })})}};
    InputFiles files;
    if (file == &InputFiles::coverage) {
        const auto setLevel = [&](int index) {
            files.level =
                std::array{Level::Statement, Level::Branch, Level::Function, Level::Class}[index];
        };
        fields.push_back(
            {Tr::tr("Level"),
             assignObjectName("level", createComboBox(Tr::tr("Level"),
                                                      {Tr::tr("Lines"), Tr::tr("Branches"),
                                                       Tr::tr("Functions"), Tr::tr("Files")},
                                                      setLevel))});
    }
    if (!showFormDialog(dialog, title, fields) || path->text().isEmpty())
        return;
    files.*file = directory.filePath(path->text());
    session.getDocument().importFiles(files);
}

void showExportTestsDialog(Session &session, QWidget *window)
{
    const QString title = Tr::tr("Export tests");
    const std::vector<ExportOption> options = buildExportOptions(session);
    const std::vector<ExportFormat> formats = getTestListFormats();
    QComboBox *optionBox = createOptionBox("tests", Tr::tr("Tests"), options);
    QComboBox *formatBox = createOptionBox("format", Tr::tr("Format"), formats);
    QDialog dialog(window);
    if (!showFormDialog(
            dialog, title,
            {{Tr::tr("Tests"), optionBox},
             {Tr::tr("Format"), formatBox},
             {{},
              createHintLabel(Tr::tr("The orders are those of the Compare page. A filter has one "
                                     "argument a line, and most runners keep their own order."))}}))
        return;
    const ExportFormat &format = formats[formatBox->currentIndex()];
    exportToFile(
        session, window, title, "tests", format,
        [option = options.at(optionBox->currentIndex()), format](const TaskContext &context) {
            return writeTestList(option.computeTests(context), format.id);
        });
}

void showExportCoverageDialog(Session &session, QWidget *window)
{
    const QString title = Tr::tr("Export coverage");
    const std::vector<ExportFormat> formats = getCoverageFormats();
    QComboBox *formatBox = createOptionBox("format", Tr::tr("Format"), formats);
    QDialog dialog(window);
    if (!showFormDialog(dialog, title, {{Tr::tr("Format"), formatBox}}))
        return;
    const ExportFormat &format = formats[formatBox->currentIndex()];
    exportToFile(
        session, window, title, "coverage", format,
        [project = session.getDocument().getProject(), format](const TaskContext &context) {
            return writeCoverage(*project, format.id, context);
        });
}

} // namespace faultline::ui
