#pragma once

#include "languages/common/Token.h"

namespace faultline::c {

// Processes the directives of a file in order and converts them into declarations. A conditional
// directive declares every name that it guards.
class DirectiveTracker
{
public:
    DirectiveTracker(std::string_view source, FileTree &file) : m_source(source), m_file(file) {}

    void addDirective(const Token &directive);

    // Adds the directives in `tokens` if any has an effect outside `tokens`. Returns true in that
    // case.
    bool addNonLocalDirectives(Tokens tokens);

    // Adds `names` and `impactScope` to the declarations of all open conditionals.
    void addGuardedNames(const QStringList &names, Declaration::ImpactScope impactScope);

    // Return the hash of the open conditionals; the context hash also covers the preceding
    // includes.
    Hash getConditionHash() const
    {
        return m_openConditionals.empty() ? 0 : m_openConditionals.back().hash;
    }
    Hash getContextHash() const { return combineHashes(getConditionHash(), m_includeHash); }

private:
    struct Conditional
    {
        std::vector<size_t> declarationIndices; // one per directive processed so far
        Hash hash = 0;
    };

    std::string_view m_source;
    FileTree &m_file;
    std::vector<Conditional> m_openConditionals;
    Hash m_includeHash = 0;
};

} // namespace faultline::c
