#include "dialogs/ReportDialogs.h"
#include "session/Application.h"
#include "window/MainWindow.h"

#include "core/Tr.h"

#include <QCommandLineParser>
#include <QScreen>

using namespace faultline;

int main(int argc, char **argv)
try {
    const ui::Application application(argc, argv);
    QApplication::setOrganizationName("Faultline");
    QApplication::setApplicationName("Faultline");
    QApplication::setDesktopFileName("faultline");
    QApplication::setApplicationVersion(FAULTLINE_VERSION);

    // Parse --language before any string is translated, including the help text.
    QCommandLineParser languageParser;
    languageParser.addOption({"language", {}, "CODE"});
    languageParser.parse(QApplication::arguments());
    installTranslations(languageParser.value("language"));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A workbench for regression testing."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", Tr::tr("The folder to open"), "[PROJECT]");
    parser.addOptions(
        {{"example", Tr::tr("Open a bundled example"), "NAME"},
         {"page", Tr::tr("Start on this page"), "NAME"},
         {"language", Tr::tr("Use this language instead of the system's"), "CODE"},
         {"screenshot", Tr::tr("Save a picture of the window once it has loaded, and exit"),
          "FILE"}});
    parser.addOption({"colors", Tr::tr("Use these colours: light or dark"), "NAME"});
    QCommandLineOption printOption("print");
    printOption.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(printOption);
    if (!parser.parse(QApplication::arguments()))
        throw Error(parser.errorText());
    parser.process(application);

    if (parser.isSet(printOption)) {
        QFile input;
        if (!input.open(stdin, QIODevice::ReadOnly))
            throw Error(input.errorString());
        const QByteArray pdf = ui::renderPdf(input.readAll());
        return std::fwrite(pdf.constData(), pdf.size(), 1, stdout) == 1 && std::fflush(stdout) == 0
                   ? 0
                   : 2;
    }

    ui::MainWindow window;
    if (!parser.isSet("screenshot"))
        window.restoreLayout();
    if (parser.isSet("colors"))
        window.setAppearance(parser.value("colors") == "dark" ? ui::theme::ColorScheme::Dark
                                                              : ui::theme::ColorScheme::Light,
                             false);
    if (parser.isSet("example"))
        window.openExample(parser.value("example"));
    else if (!parser.positionalArguments().isEmpty())
        window.openProject(parser.positionalArguments().first());
    if (parser.isSet("page"))
        window.showPage(parser.value("page"));
    // Maximize the window if its height plus the frame would exceed `availableHeight`.
    const int availableHeight = window.screen()->availableGeometry().height();
    if (!parser.isSet("screenshot") && window.height() >= availableHeight)
        window.showMaximized();
    else
        window.show();
    if (!parser.isSet("screenshot"))
        return QApplication::exec();
    window.saveScreenshot(parser.value("screenshot"));
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "faultline-gui: %s\n", error.what());
    return 2;
}
