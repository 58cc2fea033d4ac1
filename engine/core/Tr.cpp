#include "core/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace faultline {

void installTranslations(const QString &language)
{
    // English is installed first, so that its plural forms are the fallback for unbundled
    // languages.
    for (const QLocale &locale :
         {QLocale("en"), language.isEmpty() ? QLocale() : QLocale(language)}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "faultline", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
        // Translations of Qt's standard buttons and dialogs.
        auto *qtTranslator = new QTranslator(QCoreApplication::instance());
        if (qtTranslator->load(locale, "qtbase", "_",
                               QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(qtTranslator);
    }
}

} // namespace faultline
