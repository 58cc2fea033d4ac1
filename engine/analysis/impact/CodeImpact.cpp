#include "analysis/impact/CodeImpact.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/diff/EdgeTraversal.h"
#include "analysis/impact/ReflectionAnalyzer.h"
#include "analysis/symbols/StaticReachability.h"

#include <QRegularExpression>

namespace faultline {

namespace {

SelectionReason createFunctionReason(ReasonKind kind, const FlowGraph &graph)
{
    return {kind, graph.info.name, {graph.file, graph.info.firstLine}};
}

SelectionReason describeDangerousEdge(const FunctionDiff &function,
                                      const DangerousEdge &dangerousEdge)
{
    const FlowGraph &graph = *function.before;
    const Edge &edge = graph.edges[dangerousEdge.edge];
    const auto getBlockChange = [&](Indices BlockLink::*side, Index node) {
        const auto link = std::ranges::find_if(function.blocks, [&](const BlockLink &blockLink) {
            return std::ranges::contains(blockLink.*side, node);
        });
        return link == function.blocks.end() ? Change::Unchanged : link->change;
    };
    if (const Change change = getBlockChange(&BlockLink::before, edge.to);
        change != Change::Unchanged)
        return {ReasonKind::ChangedBlock,
                graph.info.name,
                {graph.file, graph.blocks[edge.to].firstLine},
                graph.getNodeId(edge.to),
                change};
    const FlowGraph &after = *function.after;
    const int line = after.isBlock(dangerousEdge.newNode)
                         ? after.blocks[dangerousEdge.newNode].firstLine
                         : after.info.lastLine;
    const bool isAdded = getBlockChange(&BlockLink::after, dangerousEdge.newNode) == Change::Added;
    return {isAdded ? ReasonKind::EdgeToAddedCode : ReasonKind::RedirectedEdge,
            after.info.name,
            {after.file, line},
            graph.getEdgeId(dangerousEdge.edge)};
}

SelectionReason createSymbolChangeReason(const QString &name, Change change, const QString &path,
                                         int line)
{
    return {.kind = ReasonKind::SymbolChange,
            .subject = name,
            .location = {path, line},
            .change = change};
}

bool hasSideEffects(const ProgramFile &file)
{
    return std::ranges::contains(file.declarations, Declaration::ImpactScope::Effects,
                                 &Declaration::impactScope) ||
           std::ranges::any_of(file.functions, [](const FlowGraph &graph) {
               return graph.info.invocation == FunctionInfo::Invocation::Registered;
           });
}

class CodeImpactAnalyzer
{
public:
    CodeImpactAnalyzer(Impact &impact, const SnapshotDiff &diff, const SourceSnapshot &baseline,
                       const Coverage &coverage, const LanguageRules &language,
                       const TaskContext &context)
        : m_impact(impact), m_diff(diff), m_baseline(baseline), m_coverage(coverage),
          m_language(language), m_traits(language.getTraits()), m_context(context)
    {
    }

    QSet<QString> analyzeChanges()
    {
        for (const FunctionDiff &function : m_diff.functions) {
            if (canAffectTests(function.getLatestGraph().file) ||
                (function.before && canAffectTests(function.before->file)))
                addFunction(function);
        }
        for (const DeclarationChange &change : m_diff.declarations) {
            if (canAffectTests(change.file->path))
                addDeclaration(change);
        }
        for (const FileChange &file : m_diff.files) {
            if (file.change != Change::Modified && m_traits.hasModuleScope &&
                findLanguage(file.path) == &m_language)
                addModule(file);
        }
        if (!m_propagator)
            return {};
        m_propagator->propagateImpact();
        return m_propagator->getAffectedNames();
    }

private:
    // Built lazily: the entire baseline is parsed only if a change has effects outside a function
    // body.
    const SymbolIndex &getIndex()
    {
        if (!m_index) {
            Program program = analyseSnapshot(m_baseline, m_context, [&](const QString &path) {
                return findLanguage(path) == &m_language && !m_diff.before.contains(path);
            });
            for (const auto &[path, file] : m_diff.before) {
                if (findLanguage(path) == &m_language)
                    program[path] = file;
            }
            m_index.emplace(std::move(program));
            m_propagator.emplace(*m_index, m_coverage, m_impact);
            m_reflectionAnalyzer.emplace(m_language, *m_index, m_coverage, m_impact);
        }
        return *m_index;
    }

    ImpactPropagator &getPropagator()
    {
        getIndex();
        return *m_propagator;
    }

    ReflectionAnalyzer &getReflectionAnalyzer()
    {
        getIndex();
        return *m_reflectionAnalyzer;
    }

    // A source that nothing compiles or imports cannot affect a test.
    bool canAffectTests(const QString &path)
    {
        if (!m_canAffectTests.contains(path))
            m_canAffectTests[path] = findLanguage(path) == &m_language &&
                                     (isInUse(m_coverage, path) || mayBecomeUsed(path));
        return m_canAffectTests[path];
    }

