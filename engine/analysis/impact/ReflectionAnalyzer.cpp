#include "analysis/impact/ReflectionAnalyzer.h"

#include "analysis/cfg/CoverageEntities.h"

#include <QRegularExpression>

namespace faultline {

namespace {

// `getattr(x, "name")` contains the name as a literal, so it is handled as an ordinary reference.
bool hasLiteralName(const IndexedFile &file, const SymbolReference &reference)
{
    const Tokens remainingTokens =
        file.getTokens({reference.offset, file.source->source.size() + size_t(1)});
    const ReflectionApi &api = file.language->getReflectionApi();
    if (remainingTokens.size() < 3 || !remainingTokens[1].hasText("(") ||
        !api.namedLookups.contains(toQString(remainingTokens[0].text)))
        return false;
    const std::vector<Tokens> arguments = splitAtCommas(
        remainingTokens.first(findClosingBracket(remainingTokens, 1)).subspan(2), false);
    const size_t argumentIndex = api.nameArgumentIndex;
    return argumentIndex < arguments.size() && arguments[argumentIndex].size() == 1 &&
           arguments[argumentIndex][0].text.find_first_of("'\"") == 0;
}

bool isFollowedBy(const SymbolIndex::InFile<SymbolReference> &reference, const QString &pattern)
{
    thread_local QHash<QString, QRegularExpression> compiledPatterns;
    if (!compiledPatterns.contains(pattern))
        compiledPatterns[pattern].setPattern("^(" + pattern + ')');
    return QString::fromUtf8(reference.file->getTextAfter(*reference.element, 20))
        .contains(compiledPatterns[pattern]);
}

// `import a.b` loads `b` but binds only `a`.
bool isUnboundImport(const SymbolIndex::InFile<SymbolReference> &reference)
{
    const QByteArray &source = reference.file->source->source;
    const qsizetype lineStart = source.lastIndexOf('\n', qsizetype(reference->offset)) + 1;
    return reference->form == SymbolReference::Form::Member &&
           source.mid(lineStart, 7) == "import " && isFollowedBy(reference, "\n");
}

bool inspectsSelf(const IndexedFile &file, const SymbolReference &reference)
{
    static const QRegularExpression selfArgumentPattern(R"(^\w+\(\s*(self|cls)\s*[,)])");
    const QByteArray &source = file.source->source;
    return QString::fromUtf8(source.mid(qsizetype(reference.offset), 40))
               .contains(selfArgumentPattern) ||
           source.first(qsizetype(reference.offset)).endsWith("self.");
}

} // namespace

Indices ReflectionAnalyzer::findReferencingEntities(
    const QStringList &identifiers,
    const std::function<bool(const QString &)> &acceptsSelfClass) const
{
    Indices entities;
    for (const QString &identifier : identifiers) {
        for (const auto &[file, reference] : m_index.findReferences(identifier)) {
            if (hasLiteralName(*file, *reference))
                continue;
            for (const Index function : file->source->getFunctionsOnLine(reference->line)) {
                const FlowGraph &graph = file->source->functions[function];
                if (acceptsSelfClass && inspectsSelf(*file, *reference) &&
                    !acceptsSelfClass(getClassName(graph.info)))
                    continue;
                const GraphCoverage graphCoverage(graph, m_coverage);
                if (const auto block = findBlockAt(graph, reference->offset);
                    block && graphCoverage.isInstrumented())
                    entities.push_back(graphCoverage.getBlockEntity(*block));
            }
        }
    }
    return entities;
}

void ReflectionAnalyzer::addMember(const QString &path, const QString &className,
                                   const SelectionReason &cause)
{
    const QString scope = className.isEmpty() ? path : className;
    if (m_api.memberReaders.isEmpty() || (className.isEmpty() && !m_traits.hasModuleScope) ||
        m_visitedScopes.contains(scope))
        return;
    m_visitedScopes << scope;
    const Indices reflectingEntities =
        findReferencingEntities(m_api.memberReaders, [&](const QString &selfClass) {
            // A class and a mixin are related if some class derives from both.
            return !className.isEmpty() &&
                   std::ranges::any_of(m_index.getClassNames(), [&](const QString &candidateClass) {
                       const QSet<QString> ancestors = m_index.getAncestorClasses({candidateClass});
                       return ancestors.contains(selfClass) && ancestors.contains(className);
                   });
        });
    if (reflectingEntities.empty())
        return;
    Indices referencingEntities =
        findReachedEntities(m_index, m_coverage, [&](ImpactPropagator &propagator) {
            // Reflection on a module requires a reference to the module itself, not to one of its
            // members.
            if (className.isEmpty())
                propagator.ignoreReferences([&](const auto &reference) {
                    return toQString(reference->identifier) == getModuleName(path) &&
                           (isFollowedBy(reference, R"(\.(?!__dict__)|\s+import\b)") ||
                            isUnboundImport(reference));
                });
            className.isEmpty() ? propagator.addName({}, getModuleName(path), false, {})
                                : propagator.addClass(className, {});
        });
    // A module can inspect itself without referencing its own name.
    for (const Index entity :
         className.isEmpty() ? findReferencingEntities(m_api.currentModuleReaders) : Indices()) {
        if (m_coverage.getEnclosingFunction(entity).file == path)
            referencingEntities.push_back(entity);
    }
    m_impact.affectedEntityPairs.push_back(
        {reflectingEntities, referencingEntities,
         SelectionReason{ReasonKind::Reflection, scope}.copyWithCause(cause)});
}

void ReflectionAnalyzer::addDocumentation(const QString &path, const Declaration &documentation,
                                          const SelectionReason &cause)
{
    const Indices readerEntities = findReferencingEntities(m_api.documentationReaders);
    if (readerEntities.empty())
        return;
    const Indices referencingEntities =
        findReachedEntities(m_index, m_coverage, [&](ImpactPropagator &propagator) {
            // A call does not expose a function's docstring, but an instance exposes that of its
            // class.
            const QString &name = documentation.names.first();
            if (!m_index.isClass(name))
                propagator.ignoreReferences([&](const auto &reference) {
                    return toQString(reference->identifier) == name &&
                           isFollowedBy(reference, R"(\()");
                });
            propagator.addName(
                path, documentation.names.first(),
                !documentation.owner.isEmpty() || documentation.names.first() == "__doc__", {});
        });
    m_impact.affectedEntityPairs.push_back(
        {readerEntities, referencingEntities,
         SelectionReason{ReasonKind::DocumentationLookup}.copyWithCause(cause)});
}

void ReflectionAnalyzer::addSubclass(const Declaration &type, const SelectionReason &cause)
{
    const Indices lookupEntities = findReferencingEntities(m_api.classFinders);
    if (!lookupEntities.empty() && type.kind == Declaration::Kind::Class)
        m_impact.affectedEntityPairs.push_back(
            {lookupEntities, lookupEntities,
             SelectionReason{ReasonKind::ClassLookup}.copyWithCause(cause)});
}

} // namespace faultline
