#pragma once

#include "languages/c/CSignature.h"

namespace faultline::c {

// A function, declaration, class or directive at file, namespace or class scope.
struct OutlineItem
{
    enum class Kind { Function, Declaration, Class, Directive };

    Kind kind = Kind::Declaration;
    Tokens head; // the function header or class head; all tokens for other kinds
    // The function body with its braces, or the tokens after a class's closing brace.
    Tokens tail;
    QString scope; // the enclosing namespaces and classes, joined by ::
    QString owner; // the innermost enclosing scope, if it is a class
    QString name;  // for Kind::Class
    Signature signature;
    bool isBalanced = true; // if false, the end of the body is estimated
    bool isSlot = false;    // declared in a `private slots:` section
};

// Finds definitions by bracket matching only, so that a macro in a signature or a syntax error in
// one body does not affect other functions. `tokens` must not contain comments.
std::vector<OutlineItem> parseOutline(Tokens tokens, std::string_view source);

} // namespace faultline::c