    // Whether `path` is in use, is a new file that the build or the runner may discover, or is
    // imported transitively by a changed file of either kind.
    bool mayBecomeUsed(const QString &path) const
    {
        QStringList pending{path};
        for (qsizetype pendingIndex = 0; pendingIndex < pending.size(); ++pendingIndex) {
            const QString file = pending[pendingIndex];
            const auto isListed = [&](const FileAccess &access) {
                return access.kind == FileAccess::Kind::Listed &&
                       (access.path.isEmpty() ? !file.contains('/')
                                              : file.startsWith(access.path + '/'));
            };
            const bool isDiscovered = !m_baseline.files.contains(file) &&
                                      (m_language.isDiscoveredByPath(file) ||
                                       std::ranges::any_of(m_coverage.sharedFiles, isListed));
            if (isDiscovered || isInUse(m_coverage, file))
                return true;
            const QRegularExpression importPattern(m_language.buildImportPattern(file));
            for (const auto &[otherPath, source] : m_diff.after) {
                if (!pending.contains(otherPath) &&
                    QString::fromUtf8(source->source).contains(importPattern))
                    pending << otherPath;
            }
        }
        return false;
    }

    // Records a change that is visible outside a function body.
    void recordInterfaceChange(const ProgramFile &file, const SelectionReason &cause)
    {
        m_impact.affectsCode = true;
        m_impact.mayChangeTestList |= m_traits.executesDeclarations || isTestPath(file.path) ||
                                      std::ranges::any_of(file.functions, isTest);
        if (m_traits.hasPreprocessor &&
            m_coverage.sharedFiles.contains({FileAccess::Kind::Read, file.path}))
            m_impact.retestAllReasons.push_back(
                SelectionReason{ReasonKind::BuildToolInput, file.path}.copyWithCause(cause));
    }

    void addSignature(const ProgramFile &file, const FlowGraph &graph, Change change)
    {
        const FunctionInfo &info = graph.info;
        if (info.isNested)
            return;
        const SelectionReason cause =
            createSymbolChangeReason(info.name, change, file.path, info.firstLine);
        recordInterfaceChange(file, cause);
        if (change != Change::Modified || info.signatureAffectsCallers ||
            info.invocation == FunctionInfo::Invocation::Registered || isTest(graph))
            addCallers(file, graph, cause);
        if (!isTest(graph))
            getReflectionAnalyzer().addMember(file.path, getClassName(info), cause);
        if (m_traits.hasPreprocessor && change == Change::Added && hasConstructorMacro(file, info))
            getPropagator().addSideEffects(file, cause);
    }

    // A test can call a method only if it also executes code that references the method's class.
    void addCallers(const ProgramFile &file, const FlowGraph &graph, const SelectionReason &cause)
    {
        const FunctionInfo &info = graph.info;
        const QString owner = getClassName(info);
        const auto declaresOwner = [&](const Declaration &declaration) {
            return declaration.kind == Declaration::Kind::Class &&
                   declaration.names.first() == owner;
        };
        if (!owner.isEmpty() && !getIndex().isClass(owner) &&
            std::ranges::any_of(file.declarations, declaresOwner))
            return; // the class is also new
        if (!getIndex().isClass(owner) || isTest(graph) ||
            info.invocation != FunctionInfo::Invocation::ByName) {
            getPropagator().addFunction(file, info, cause);
            return;
        }
        if (!info.isPrivate && getIndex().hasExternalBase(owner, info.simpleName)) {
            getPropagator().addClass(owner, cause);
            return;
        }
        const Indices callers =
            findReachedEntities(getIndex(), m_coverage, [&](ImpactPropagator &propagator) {
                propagator.addFunction(file, info, {});
            });
        if (!callers.empty())
            m_impact.affectedEntityPairs.push_back(
                {callers,
                 findReachedEntities(
                     getIndex(), m_coverage,
                     [&](ImpactPropagator &propagator) { propagator.addClass(owner, {}); }),
                 SelectionReason{ReasonKind::AffectedMethodCall, owner}.copyWithCause(cause)});
    }

    bool hasConstructorMacro(const ProgramFile &file, const FunctionInfo &info)
    {
        const QByteArray header = file.source.mid(qsizetype(info.header.start),
                                                  qsizetype(info.header.end - info.header.start));
        for (const auto &[indexedFile, reference] : getIndex().findReferences("constructor")) {
            for (const Declaration &macro : indexedFile->source->declarations) {
                if (macro.kind == Declaration::Kind::Macro &&
                    macro.span.containsOffset(reference->offset) &&
                    header.contains(macro.names.first().toUtf8()))
                    return true;
            }
        }
        return false;
    }

