#include "dialogs/ReportDialogs.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/lessons/RandomMatrices.h"
#include "workflow/reporting/Reporting.h"
#include "workflow/sharing/ProjectArchive.h"

#include <QtWidgets>

namespace faultline::ui {

bool showFormDialog(QDialog &dialog, const QString &title,
                    const QList<std::pair<QString, QWidget *>> &fields)
{
    dialog.setWindowTitle(title);
    auto *form = new QFormLayout(&dialog);
    for (const auto &[label, field] : fields)
        label.isEmpty() ? form->addRow(field) : form->addRow(label, field);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted;
}

void writeFileInBackground(Session &session, const QString &path,
                           const std::function<void(const TaskContext &)> &work)
{
    if (path.isEmpty())
        return;
    session.getExportChannel(path).startTask(
        [work, taskRunner = &session.getTaskRunner()](const TaskContext &context) {
            taskRunner->waitForSaves();
            work(context);
            return true;
        },
        [&session, path](bool) { emit session.infoReported(Tr::tr("Wrote %1.").arg(path)); });
}

void showReportDialog(Session &session, QWidget *window)
{
    const QString path = promptForFileName(
        window, Tr::tr("Report"), "report.html",
        Tr::tr("Web page (*.html);;PDF (*.pdf);;Workbook (*.xlsx);;Markdown (*.md)"));
    writeFileInBackground(
        session, path,
        [path, project = session.getDocument().getProject(),
         changes = session.getDocument().getChanges()](const TaskContext &context) {
            writeReport(buildReport(project, changes, context), path, context);
        });
}

void showArchiveDialog(Session &session, QWidget *window, bool isLesson)
{
    const QString title = isLesson ? Tr::tr("Save as a lesson") : Tr::tr("Share a copy");
    ArchiveRequest request{.scratchpad = isLesson
                                             ? std::optional(session.getViewState().getScratchpad())
                                             : std::nullopt};
    if (session.getDocument().getProject()->results.baseline) {
        QDialog dialog(window);
        auto *sourcesBox = new QCheckBox(Tr::tr("With the sources"));
        auto *outputBox = new QCheckBox(Tr::tr("With the output of the tests"));
        if (!showFormDialog(
                dialog, title,
                {{{},
                  createHintLabel(Tr::tr("The copy has the results, the answers, and the names of "
                                         "files, functions and tests."))},
                 {{}, sourcesBox},
                 {{}, outputBox}}))
            return;
        request.includesSources = sourcesBox->isChecked();
        request.includesOutput = outputBox->isChecked();
    }
    const QString name = session.getDocument().isOpen()
                             ? QDir(session.getDocument().getProject()->directory).dirName()
                             : "lesson";
    const QString path =
        promptForFileName(window, title, name + ".faultline", Tr::tr("Shared copy (*.faultline)"));
    writeFileInBackground(
        session, path,
        [=, project = session.getDocument().getProject(),
         changes = session.getDocument().getChanges()](const TaskContext &context) {
            writeProjectArchive(project, changes, request, path, context);
        });
}

void showNewMatrixDialog(Session &session, QWidget *window)
{
    const auto createSpinBox = [](int minValue, int maxValue, int value) {
        auto *box = new QSpinBox;
        box->setRange(minValue, maxValue);
        box->setValue(value);
        return box;
    };
    const RandomMatrixOptions defaultShape;
    const std::array boxes{createSpinBox(1, 500, defaultShape.testCount),
                           createSpinBox(1, 500, defaultShape.elementCount),
                           createSpinBox(1, 500, defaultShape.faultCount),
                           createSpinBox(0, 100, qRound(100 * defaultShape.density)),
                           createSpinBox(0, 999'999, 1)};
    boxes[3]->setSuffix(" %");
    boxes[3]->setSpecialValueText(Tr::tr("none"));
    QDialog dialog(window);
    if (showFormDialog(dialog, Tr::tr("New grid"),
                       {{Tr::tr("Tests"), boxes[0]},
                        {Tr::tr("Elements"), boxes[1]},
                        {Tr::tr("Faults"), boxes[2]},
                        {Tr::tr("Random marks"), boxes[3]},
                        {Tr::tr("Seed"), boxes[4]}}))
        session.getDocument().openUserData(
            Tr::tr("New grid"),
            generateRandomMatrices({boxes[0]->value(), boxes[1]->value(), boxes[2]->value(),
                                    boxes[3]->value() / 100.0, std::uint64_t(boxes[4]->value())}));
}

QByteArray renderPdf(const QByteArray &html)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({});
        QTextDocument document;
        document.setDefaultFont(QFont("sans-serif", 9));
        document.setHtml(QString::fromUtf8(html));
        document.print(&writer);
    }
    return buffer.data();
}

} // namespace faultline::ui
