#include "analysis/symbols/CallGraph.h"

#include "core/Parallel.h"

#include <algorithm>

namespace faultline {

namespace {

// Maps variable names to type names, from declarations such as `Map<K, V> name =` and `const Node
// &name)` in any scope.
QHash<QString, QStringList> inferVariableTypes(Tokens tokens)
{
    QHash<QString, QStringList> types;
    for (size_t tokenIndex = 1; tokenIndex + 1 < tokens.size(); ++tokenIndex) {
        if (tokens[tokenIndex].kind != Token::Kind::Identifier ||
            !isOneOf(tokens[tokenIndex + 1], {"=", ";", ",", ")", ":", "{", "("}))
            continue;
        size_t typeIndex = tokenIndex - 1;
        while (typeIndex > 0 && isOneOf(tokens[typeIndex], {"*", "&"}))
            --typeIndex;
        constexpr size_t maxTypeArgumentTokens = 40;
        for (int depth = 0; typeIndex > 0 && tokenIndex - typeIndex < maxTypeArgumentTokens &&
                            (depth > 0 || isOneOf(tokens[typeIndex], {">", ">>"}));
             --typeIndex)
            depth += tokens[typeIndex].hasText("<")            ? -1
                     : isOneOf(tokens[typeIndex], {">", ">>"}) ? int(tokens[typeIndex].text.size())
                                                               : 0;
        if (tokens[typeIndex].kind == Token::Kind::Identifier || tokens[typeIndex].hasText("auto"))
            types[toQString(tokens[tokenIndex].text)] << toQString(tokens[typeIndex].text);
    }
    return types;
}

} // namespace

struct CallGraph::CallSite
{
    const IndexedFile &file;
    QString name;
    bool isMember = false;
    bool isCall = false;
    int minArgumentCount = 0;
    int maxArgumentCount = std::numeric_limits<int>::max();
    // The possible receiver classes; empty if unknown.
    QStringList receivers;
};

CallGraph::CallGraph(const SymbolIndex &index) : m_index(index)
{
    for (const auto &[path, file] : index.getFiles()) {
        m_variableTypes[&file] = file.getTraits().hasStaticTypes ? inferVariableTypes(file.tokens)
                                                                 : QHash<QString, QStringList>();
        for (const FlowGraph &graph : file.source->functions) {
            m_indexByGraph[&graph] = m_functions.size();
            m_functions.push_back({&file, &graph});
        }
        for (const Declaration &declaration : file.source->declarations) {
            if (declaration.kind == Declaration::Kind::Class)
                m_ancestors[declaration.names.first()] =
                    index.getAncestorClasses({declaration.names.first()});
        }
    }
    std::vector<Indices> callees(m_functions.size());
    runInParallel(m_functions.size(), [&](size_t caller) {
        const auto &[file, graph] = m_functions[caller];
        const FunctionInfo &info = graph->info;
        // A header can reference fixtures as parameters, and can call constructors.
        callees[caller] =
            findCallees(*file,
                        {file->getTraits().hasMethodNamespace ? info.header.end : info.header.start,
                         info.definition.end},
                        getClassName(info));
        if (file->language->delegatesToConstructor(
                file->getTokens({info.header.end, info.definition.end})))
            addTargets({*file, getClassName(info), false, true}, callees[caller]);
        for (size_t next = caller + 1;
             next < m_functions.size() && m_functions[next].file == file &&
             info.definition.containsOffset(m_functions[next]->info.definition.start);
             ++next)
            callees[caller].push_back(next);
    });
    m_callees = SparseBoolMatrix(callees);
}

bool CallGraph::matchesReceiver(const CallSite &site, const FunctionInfo &target) const
{
    const QString owner = getClassName(target);
    return std::ranges::any_of(site.receivers, [&](const QString &type) {
        return type == owner || m_ancestors.value(type).contains(owner) ||
               m_ancestors.value(owner).contains(type) ||
               (!m_index.isClass(type) && m_index.hasExternalBase(owner));
    });
}

void CallGraph::addTargets(const CallSite &site, Indices &callees) const
{
    const bool hasModuleScope = site.file.getTraits().hasModuleScope;
    QList<SymbolIndex::InFile<FlowGraph>> targets = m_index.findFunctions(site.name);
    const bool isInstantiation =
        m_index.isClass(site.name) && (site.isCall || !site.file.getTraits().hasMethodNamespace);
    for (const QString &type : isInstantiation ? m_ancestors[site.name] : QSet<QString>()) {
        for (const auto &method : m_index.findMethods(type)) {
            if (isConstructor(*method.file, method->info) ||
                method->info.simpleName.startsWith('~'))
                targets << method;
        }
    }
    targets.removeIf([&](const SymbolIndex::InFile<FlowGraph> &target) {
        const FunctionInfo &info = target->info;
        const bool isMethod = !info.owner.isEmpty() && !(hasModuleScope && info.isNested);
        const bool matchesArity = site.minArgumentCount <= info.maxArgumentCount &&
                                  info.minArgumentCount <= site.maxArgumentCount;
        if (target.file->language != site.file.language ||
            (!matchesArity && info.simpleName == site.name) || (info.isNested && hasModuleScope))
            return true;
        if (isInstantiation)
            return false;
        if (hasModuleScope)
            return isMethod &&
                   (!site.isMember || (!site.receivers.isEmpty() && !matchesReceiver(site, info)));
        return (isMethod && !site.isCall && !site.isMember) ||
               (site.isMember && !site.receivers.isEmpty() && isMethod &&
                !matchesReceiver(site, info));
    });
    // An unqualified name resolves in the enclosing class first, and then in the same file.
    const auto preferTargets = [&](auto isPreferred) {
        if (!site.isMember && !isInstantiation && std::ranges::any_of(targets, isPreferred))
            targets.removeIf(std::not_fn(isPreferred));
    };
    preferTargets([&](const SymbolIndex::InFile<FlowGraph> &target) {
        return !target->info.owner.isEmpty() && matchesReceiver(site, target->info);
    });
    preferTargets([&](const SymbolIndex::InFile<FlowGraph> &target) {
        return target.file == &site.file ||
               (!target->info.owner.isEmpty() && matchesReceiver(site, target->info));
    });
    for (const auto &target : std::as_const(targets))
        callees.push_back(getFunctionIndex(*target.element));
}

void CallGraph::addCallees(const IndexedFile &file, Span span, const QString &className,
                           Indices &callees, QSet<const Declaration *> &visited) const
{
    const Tokens tokens = file.getTokens(span);
    const char *source = file.source->source.constData();
    for (const SymbolReference &reference : file.getReferences(span)) {
        CallSite site{file, toQString(reference.identifier),
                      reference.form != SymbolReference::Form::Bare};
        const size_t tokenIndex =
            std::ranges::lower_bound(tokens, source + reference.offset, {},
                                     [](const Token &token) { return token.text.data(); }) -
            tokens.begin();
        const bool isToken = tokenIndex < tokens.size() &&
                             tokens[tokenIndex].text.data() == source + reference.offset;
        const auto matchesToken = [&](size_t position,
                                      std::initializer_list<std::string_view> texts) {
            return isToken && position < tokens.size() && isOneOf(tokens[position], texts);
        };
        if (reference.form == SymbolReference::Form::Text || matchesToken(tokenIndex - 1, {"def"}))
            continue;
        if (isToken && m_index.isClass(site.name) && !matchesToken(tokenIndex + 1, {"("}) &&
            file.language->isTypeOnlyReference(tokens, tokenIndex))
            continue;
        if (site.name == "cls" && matchesToken(tokenIndex + 1, {"("}) && !site.isMember)
            site.name = className;
        site.isCall = !isToken || matchesToken(tokenIndex + 1, {"(", "<", "::"}) ||
                      matchesToken(tokenIndex - 1, {"::", "new"});
        if (file.getTraits().hasMethodNamespace &&
            (!site.isCall ||
             (matchesToken(tokenIndex + 1, {"<"}) && !matchesToken(tokenIndex - 1, {"new"})) ||
             (matchesToken(tokenIndex + 1, {"::"}) && !matchesToken(tokenIndex + 2, {"new"}))))
            // A field or type: the prefix matches no function, so only declarations are followed.
            site.name.prepend('?');
        if (matchesToken(tokenIndex + 1, {"("}) && file.getTraits().hasStaticTypes) {
            const Tokens arguments =
                tokens.subspan(tokenIndex + 2, std::max(findClosingBracket(tokens, tokenIndex + 1),
                                                        tokenIndex + 2) -
                                                   tokenIndex - 2);
            // A comma may separate type arguments instead of call arguments.
            site.maxArgumentCount = int(splitAtCommas(arguments, false).size());
            site.minArgumentCount =
                containsAnyOf(arguments, {"<", "..."}) ? 0 : site.maxArgumentCount;
        }
        const QString receiver = site.isMember && isToken && tokenIndex >= 2
                                     ? toQString(tokens[tokenIndex - 2].text)
                                     : QString();
        if (!site.isMember || receiver == "this" || receiver == "self" || receiver == "cls" ||
            receiver == "super")
            site.receivers = className.isEmpty() ? QStringList() : QStringList{className};
        else
            site.receivers = m_index.isClass(receiver) ? QStringList{receiver}
                                                       : m_variableTypes.at(&file).value(receiver);
        const auto isKnownType = [&](const QString &type) {
            return m_index.isClass(type) || file.language->isConcreteTypeName(type);
        };
        if (site.isMember && !std::ranges::all_of(site.receivers, isKnownType))
            site.receivers.clear();
        addTargets(site, callees);

        for (const auto &[declaringFile, declaration] :
             m_index.findDeclarations(toQString(reference.identifier))) {
            const bool mayReferenceCode = declaration->kind == Declaration::Kind::Macro ||
                                          declaration->kind == Declaration::Kind::Variable ||
                                          (declaration->kind == Declaration::Kind::Import &&
                                           file.getTraits().executesDeclarations);
            const bool isVisible =
                declaringFile == &file || site.isMember ||
                declaration->owner.isEmpty() == (declaration->kind != Declaration::Kind::Import);
            if (mayReferenceCode && isVisible && declaringFile->language == file.language &&
                !visited.contains(declaration) && visited.size() < maxSyntaxDepth) {
                visited << declaration;
                addCallees(*declaringFile, declaration->span, declaration->owner, callees, visited);
            }
        }
    }
}

Indices CallGraph::findCallees(const IndexedFile &file, Span span, const QString &className) const
{
    Indices callees;
    QSet<const Declaration *> visited;
    addCallees(file, span, className, callees, visited);
    return callees;
}

Indices CallGraph::findReachableFunctions(Indices functions,
                                          const std::function<bool(Index)> &filter) const
{
    std::vector<bool> isVisited(m_functions.size());
    Indices reached;
    while (!functions.empty()) {
        const Index function = functions.back();
        functions.pop_back();
        if (isVisited[function])
            continue;
        isVisited[function] = true;
        if (filter && !filter(function))
            continue;
        reached.push_back(function);
        functions.append_range(getCallees(function));
    }
    std::ranges::sort(reached);
    return reached;
}

} // namespace faultline
