#include "languages/c/CPreprocessing.h"

#include "languages/c/CDeclarations.h"
#include "languages/c/CLexer.h"

namespace faultline::c {

void DirectiveTracker::addDirective(const Token &directive)
{
    const std::string_view name = getDirectiveName(directive);
    m_file.renumbersLines |= name == "line" || name.find_first_of("0123456789") == 0;
    if (closesConditional(directive)) {
        if (!m_openConditionals.empty())
            m_openConditionals.pop_back();
        return;
    }
    if (opensConditional(directive) && m_openConditionals.size() < maxSyntaxDepth)
        m_openConditionals.push_back({.hash = getConditionHash()});
    if ((opensConditional(directive) || continuesConditional(directive)) &&
        !m_openConditionals.empty()) {
        Declaration &declaration =
            m_file.declarations.emplace_back(createDeclaration({&directive, 1}, m_source));
        // The same #if may occur repeatedly, and the guarded declarations already include its hash.
        declaration.hash = 0;
        m_openConditionals.back().hash =
            combineHashes(m_openConditionals.back().hash, directive.hash);
        m_openConditionals.back().declarationIndices.push_back(m_file.declarations.size() - 1);
        return;
    }
    Declaration declaration = buildDirectiveDeclaration(directive, m_source);
    declaration.hash = combineHashes(declaration.hash, getConditionHash());
    if (declaration.kind == Declaration::Kind::Macro) {
        // A macro that is defined before an #include may affect the included file.
        declaration.hash = combineHashes(declaration.hash, m_includeHash);
    } else if (declaration.impactScope == Declaration::ImpactScope::File) {
        declaration.hash = m_includeHash = combineHashes(m_includeHash, declaration.hash);
    }
    addGuardedNames(declaration.names, declaration.impactScope);
    m_file.declarations.push_back(std::move(declaration));
}

bool DirectiveTracker::addNonLocalDirectives(Tokens tokens)
{
    int depth = 0;
    bool hasNonLocalEffect = false;
    for (const Token &token : tokens) {
        if (token.kind != Token::Kind::Directive)
            continue;
        const bool opens = opensConditional(token);
        const bool closes = closesConditional(token);
        hasNonLocalEffect |= !opens && (depth == 0 || !(closes || continuesConditional(token)));
        depth += int(opens) - int(closes);
    }
    if (!hasNonLocalEffect && depth == 0)
        return false;
    for (const Token &token : tokens) {
        if (token.kind == Token::Kind::Directive)
            addDirective(token);
    }
    return true;
}

void DirectiveTracker::addGuardedNames(const QStringList &names,
                                       Declaration::ImpactScope impactScope)
{
    for (const Conditional &conditional : m_openConditionals) {
        for (const size_t index : conditional.declarationIndices) {
            Declaration &declaration = m_file.declarations[index];
            declaration.names << names;
            declaration.impactScope = std::max(declaration.impactScope, impactScope);
        }
    }
}

} // namespace faultline::c
