#include "languages/c/CDeclarations.h"

#include "languages/c/CLexer.h"

#include <algorithm>

namespace faultline::c {

namespace {

using Kind = Token::Kind;
using Reach = Declaration::ImpactScope;

// Over-approximates the names in `tokens`, which reduces precision but preserves safety.
QStringList findDeclaredNames(Tokens tokens)
{
    QStringList names;
    const bool isEnum = containsAnyOf(tokens, {"enum"});
    bool inInitializer = false;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const bool isPointer = token.hasText("(") && index + 1 < tokens.size() &&
                               isOneOf(tokens[index + 1], {"*", "&"});
        if (token.hasText("[") || (token.hasText("(") && (inInitializer || !isPointer)) ||
            (token.hasText("{") && !isEnum))
            index = findClosingBracket(tokens, index);
        else if (isOneOf(token, {"=", ",", "}"}))
            inInitializer = token.hasText("=");
        else if (token.kind == Kind::Identifier && !inInitializer &&
                 (index + 1 == tokens.size() || tokens[index + 1].kind == Kind::Directive ||
                  tokens[index + 1].text.starts_with("__") ||
                  (tokens[index + 1].kind == Kind::Identifier && isUpperCase(tokens[index + 1])) ||
                  isOneOf(tokens[index + 1], {"=", ";", ",", "[", "(", ")", "{", "}", ":"})))
            names << toQString(token.text);
    }
    return names;
}

bool isMacroUse(Tokens tokens)
{
    const size_t next =
        tokens.size() > 1 && tokens[1].hasText("(") ? findClosingBracket(tokens, 1) + 1 : 1;
    return tokens[0].kind == Kind::Identifier &&
           (next >= tokens.size() || tokens[next].hasText(";") ||
            (next > 1 && isUpperCase(tokens[0]) && tokens[next].kind == Kind::Identifier &&
             isUpperCase(tokens[next])));
}

Declaration buildClassDeclaration(const OutlineItem &item, std::string_view source)
{
    Declaration declaration = createDeclaration(item.head, source);
    declaration.kind = Declaration::Kind::Class;
    declaration.hash = combineHashes(declaration.hash, hashTokens(item.tail));
    declaration.names = QStringList{item.name} + findDeclaredNames(item.tail);
    const Tokens head = stripTemplateHead(item.head);
    declaration.bases = getIdentifiers({std::ranges::find(head, ":", &Token::text), head.end()});
    // A specialization, such as of std::hash, is used through its arguments.
    const auto arguments =
        std::ranges::find_if(head, [](const Token &token) { return isOneOf(token, {"<", ":"}); });
    if (arguments != head.end() && arguments->hasText("<"))
        declaration.names << getIdentifiers({arguments, head.end()});
    declaration.impactScope =
        !item.owner.isEmpty() && (item.tail.size() > 1 || item.name == item.owner) ? Reach::Owner
                                                                                   : Reach::Names;
    return declaration;
}

} // namespace

Declaration buildItemDeclaration(const OutlineItem &item, std::string_view source)
{
    if (item.kind == OutlineItem::Kind::Class)
        return buildClassDeclaration(item, source);
    Declaration declaration = createDeclaration(item.head, source);
    const Tokens tokens = stripTemplateHead(item.head);
    const bool isMember = !item.owner.isEmpty();
    if (tokens.empty() || isOneOf(tokens[0], {"static_assert", "_Static_assert", "friend", "}"}) ||
        (tokens.size() == 2 && (tokens[1].hasText(":") || tokens[1].kind == Kind::String)))
        return declaration;
    declaration.names = findDeclaredNames(tokens);
    const bool isType = containsAnyOf(tokens, {"typedef", "using", "enum", "concept"});
    const auto equals = std::ranges::find(tokens, "=", &Token::text);
    const bool hasParameters = containsAnyOf({tokens.begin(), equals}, {"("});
    if (isMacroUse(tokens) || declaration.names.isEmpty() ||
        (tokens[0].hasText("using") && equals == tokens.end())) {
        declaration.impactScope = isMember                     ? Reach::Owner
                                  : tokens[0].hasText("using") ? Reach::File
                                                               : Reach::Effects;
        if (containsAnyOf(tokens, {"operator"}) && !isMember)
            declaration.impactScope = Reach::Names; // its definition accounts for its impact
    } else if (isMember) {
        const bool isPlainMethod =
            hasParameters &&
            !containsAnyOf(tokens, {"virtual", "override", "final", "operator", "~"}) &&
            std::ranges::adjacent_find(tokens, [](const Token &token, const Token &next) {
                return token.hasText("(") && next.hasText("*");
            }) == tokens.end();
        const bool isEnum =
            containsAnyOf(tokens, {"enum"}) && tokens.size() > 1 && tokens.end()[-2].hasText("}");
        declaration.isOrderSensitive =
            !isPlainMethod && !isEnum && !containsAnyOf(tokens, {"static"});
        declaration.impactScope = declaration.isOrderSensitive ? Reach::Owner : Reach::Names;
    }
    if (!isType && !hasParameters)
        declaration.kind = Declaration::Kind::Variable;
    // Only its literal arguments distinguish `Registrar r("name", f);` from a prototype.
    const bool hasLiteralArguments =
        hasParameters && equals == tokens.end() &&
        std::ranges::any_of(tokens, [](const Token &token) {
            return token.kind == Kind::String || token.kind == Kind::Number;
        });
    declaration.runsCode = !isType && !isMember &&
                           (hasLiteralArguments || containsAnyOf({equals, tokens.end()}, {"("}) ||
                            (equals == tokens.end() && containsAnyOf(tokens, {"{"})));
    return declaration;
}

Declaration buildDirectiveDeclaration(const Token &directive, std::string_view source)
{
    Declaration declaration = createDeclaration({&directive, 1}, source);
    const std::vector<Token> parts = tokenizeDirective(directive);
    if (parts.size() > 1 && isOneOf(parts[0], {"define", "undef"})) {
        declaration.kind = Declaration::Kind::Macro;
        declaration.names << toQString(parts[1].text);
    } else if (parts.size() > 1 && parts[0].text.starts_with("include")) {
        declaration.kind = Declaration::Kind::Import;
        declaration.impactScope = Reach::File;
        declaration.origin = toQString(directive.text)
                                 .remove('"')
                                 .replace('<', ' ')
                                 .remove('>')
                                 .simplified()
                                 .section(' ', -1)
                                 .section('/', -1);
    } else if (parts.size() > 1 && !isOneOf(parts[0], {"error", "warning"}) &&
               !containsAnyOf(
                   parts, {"once", "diagnostic", "warning", "message", "region", "endregion"})) {
        declaration.impactScope = Reach::File;
    }
    return declaration;
}

} // namespace faultline::c
