#include "languages/python/PythonGrammar.h"

#include <QRegularExpression>

extern "C" const TSLanguage *tree_sitter_python();

namespace faultline::python {

namespace {

// Rewrites a type parameter default (PEP 696) as another parameter: [T = int] becomes [T , int].
std::string rewriteNewSyntax(std::string_view source)
{
    static const QRegularExpression listStart(R"(\b(def|class|type)\s+[\w\x80-\xff]+\s*\[)");
    const QString text = QString::fromLatin1(source.data(), std::ssize(source));
    std::string rewritten(source);
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : listStart.globalMatch(text)) {
        if (match.capturedEnd() <= offset)
            continue;
        offset = match.capturedEnd();
        for (int depth = 1; depth > 0 && offset < text.size(); ++offset) {
            const char character = source[offset];
            depth += int(std::string_view("([{").contains(character)) -
                     int(std::string_view(")]}").contains(character));
            if (depth == 1 && character == '=')
                rewritten[offset] = ',';
        }
    }
    return rewritten;
}

} // namespace

Grammar getGrammar()
{
    return {tree_sitter_python(), true, rewriteNewSyntax};
}

} // namespace faultline::python
