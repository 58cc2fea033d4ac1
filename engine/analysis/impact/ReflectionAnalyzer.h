#pragma once

#include "analysis/impact/ImpactPropagator.h"

namespace faultline {

// A member can affect code that never references its name, if that code inspects the class or
// module by reflection. Finds the tests that both execute such code and use the class or module.
class ReflectionAnalyzer
{
public:
    ReflectionAnalyzer(const LanguageRules &language, const SymbolIndex &index,
                       const Coverage &coverage, Impact &impact)
        : m_traits(language.getTraits()), m_api(language.getReflectionApi()), m_index(index),
          m_coverage(coverage), m_impact(impact)
    {
    }

    // If `className` is empty, the member belongs to the module at `path`.
    void addMember(const QString &path, const QString &className, const SelectionReason &cause);
    void addDocumentation(const QString &path, const Declaration &documentation,
                          const SelectionReason &cause);
    void addSubclass(const Declaration &type, const SelectionReason &cause);

private:
    // Returns the block entities that reference one of `identifiers`. If the code inspects only
    // `self` or `cls`, `acceptsSelfClass` must accept its class.
    Indices findReferencingEntities(
        const QStringList &identifiers,
        const std::function<bool(const QString &)> &acceptsSelfClass = {}) const;

    const LanguageTraits &m_traits;
    const ReflectionApi &m_api;
    const SymbolIndex &m_index;
    const Coverage &m_coverage;
    Impact &m_impact;
    QSet<QString> m_visitedScopes;
};

} // namespace faultline
