#include "languages/Language.h"

#include "languages/c/CRules.h"
#include "languages/java/JavaRules.h"
#include "languages/python/PythonRules.h"

#include <ranges>

namespace faultline {

std::span<const LanguageRules *const> getLanguages()
{
    static const std::array languages{&c::getRules(), &java::getRules(), &python::getRules()};
    return languages;
}

const std::vector<LanguageVariant> &getLanguageVariants()
{
    static const auto variants = getLanguages() |
                                 std::views::transform(&LanguageRules::getVariants) |
                                 std::views::join | std::ranges::to<std::vector>();
    return variants;
}

const LanguageRules *findLanguage(const QString &path)
{
    static const auto languagesBySuffix = [] {
        QHash<QString, const LanguageRules *> index;
        for (const LanguageRules *language : getLanguages()) {
            for (const LanguageVariant &variant : language->getVariants()) {
                for (const QString &suffix : variant.suffixes)
                    index[suffix] = language;
            }
        }
        return index;
    }();
    return languagesBySuffix.value(path.mid(path.lastIndexOf('.')));
}

const LanguageRules *findSettingsLanguage(const QString &path)
{
    const auto match = std::ranges::find_if(getLanguages(), [&](const LanguageRules *language) {
        return language->isSharedSettingsFile(path);
    });
    return match == getLanguages().end() ? nullptr : *match;
}

bool isStoredAsText(const QString &path)
{
    return findLanguage(path) || findSettingsLanguage(path);
}

QString getModuleName(const QString &path)
{
    const LanguageRules *language = findLanguage(path);
    return language && language->isPackageInitializer(path)
               ? path.section('/', -2, -2)
               : path.section('/', -1).section('.', 0, 0);
}

QByteArray normalizeSource(QByteArray content)
{
    if (content.startsWith("\xEF\xBB\xBF"))
        content.remove(0, 3);
    if (content.contains('\r'))
        content.replace("\r\n", "\n").replace('\r', '\n');
    return content;
}

} // namespace faultline
