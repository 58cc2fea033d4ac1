#include "analysis/source/Limits.h"

#include "core/Error.h"
#include "core/Tr.h"
#include "languages/Language.h"

namespace faultline {

// Brackets in strings and comments are also counted; they stay far below `maxNestingDepth`.
void checkSourceLimits(const QString &path, const QByteArray &source)
{
    constexpr qsizetype maxMegabytes = 256;
    constexpr int maxNestingDepth = 5000;
    if (source.size() > maxMegabytes * 1024 * 1024)
        throw Error(Tr::tr("%1 is larger than %2 MB, which is the limit for a source file.")
                        .arg(path, QString::number(maxMegabytes)));
    const bool hasAngleBrackets =
        findLanguage(path)->getTraits().hasStaticTypes; // for type arguments
    int bracketDepth = 0;
    int angleDepth = 0;
    for (qsizetype offset = 0; offset < source.size(); ++offset) {
        const char byte = source[offset];
        if (byte == '(' || byte == '[' || byte == '{')
            ++bracketDepth;
        else if (byte == ')' || byte == ']' || byte == '}')
            bracketDepth = std::max(0, bracketDepth - 1);
        else if (byte == '<' && hasAngleBrackets &&
                 source[std::max<qsizetype>(offset - 1, 0)] == '<')
            angleDepth = std::max(0, angleDepth - 1); // shift operator
        else if (byte == '<' && hasAngleBrackets)
            ++angleDepth;
        else if (byte == '>' || byte == ';')
            angleDepth = byte == ';' ? 0 : std::max(0, angleDepth - 1);
        if (bracketDepth > maxNestingDepth || angleDepth > maxNestingDepth)
            throw Error(path, source.first(offset).count('\n') + 1,
                        Tr::tr("Brackets are nested more than %1 deep, which is the limit.")
                            .arg(maxNestingDepth));
    }
}

} // namespace faultline
