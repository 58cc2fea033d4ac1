#include "dialogs/Help.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "minimization/Minimizer.h"
#include "prioritization/Registry.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

QString getPageHelp(const QString &page)
{
    const QMap<QString, QString> texts{
        {"start", Tr::tr("Open a folder of code, a shared copy or an example, or drop one on the "
                         "window. Opening runs nothing.")},
        {"overview", Tr::tr("What to run, and what is left then. Move the slider to see what a "
                            "smaller or larger budget covers. Report writes all this to a file.")},
        {"program",
         Tr::tr("The functions, their source and their graphs. Choose a test to see its path, or a "
                "block to see its tests. Blue blocks ran, and red ones did not.")},
        {"changes", Tr::tr("The old and the new graph of each changed function, and the tests that "
                           "the change can affect, each with its reason.")},
        {"runs", Tr::tr("Run takes the tests that the change affects, best first. Those that a "
                        "budget leaves out are owed to the next run.")},
        {"tests", Tr::tr("Every test with its latest result. The tabs hold the grids of faults and "
                         "coverage, runs by hand, search, and minimization.")},
        {"mutants", Tr::tr("Small faults that are made on purpose in a copy of the code. One that "
                           "survives shows a missing test or assertion.")},
        {"risk",
         Tr::tr("Choose tests and answer the questions about what a fault would cost. Exposure is "
                "that cost times a probability, which comes from earlier defects.")},
        {"requirements", Tr::tr("Score each requirement on four factors, and map tests to it. "
                                "Tests of valuable requirements then go first.")},
        {"dependencies", Tr::tr("Drag from one test to another to say that it has to run first. "
                                "Every order and selection honours that.")},
        {"compare",
         Tr::tr("Tick techniques to see how soon each finds the faults. APFD is the area under a "
                "curve. Statistics says whether a lead is more than chance.")},
        {"lessons",
         Tr::tr("Play a technique a step at a time; Page Down and Page Up step too. On the scratch "
                "pad, graphs and selection follow what you type. F11 enlarges everything.")}};
    return texts.value(page);
}

} // namespace

void showPageHelp(QWidget *window, const QString &page, const QString &title)
{
    QMessageBox::information(window, title, getPageHelp(page));
}

void showTechniqueHelp(QWidget *window)
{
    auto *browser = new QTextBrowser;
    const auto appendTechnique = [&](const auto &technique) {
        browser->append(QString("<p><b>%1</b> (%2)<br>%3 <i>%4</i></p>")
                            .arg(technique.title.toHtmlEscaped(), technique.id,
                                 technique.summary.toHtmlEscaped(), technique.citation));
    };
    std::ranges::for_each(getTechniques(), appendTechnique);
    std::ranges::for_each(getMinimizers(), appendTechnique);
    browser->moveCursor(QTextCursor::Start);
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Techniques"));
    dialog.resize(680, 560);
    setSoleChild(&dialog, browser);
    dialog.exec();
}

void showAboutDialog(QWidget *window)
{
    QMessageBox::about(window, "Faultline",
                       QStringList{"Faultline " FAULTLINE_VERSION,
                                   Tr::tr("A workbench for regression testing."),
                                   Tr::tr("Free software under the GNU GPL, version 3 or later."),
                                   Tr::tr("The German and Spanish texts are model-translated.")}
                           .join('\n'));
}

} // namespace faultline::ui
