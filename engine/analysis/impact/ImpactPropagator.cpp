#include "analysis/impact/ImpactPropagator.h"

#include "analysis/impact/OneTimeInitializers.h"
#include "analysis/symbols/StaticReachability.h"

#include <QRegularExpression>

#include <algorithm>

namespace faultline {

namespace {

using Reach = Declaration::ImpactScope;

const LanguageTraits &getTraits(const QString &path)
{
    return findLanguage(path)->getTraits();
}

// Links beyond this length are omitted, because the middle of a chain is the least informative.
constexpr size_t maxChainLength = 8;

SelectionReason prependLink(const SelectionReason &link, const SelectionReason &cause)
{
    return cause.getChainLength() >= maxChainLength ? cause : link.copyWithCause(cause);
}

// Whether token pasting (`a ## b`) in `macro` can produce `name`, based on the operands that are
// not parameters.
bool mayPasteName(const IndexedFile &file, const Declaration &macro, const QString &name)
{
    const std::vector<Token> parts =
        file.language->splitDirective(file.getTokens(macro.span).front());
    const bool hasParameters = parts.size() > 2 && parts[2].hasText("(");
    const QStringList parameters =
        hasParameters ? getIdentifiers(Tokens(parts).first(findClosingBracket(parts, 2)).subspan(2))
                      : QStringList();
    bool matchesName = true;
    for (size_t index = 1; index < parts.size(); ++index) {
        const bool continues = index + 1 < parts.size() && parts[index + 1].hasText("##");
        if (parts[index].hasText("##") || (!continues && !parts[index - 1].hasText("##")))
            continue;
        const QString part = toQString(parts[index].text);
        matchesName &= parameters.contains(part) || name.contains(part);
        if (!continues && std::exchange(matchesName, true))
            return true;
    }
    return false;
}

QByteArray getDeclarationText(const ProgramFile &file, const Declaration &declaration)
{
    return file.source.mid(qsizetype(declaration.span.start),
                           qsizetype(declaration.span.end) - qsizetype(declaration.span.start));
}

const Declaration *findImportAt(const ProgramFile &file, size_t offset)
{
    const auto found = std::ranges::find_if(file.declarations, [&](const Declaration &candidate) {
        return candidate.kind == Declaration::Kind::Import && candidate.span.containsOffset(offset);
    });
    return found == file.declarations.end() ? nullptr : &*found;
}

} // namespace

std::optional<Index> findBlockAt(const FlowGraph &graph, size_t offset)
{
    const auto block = std::ranges::find_if(graph.blocks, [&](const Block &candidate) {
        return std::ranges::any_of(candidate.statements, [&](const Statement &statement) {
            return statement.span.containsOffset(offset);
        });
    });
    return block == graph.blocks.end() ? std::nullopt
                                       : std::optional<Index>(block - graph.blocks.begin());
}

bool isUninstrumented(const Coverage &coverage, const QString &path)
{
    return !std::ranges::binary_search(coverage.functions, path, std::less(),
                                       &CoveredFunction::file);
}

bool isInUse(const Coverage &coverage, const QString &path)
{
    const auto containsPath = [&](const FileAccesses &accesses) {
        return accesses.contains({FileAccess::Kind::Loaded, path}) ||
               accesses.contains({FileAccess::Kind::Read, path});
    };
    return coverage.sharedFiles.contains(makeUnknownFileAccess()) ||
           containsPath(coverage.sharedFiles) ||
           std::ranges::any_of(coverage.files, containsPath) ||
           (!getTraits(path).executesDeclarations && !isUninstrumented(coverage, path));
}

ImpactPropagator::ImpactPropagator(const SymbolIndex &index, const Coverage &coverage,
                                   Impact &impact)
    : m_index(index), m_coverage(coverage), m_impact(impact)
{
}

void ImpactPropagator::enqueueTask(const QString &key, std::function<void()> task)
{
    if (m_enqueuedKeys.contains(key))
        return;
    m_enqueuedKeys << key;
    m_worklist.push_back(std::move(task));
}

void ImpactPropagator::propagateImpact()
{
    for (; !m_worklist.empty(); m_worklist.pop_front())
        m_worklist.front()();
}

void ImpactPropagator::addDeclaration(const ProgramFile &file, const Declaration &declaration,
                                      const SelectionReason &cause)
{
    const LanguageTraits &traits = getTraits(file.path);
    const bool isImport = declaration.kind == Declaration::Kind::Import;
    for (const QString &name : declaration.names) {
        addName({name, traits.hasModuleScope || declaration.isLocal ? file.path : QString(),
                 !declaration.owner.isEmpty(), declaration.isLocal, isImport},
                cause);
        if (declaration.kind == Declaration::Kind::Class)
            addClass(name, cause);
    }
    const bool isReadByBase = traits.executesDeclarations &&
                              declaration.kind == Declaration::Kind::Variable &&
                              m_index.hasExternalBase(declaration.owner);
    if (declaration.impactScope == Reach::Owner || isReadByBase)
        addClass(declaration.owner, cause);
    // An unreferenced static object exists for the side effects of its constructor.
    const auto isReferencedElsewhere = [&](const QString &name) {
        return m_index.findReferences(name).size() > 1;
    };
    const bool isRegistration = declaration.runsCode && traits.compilesToNativeCode &&
                                std::ranges::none_of(declaration.names, isReferencedElsewhere);
    if (declaration.impactScope == Reach::File)
        addFile(file.path, cause);
    else if (declaration.impactScope == Reach::Effects || isRegistration)
        addSideEffects(file, cause);
}

void ImpactPropagator::addFunction(const ProgramFile &file, const FunctionInfo &function,
                                   const SelectionReason &cause)
{
    const QString owner = getClassName(function);
    if (function.role == FunctionInfo::Role::Test) {
        m_impact.skippedTests.insert(
            function.testId.mid(getTestGroup(function.testId).size()),
            SelectionReason{ReasonKind::AffectedTest}.copyWithCause(cause));
        if (!getTraits(file.path).executesDeclarations || isTestPath(file.path))
            return;
    }
    if (function.isNested)
        return; // the enclosing statement contains its signature
    if (function.invocation == FunctionInfo::Invocation::Registered &&
        !addRegistries(file, function, cause))
        addSideEffects(file, cause);
    const bool isImplicit = function.invocation == FunctionInfo::Invocation::Implicit;
    if (!owner.isEmpty() && (isImplicit || (!function.isPrivate &&
                                            m_index.hasExternalBase(owner, function.simpleName))))
        addClass(owner, cause);
    // An operator is resolved by its operand types, not by a reference to its name.
    static const QRegularExpression separatorPattern("\\W+");
    for (const QString &type : isImplicit &&owner.isEmpty()
                                   ? function.parameters.split(separatorPattern)
                                   : QStringList()) {
        if (!m_index.findDeclarations(type).isEmpty())
            addClass(type, cause);
    }
    if (!function.simpleName.startsWith("__") || !function.simpleName.endsWith("__"))
        addName(file.path, function.simpleName, !owner.isEmpty(), cause);
}

// Returns true only if the effect of each decorator of `function` is known: it is project code that
// stores nothing, or it is a method that registers `function` in its receiver, as `@app.route`
// does.
bool ImpactPropagator::addRegistries(const ProgramFile &file, const FunctionInfo &function,
                                     const SelectionReason &cause)
{
    const LanguageRules &language = *findLanguage(file.path);
    if (!language.getTraits().executesDeclarations || function.role == FunctionInfo::Role::SetUp ||
        language.isRunnerHook(function.simpleName))
        return false;
    const QString header = QString::fromUtf8(file.source.mid(
        qsizetype(function.header.start), qsizetype(function.header.end - function.header.start)));
    static const QRegularExpression decoratorPattern(
        R"(^\s*@\s*(\w+)(?:\.\w+)*?(?:\.(\w+))?(?![.\w]))", QRegularExpression::MultilineOption);
    bool isResolved = header.startsWith('@');
    for (const QRegularExpressionMatch &match : decoratorPattern.globalMatch(header)) {
        const QString root = match.captured(1);
        const auto definitions =
            m_index.findFunctions(match.captured(match.hasCaptured(2) ? 2 : 1));
        const auto isPure = [&](const SymbolIndex::InFile<FlowGraph> &candidate) {
            const auto callsImpureFunction = [&](const SymbolReference &reference) {
                const bool isCalled = candidate.file->getTextAfter(reference, 1) == "(";
                return isCalled &&
                       std::ranges::any_of(m_index.findFunctions(toQString(reference.identifier)),
                                           [](const auto &callee) {
                                               return hasNonLocalStore(*callee.file, callee->info);
                                           });
            };
            return !hasNonLocalStore(*candidate.file, candidate->info) &&
                   std::ranges::none_of(
                       candidate.file->getReferences(
                           {candidate->info.header.end, candidate->info.definition.end}),
                       callsImpureFunction);
        };
        const auto isObject = [](const auto &candidate) {
            return candidate->kind == Declaration::Kind::Variable && candidate->owner.isEmpty();
        };
        const bool isOnObject =
            match.hasCaptured(2) &&
            (std::ranges::any_of(m_index.findDeclarations(root), isObject) ||
             std::ranges::any_of(m_index.findFunctions(root), [](const auto &candidate) {
                 return candidate->info.owner.isEmpty() && !candidate->info.isNested;
             }));
        if (isOnObject)
            addName({}, root, false, cause);
        else
            isResolved &= !language.mayRegisterFunction(match.captured().trimmed()) ||
                          (definitions.size() == 1 && isPure(definitions.first()));
    }
    return isResolved;
}

void ImpactPropagator::addName(const QString &path, const QString &name, bool isMember,
                               const SelectionReason &cause)
{
    addName({name, !path.isEmpty() && getTraits(path).hasModuleScope ? path : QString(), isMember},
            cause);
}

// Without module scope, every reference with the same identifier matches.
bool ImpactPropagator::refersToName(const SymbolIndex::InFile<SymbolReference> &reference,
                                    const ScopedName &name) const
{
    const ProgramFile &file = *reference.file->source;
    if (name.path.isEmpty() || reference.file->language->isDirectoryFixture(name.path))
        return true;
    const bool isDeclaringFile = file.path == name.path;
    if (name.isLocal)
        return isDeclaringFile;
    const QString module = getModuleName(name.path);
    if (reference->form != SymbolReference::Form::Bare) {
        const auto isInSameFile = [&](const SymbolIndex::InFile<SymbolReference> &other) {
            return other.file == reference.file;
        };
        return !name.isImport ||
               (isDeclaringFile
                    ? reference->form == SymbolReference::Form::Text
                    : std::ranges::any_of(m_index.findReferences(module), isInSameFile));
    }
    if (name.isMember) {
        const IndexSpan enclosing = file.getFunctionsOnLine(reference->line);
        return isDeclaringFile &&
               (enclosing.empty() ||
                file.functions[enclosing.front()].info.header.containsOffset(reference->offset));
    }
    const auto isFromModule = [&](const Declaration &candidate) {
        return candidate.origin == module ||
               (candidate.origin.isEmpty() &&
                reference.file->language->isPackageInitializer(name.path));
    };
    if (const Declaration *import = findImportAt(file, reference->offset);
        import && !isDeclaringFile)
        return isFromModule(*import);
    // Imports inside a function are not declarations, and `import *` can bind any name.
    const auto isWildcardImport = [&](const Declaration &candidate) {
        return candidate.kind == Declaration::Kind::Import &&
               candidate.impactScope == Reach::File &&
               getDeclarationText(file, candidate).contains('*');
    };
    const IndexSpan enclosing = file.getFunctionsOnLine(reference->line);
    const Tokens function =
        enclosing.empty()
            ? Tokens()
            : reference.file->getTokens(file.functions[enclosing.front()].info.definition);
    const auto importsFromModule = [&](const Token &previousToken, const Token &identifier) {
        return identifier.hasText("import") &&
               (toQString(previousToken.text) == module || previousToken.text.ends_with('.'));
    };
    const bool mayBeImported =
        std::ranges::adjacent_find(function, importsFromModule) != function.end();
    return isDeclaringFile || mayBeImported ||
           std::ranges::any_of(file.declarations, isWildcardImport);
}

void ImpactPropagator::addName(const ScopedName &name, const SelectionReason &cause)
{
    enqueueTask(QString("name %1 %2 %3").arg(name.name, name.path).arg(name.isMember), [=, this] {
        m_affectedNames << name.name;
        for (const auto &reference : m_index.findReferences(name.name)) {
            if (refersToName(reference, name) && !(m_isIgnored && m_isIgnored(reference)))
                followReference(reference, cause);
        }
        for (const auto &[file, macro] : m_index.getPastingMacros()) {
            if (mayPasteName(*file, *macro, name.name))
                addPasting(macro->names.first(), name.name, cause);
        }
    });
}

// An invocation of `macro` can produce `name` only if an argument is a substring of it. If another
// macro forwards its own parameter, that macro's invocations are checked recursively.
void ImpactPropagator::addPasting(const QString &macro, const QString &name,
                                  const SelectionReason &cause)
{
    enqueueTask("pasting " + macro + ' ' + name, [=, this] {
        for (const auto &macroReference : m_index.findReferences(macro)) {
            const IndexedFile &file = *macroReference.file;
            const auto enclosing =
                std::ranges::find_if(file.source->declarations, [&](const Declaration &candidate) {
                    return candidate.kind == Declaration::Kind::Macro &&
                           candidate.span.containsOffset(macroReference->offset);
                });
            const bool inMacro = enclosing != file.source->declarations.end();
            if (inMacro && enclosing->names.first() == macro)
                continue;
            const std::vector<Token> parts =
                inMacro ? file.language->splitDirective(file.getTokens(enclosing->span).front())
                        : std::vector<Token>();
            const Tokens remainingTokens =
                inMacro
                    ? Tokens(parts).subspan(2)
                    : file.getTokens({macroReference->offset, size_t(file.source->source.size())});
            const Tokens argumentTokens =
                inMacro || remainingTokens.size() < 2 || !remainingTokens[1].hasText("(")
                    ? remainingTokens.first(inMacro ? remainingTokens.size() : 0)
                    : remainingTokens.first(findClosingBracket(remainingTokens, 1)).subspan(2);
            // An argument that is an object-like macro may expand to any substring.
            const auto mayBeNamePart = [&](const Token &token) {
                const QString identifier = toQString(token.text);
                const auto isObjectMacro = [](const auto &candidate) {
                    return candidate->kind == Declaration::Kind::Macro &&
                           candidate.file->getTokens(candidate->span).front().text.find('(') ==
                               std::string_view::npos;
                };
                return token.kind != Token::Kind::Punctuation &&
                       (name.contains(identifier) ||
                        std::ranges::any_of(m_index.findDeclarations(identifier), isObjectMacro));
            };
            if (inMacro && remainingTokens.front().hasText("("))
                addPasting(enclosing->names.first(), name, cause);
            const QStringList parameters =
                inMacro && remainingTokens.front().hasText("(")
                    ? getIdentifiers(remainingTokens.first(findClosingBracket(remainingTokens, 0)))
                    : QStringList();
            if (std::ranges::any_of(argumentTokens, [&](const Token &token) {
                    return !parameters.contains(toQString(token.text)) && mayBeNamePart(token);
                }))
                followReference(
                    macroReference,
                    SelectionReason{ReasonKind::TokenPasting, macro}.copyWithCause(cause));
        }
    });
}

void ImpactPropagator::followReference(const SymbolIndex::InFile<SymbolReference> &reference,
                                       const SelectionReason &cause)
{
    const ProgramFile &file = *reference.file->source;
    if (!m_inUse.contains(file.path))
        m_inUse[file.path] = isInUse(m_coverage, file.path);
    const auto isInDocumentation = [&](const Declaration &candidate) {
        return candidate.kind == Declaration::Kind::Documentation &&
               candidate.span.containsOffset(reference->offset) &&
               !getDeclarationText(file, candidate).contains(">>>");
    };
    if (!m_inUse[file.path] || (reference->form == SymbolReference::Form::Text &&
                                std::ranges::any_of(file.declarations, isInDocumentation)))
        return;
    for (const Index function : file.getFunctionsOnLine(reference->line)) {
        if (file.functions[function].info.definition.containsOffset(reference->offset))
            followIntoFunction(file, file.functions[function], *reference.element, cause);
    }
    const QString identifier = toQString(reference->identifier);
    for (const Declaration &declaration : file.declarations) {
        if (!declaration.span.containsOffset(reference->offset) ||
            declaration.kind == Declaration::Kind::Documentation)
            continue;
        const bool isPrototype = reference.file->getTraits().hasPreprocessor &&
                                 declaration.kind == Declaration::Kind::Other &&
                                 declaration.names.contains(identifier) &&
                                 reference.file->getTextAfter(*reference.element, 1) == "(" &&
                                 !containsAnyOf(reference.file->getTokens(declaration.span), {"="});
        // Another declaration of the same name is unaffected, but an import of the name is
        // affected.
        const bool declaresName = declaration.hash != 0 &&
                                  (declaration.names == QStringList{identifier} || isPrototype) &&
                                  declaration.kind != Declaration::Kind::Import &&
                                  !declaration.runsCode &&
                                  reference->form == SymbolReference::Form::Bare;
        if (!declaresName)
            enqueueTask(QString("declaration %1").arg(quintptr(&declaration)), [=, this, &file,
                                                                                &declaration] {
                const QString name = declaration.names.value(0);
                addDeclaration(
                    file, declaration,
                    name == identifier
                        ? cause
                        : prependLink({ReasonKind::Reference, name, {file.path, declaration.line}},
                                      cause));
            });
    }
}

void ImpactPropagator::followIntoFunction(const ProgramFile &file, const FlowGraph &graph,
                                          const SymbolReference &reference,
                                          const SelectionReason &cause)
{
    const FunctionInfo &info = graph.info;
    std::unique_ptr<GraphCoverage> &graphCoverage = m_graphCoverages[&graph];
    if (!graphCoverage)
        graphCoverage = std::make_unique<GraphCoverage>(graph, m_coverage);
    const SelectionReason chain =
        prependLink({ReasonKind::Reference, info.name, {file.path, reference.line}}, cause);
    const bool inHeader = info.header.containsOffset(reference.offset);
    const bool isFunctionName = inHeader && toQString(reference.identifier) == info.simpleName;
    const std::optional<Index> block = findBlockAt(graph, reference.offset);
    const auto containsReference = [&](Index other) {
        return &file.functions[other] > &graph &&
               file.functions[other].info.definition.containsOffset(reference.offset);
    };
    if (graphCoverage->isInstrumented() && block && graphCoverage->matchesGraph())
        m_impact.affectedEntities.push_back(
            {graphCoverage->getBlockEntity(*block),
             SelectionReason{.kind = ReasonKind::AffectedBlock, .detail = graph.getNodeId(*block)}
                 .copyWithCause(chain)});
    else if (block ||
             std::ranges::none_of(file.getFunctionsOnLine(reference.line), containsReference))
        addFunctionEntry(graph, SelectionReason{ReasonKind::AffectedFunction}.copyWithCause(
                                    isFunctionName ? cause : chain));

    // A decorator is evaluated at load time, and its result affects every caller.
    const Tokens decorators =
        inHeader ? getDecorators(*m_index.findFile(file.path), info) : Tokens();
    const bool isDecorator =
        !decorators.empty() && reference.identifier.data() <=
                                   decorators.back().text.data() + decorators.back().text.size();
    const bool runsWithoutCoverage =
        info.runsAtCompileTime ||
        (!graphCoverage->isInstrumented() && isUninstrumented(m_coverage, file.path));
    if (!isFunctionName &&
        (isDecorator || runsWithoutCoverage || (inHeader && info.role == FunctionInfo::Role::Test)))
        enqueueTask(QString("function %1").arg(quintptr(&graph)), [=, this, &file, &info] {
            addFunction(file, info, chain);
            if (runsWithoutCoverage && info.name == "main")
                addSideEffects(file, chain);
        });
}

void ImpactPropagator::addFunctionEntry(const FlowGraph &graph, const SelectionReason &reason)
{
    if (const CoveredFunction *function = m_coverage.findFunction(graph.file, graph.info.name))
        m_impact.affectedEntities.push_back({function->firstEntity, reason});
}

void ImpactPropagator::addClass(const QString &name, const SelectionReason &cause)
{
    if (name.isEmpty())
        return;
    enqueueTask("class " + name, [=, this] {
        const SelectionReason widened =
            cause.kind == ReasonKind::SymbolChange && cause.subject == name
                ? cause
                : SelectionReason{ReasonKind::WholeClass, name}.copyWithCause(cause);
        m_impact.testGroups.insert(
            name, SelectionReason{ReasonKind::AffectedScope}.copyWithCause(widened));
        for (const auto &method : m_index.findMethods(name))
            addFunctionEntry(
                *method.element,
                SelectionReason{ReasonKind::AffectedMethod, method->info.name}.copyWithCause(
                    widened));
        for (const auto &[file, declaration] : m_index.findDeclarations(name)) {
            for (const QString &alias :
                 declaration->kind == Declaration::Kind::Class ? declaration->names : QStringList())
                addName(file->source->path, alias, !declaration->owner.isEmpty(), widened);
        }
        if (!m_index.isClass(name))
            addName({}, name, false, widened);
    });
}

void ImpactPropagator::addFile(const QString &path, const SelectionReason &cause)
{
    enqueueTask("file " + path, [=, this] {
        const IndexedFile *file = m_index.findFile(path);
        const SelectionReason widened = prependLink({ReasonKind::WholeFile, path}, cause);
        m_impact.testGroups.insert(
            path, SelectionReason{ReasonKind::AffectedScope}.copyWithCause(widened));
        if (!file)
            return;
        for (const FlowGraph &graph : file->source->functions) {
            addFunctionEntry(
                graph,
                SelectionReason{ReasonKind::FunctionInAffectedFile, graph.info.name}.copyWithCause(
                    widened));
            if (graph.info.role == FunctionInfo::Role::Test || graph.info.runsAtCompileTime ||
                isUninstrumented(m_coverage, path))
                addFunction(*file->source, graph.info, widened);
        }
        for (const Declaration &declaration : file->source->declarations) {
            if (declaration.kind != Declaration::Kind::Documentation)
                addDeclaration(*file->source, declaration, widened);
        }
        for (const auto &[otherPath, other] : m_index.getFiles()) {
            const auto includesFile = [&](const Declaration &candidate) {
                return candidate.kind == Declaration::Kind::Import &&
                       candidate.origin == path.section('/', -1);
            };
            if (other.getTraits().hasPreprocessor &&
                std::ranges::any_of(other.source->declarations, includesFile) &&
                isInUse(m_coverage, otherPath))
                addFile(otherPath, widened);
        }
    });
}

void ImpactPropagator::addSideEffects(const ProgramFile &file, const SelectionReason &cause)
{
    if (std::ranges::any_of(file.functions, isTest))
        addFile(file.path, cause);
    else
        enqueueTask("effects " + file.path, [=, this] {
            m_impact.retestAllReasons.push_back(
                SelectionReason{ReasonKind::GlobalEffect}.copyWithCause(cause));
        });
}

Indices findReachedEntities(const SymbolIndex &index, const Coverage &coverage,
                            const std::function<void(ImpactPropagator &)> &addSeeds)
{
    Impact reached;
    ImpactPropagator propagator(index, coverage, reached);
    addSeeds(propagator);
    propagator.propagateImpact();
    if (!reached.retestAllReasons.empty())
        return makeIndexRange(coverage.entities.size());
    Indices entities(reached.affectedEntities.size());
    std::ranges::transform(reached.affectedEntities, entities.begin(),
                           &Impact::AffectedEntity::entity);
    return entities;
}

} // namespace faultline
