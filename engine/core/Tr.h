#pragma once

#include <QCoreApplication>

namespace faultline {

// The only translation context: all user-visible text goes through Tr::tr.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(faultline)
};

// Loads the bundled translation for a language code, or for the system's language if it is empty.
void installTranslations(const QString &language = {});

} // namespace faultline