    void addFunction(const FunctionDiff &function)
    {
        const FlowGraph *before = function.before;
        const FlowGraph *after = function.after;
        const bool keepsIdentity = before && after && before->file == after->file &&
                                   before->info.baseName == after->info.baseName;
        const bool hasContextChanged =
            keepsIdentity && before->info.contextHash != after->info.contextHash;
        if (keepsIdentity && function.change == Change::Unchanged && !hasContextChanged)
            return;
        m_impact.affectsCode = true;
        if (!keepsIdentity || before->info.signatureHash != after->info.signatureHash ||
            (hasContextChanged && m_traits.executesDeclarations)) {
            if (after)
                addSignature(*m_diff.after.at(after->file), *after,
                             keepsIdentity ? Change::Modified : Change::Added);
            if (before)
                addSignature(*m_diff.before.at(before->file), *before,
                             keepsIdentity ? Change::Modified : Change::Removed);
        }
        if (!before)
            return;

        const GraphCoverage graphCoverage(*before, m_coverage);
        // A function that an #if excluded from the baseline build may be compiled now.
        if (before->info.runsAtCompileTime ||
            (!graphCoverage.isInstrumented() &&
             (hasContextChanged || isUninstrumented(m_coverage, before->file))))
            addUninstrumentedFunction(*before);
        if (!graphCoverage.isInstrumented())
            return;
        if (!keepsIdentity) {
            const ReasonKind kind = after ? ReasonKind::MovedFunction : ReasonKind::RemovedFunction;
            m_impact.affectedEntities.push_back(
                {graphCoverage.getEdgeEntity(0), createFunctionReason(kind, *before)});
            if (!after)
                m_impact.removedFunctions.push_back(
                    m_coverage.findFunction(before->file, before->info.name));
        } else if (hasContextChanged || !graphCoverage.matchesGraph() ||
                   differsOutsideTraversal(*before, *after) ||
                   changesNameBinding(*before, *after)) {
            m_impact.affectedEntities.push_back(
                {graphCoverage.getEdgeEntity(0),
                 createFunctionReason(ReasonKind::ChangedFunction, *after)});
        } else {
            for (const DangerousEdge &dangerousEdge : traverseEdges(*before, *after).dangerousEdges)
                m_impact.affectedEntities.push_back(
                    {graphCoverage.getEdgeEntity(dangerousEdge.edge),
                     describeDangerousEdge(function, dangerousEdge)});
            m_impact.changedFunctionEntries.push_back(
                {graphCoverage.getEdgeEntity(0),
                 createFunctionReason(ReasonKind::UnchangedPath, *after)});
        }
    }

    // Propagates a change to a function that produces no coverage through references to its name.
    void addUninstrumentedFunction(const FlowGraph &graph)
    {
        const ProgramFile &file = *m_diff.before.at(graph.file);
        const SelectionReason cause = createSymbolChangeReason(graph.info.name, Change::Modified,
                                                               graph.file, graph.info.firstLine);
        getPropagator().addFunction(file, graph.info, cause);
        if (graph.info.name == "main" ||
            (m_traits.hasMethodNamespace && isUninstrumented(m_coverage, graph.file)))
            getPropagator().addSideEffects(file, cause);
    }

    // Whether a name changes between local and free. In a function with `locals`, one assignment
    // makes a name local on every path, even where it is read before the assignment.
    bool changesNameBinding(const FlowGraph &before, const FlowGraph &after) const
    {
        std::vector<Hash> reboundNames;
        std::ranges::set_symmetric_difference(before.info.localNameHashes,
                                              after.info.localNameHashes,
                                              std::back_inserter(reboundNames));
        if (reboundNames.empty())
            return false;
        // The change has an effect only if the version in which the name is free references it.
        const auto usesFreeVariable = [&](const FlowGraph &graph, const Program &program) {
            static const QRegularExpression identifierPattern(
                R"((?<![.\w])\w+)", QRegularExpression::UseUnicodePropertiesOption);
            const QByteArray &source = program.at(graph.file)->source;
            const QString body = QString::fromUtf8(
                source.mid(qsizetype(graph.info.header.end),
                           qsizetype(graph.info.definition.end - graph.info.header.end)));
            const QString header = QString::fromUtf8(
                source.mid(qsizetype(graph.info.header.start),
                           qsizetype(graph.info.header.end - graph.info.header.start)));
            for (const QRegularExpressionMatch &match : identifierPattern.globalMatch(body)) {
                const Hash name = hashBytes(match.captured().toStdString());
                if (std::ranges::binary_search(reboundNames, name) &&
                    !std::ranges::binary_search(graph.info.localNameHashes, name) &&
                    !header.contains(
                        QRegularExpression("[(,*]\\s*" + match.captured() + "\\s*[:=,)]")))
                    return true;
            }
            return false;
        };
        return usesFreeVariable(before, m_diff.before) || usesFreeVariable(after, m_diff.after);
    }

