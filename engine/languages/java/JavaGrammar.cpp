#include "languages/java/JavaGrammar.h"

#include <QRegularExpression>

extern "C" const TSLanguage *tree_sitter_java();

namespace faultline::java {

namespace {

std::string rewriteNewSyntax(std::string_view source)
{
    // A module import (JEP 511) becomes a static import.
    static const QRegularExpression moduleImport(R"(\bimport\s+\Kmodule(?=\s+\w))");
    // A constructor call after other statements (JEP 513) becomes a method call.
    static const QRegularExpression constructorCall(R"(\b(super|this)(?=\s*\())");
    const QString text = QString::fromLatin1(source.data(), std::ssize(source));
    std::string rewritten(source);
    for (const QRegularExpressionMatch &match : moduleImport.globalMatch(text))
        rewritten.replace(match.capturedStart(), match.capturedLength(), "static");
    for (const QRegularExpressionMatch &match : constructorCall.globalMatch(text))
        rewritten[match.capturedStart()] = '_';
    return rewritten;
}

} // namespace

Grammar getGrammar()
{
    return {tree_sitter_java(), false, rewriteNewSyntax};
}

} // namespace faultline::java