    void addDeclaration(const DeclarationChange &change)
    {
        const Declaration &declaration = *change.declaration;
        const ProgramFile &file = *change.file;
        if (declaration.kind == Declaration::Kind::Documentation) {
            // A doctest is a separate entry in the test list.
            m_impact.mayChangeTestList |= file.source.contains(">>>");
            getReflectionAnalyzer().addDocumentation(file.path, declaration,
                                                     {.kind = ReasonKind::DocumentationChange,
                                                      .subject = declaration.names.first(),
                                                      .location = {file.path, declaration.line},
                                                      .change = change.change});
            return;
        }
        const SelectionReason cause =
            createSymbolChangeReason(change.getTitle(), change.change, file.path, declaration.line);
        recordInterfaceChange(file, cause);
        getPropagator().addDeclaration(file, declaration, cause);
        if (declaration.kind != Declaration::Kind::Import && !isTestPath(file.path))
            getReflectionAnalyzer().addMember(file.path, declaration.owner, cause);
        if (declaration.kind == Declaration::Kind::Class) {
            if (!isTestPath(file.path))
                getReflectionAnalyzer().addSubclass(declaration, cause);
            if (isRegisteredByBase(declaration))
                getPropagator().addSideEffects(file, cause);
        }
        if (declaration.kind == Declaration::Kind::Import && m_traits.executesDeclarations &&
            importsForSideEffect(declaration, change.change))
            getPropagator().addSideEffects(file, cause);
        const QString &exportList = m_language.getReflectionApi().exportList;
        if (!exportList.isEmpty() && declaration.names.contains(exportList))
            getPropagator().addName({}, getModuleName(file.path), false, cause);
    }

    bool isRegisteredByBase(const Declaration &type)
    {
        const QSet<QString> ancestors = getIndex().getAncestorClasses(type.bases);
        const auto isInAncestorClass = [&](const auto &function) {
            return ancestors.contains(getClassName(function->info));
        };
        const auto isMetaclass = [&](const auto &function) {
            return getIndex().getAncestorClasses({getClassName(function->info)}).contains("type");
        };
        const auto hasHook = [&](const QStringList &hooks, const auto &predicate) {
            return std::ranges::any_of(hooks, [&](const QString &hook) {
                return std::ranges::any_of(getIndex().findFunctions(hook), predicate);
            });
        };
        const ReflectionApi &api = m_language.getReflectionApi();
        return hasHook(api.subclassHooks, isInAncestorClass) ||
               (ancestors.contains("metaclass") && hasHook(api.metaclassHooks, isMetaclass));
    }

    // Whether the change to `import` starts or stops loading a module with load-time side effects.
    bool importsForSideEffect(const Declaration &import, Change change)
    {
        const QStringList importedNames = import.names + QStringList{import.origin};
        return std::ranges::any_of(getIndex().getFiles(), [&](const auto &entry) {
            const auto &[path, file] = entry;
            return importedNames.contains(getModuleName(path)) && hasSideEffects(*file.source) &&
                   (change == Change::Removed ? import.names.contains(getModuleName(path))
                                              : !isInUse(m_coverage, path));
        });
    }

    // Adding or removing a module changes what an import of its name resolves to.
    void addModule(const FileChange &file)
    {
        m_impact.mayChangeTestList = true; // the runner may be configured to collect any name
        const QString module = getModuleName(file.path);
        const SelectionReason cause = createSymbolChangeReason(module, file.change, file.path, 1);
        for (const auto &[path, indexedFile] : getIndex().getFiles()) {
            for (const Declaration &declaration : indexedFile.source->declarations) {
                if (declaration.kind == Declaration::Kind::Import &&
                    (declaration.origin == module || declaration.names.contains(module)) &&
                    isInUse(m_coverage, path))
                    getPropagator().addDeclaration(*indexedFile.source, declaration, cause);
            }
        }
    }

    Impact &m_impact;
    const SnapshotDiff &m_diff;
    const SourceSnapshot &m_baseline;
    const Coverage &m_coverage;
    const LanguageRules &m_language;
    const LanguageTraits &m_traits;
    const TaskContext &m_context;
    QHash<QString, bool> m_canAffectTests;
    std::optional<SymbolIndex> m_index;
    std::optional<ImpactPropagator> m_propagator;
    std::optional<ReflectionAnalyzer> m_reflectionAnalyzer;
};

} // namespace

QSet<QString> addCodeImpact(Impact &impact, const SnapshotDiff &diff,
                            const SourceSnapshot &baseline, const Coverage &coverage,
                            const LanguageRules &language, const TaskContext &context)
{
    return CodeImpactAnalyzer(impact, diff, baseline, coverage, language, context).analyzeChanges();
}

} // namespace faultline
