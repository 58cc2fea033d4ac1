#include "analysis/impact/OneTimeInitializers.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace faultline {

namespace {

// Whether the identifier at `tokenIndex` is assigned or inserted into. Sets `isRebound` if the
// variable itself is assigned.
bool isStoreTarget(Tokens tokens, size_t tokenIndex, bool &isRebound)
{
    size_t nextIndex = tokenIndex + 1;
    while (nextIndex < tokens.size() && tokens[nextIndex].hasText("["))
        nextIndex = findClosingBracket(tokens, nextIndex) + 1;
    isRebound =
        nextIndex == tokenIndex + 1 && nextIndex < tokens.size() && tokens[nextIndex].hasText("=");
    if (nextIndex < tokens.size() && tokens[nextIndex].hasText("="))
        return tokenIndex == 0 || !isOneOf(tokens[tokenIndex - 1], {"(", ","}) ||
               tokens.front().kind == Token::Kind::Keyword || tokens.back().hasText(";");
    return nextIndex + 2 < tokens.size() && tokens[nextIndex].hasText(".") &&
           tokens[nextIndex + 2].hasText("(") &&
           isOneOf(tokens[nextIndex + 1],
                   {"put", "putAll", "putIfAbsent", "computeIfAbsent", "compute", "merge", "set",
                    "compareAndSet", "add", "addAll", "load", "append", "extend", "insert",
                    "setdefault", "update"});
}

// Returns the spans of the statements that compute the value that `initializer` stores: those in a
// storing block, and transitively those that reference the stored name or a variable that flows
// into it.
std::vector<Span> findValueSources(const IndexedFile &file, const OneTimeInitializer &initializer,
                                   const std::vector<const Statement *> &storeStatements)
{
    const FlowGraph &graph = *initializer.function;
    std::set<std::string_view> assignedNames;
    for (const Block &block : graph.blocks) {
        for (const Statement &statement : block.statements) {
            const Tokens tokens = file.getTokens(statement.span);
            for (size_t tokenIndex = 0; tokenIndex + 1 < tokens.size(); ++tokenIndex) {
                if (tokens[tokenIndex].kind == Token::Kind::Identifier &&
                    (isOneOf(tokens[tokenIndex + 1], {"=", ":=", "in", ":"}) ||
                     (tokenIndex > 0 && tokens[tokenIndex - 1].hasText("as"))) &&
                    (tokenIndex == 0 || !tokens[tokenIndex - 1].hasText(".")))
                    assignedNames.insert(tokens[tokenIndex].text);
            }
        }
    }
    std::set<const Statement *> selected(storeStatements.begin(), storeStatements.end());
    std::set<QString> names;
    for (const auto &store : initializer.stores)
        names.insert(store.first);
    for (size_t previousCount = 0;
         std::exchange(previousCount, selected.size()) != selected.size();) {
        for (const Statement *statement : selected) {
            for (const SymbolReference &reference : file.getReferences(statement->span)) {
                if (reference.form == SymbolReference::Form::Bare &&
                    assignedNames.contains(reference.identifier))
                    names.insert(toQString(reference.identifier));
            }
        }
        for (Index block = 0; block < graph.blocks.size(); ++block) {
            const bool isGuarded =
                std::ranges::contains(initializer.storingBlocks, block) && block > 0;
            for (const Statement &statement : graph.blocks[block].statements) {
                if (isGuarded ||
                    std::ranges::any_of(file.getReferences(statement.span),
                                        [&](const SymbolReference &candidate) {
                                            return names.contains(toQString(candidate.identifier));
                                        }))
                    selected.insert(&statement);
            }
        }
    }
    std::vector<Span> spans(selected.size());
    std::ranges::transform(selected, spans.begin(), &Statement::span);
    return spans;
}

class InitializerFinder
{
public:
    explicit InitializerFinder(const SymbolIndex &index) : m_index(index) {}

    std::vector<OneTimeInitializer> findInitializers()
    {
        for (const auto &[path, file] : m_index.getFiles()) {
            for (const Declaration &declaration : file.source->declarations) {
                const bool runsAtLoad =
                    file.getTraits().executesDeclarations
                        ? declaration.impactScope == Declaration::ImpactScope::Effects ||
                              (declaration.runsCode && declaration.kind != Declaration::Kind::Class)
                        : declaration.isStatic && declaration.runsCode;
                if (runsAtLoad)
                    m_initializers.push_back({&file, &declaration});
                if (declaration.isStatic && declaration.runsCode)
                    recordLongLivedClasses(file, declaration.span, declaration.owner);
            }
        }
        // Fields of long-lived objects also persist. Static stores identify those objects' classes,
        // so they are scanned first.
        for (const bool scansFields : {false, true}) {
            for (const auto &[path, file] : m_index.getFiles()) {
                for (const FlowGraph &graph : file.source->functions)
                    addFunction(file, graph, scansFields);
            }
        }
        return std::move(m_initializers);
    }

private:
    void recordLongLivedClasses(const IndexedFile &file, Span span, const QString &owner)
    {
        for (const SymbolReference &reference : file.getReferences(span)) {
            const QString name =
                reference.identifier == "cls" ? owner : toQString(reference.identifier);
            if (m_index.isClass(name))
                m_longLivedClasses += m_index.getAncestorClasses({name});
        }
    }

    bool isStaticStore(const IndexedFile &file, const FlowGraph &graph, Tokens tokens,
                       size_t tokenIndex, bool isRebound) const
    {
        const QString name = toQString(tokens[tokenIndex].text);
        const QString receiver = tokenIndex >= 2 && tokens[tokenIndex - 1].hasText(".")
                                     ? toQString(tokens[tokenIndex - 2].text)
                                     : QString();
        const bool isDeclared =
            std::ranges::any_of(m_index.findDeclarations(name), [&](const auto &candidate) {
                return candidate->isStatic &&
                       (candidate.file == &file || !receiver.isEmpty() ||
                        file.getTraits().executesDeclarations) &&
                       (file.getTraits().hasMethodNamespace ||
                        candidate->owner.isEmpty() == receiver.isEmpty() || receiver != "self");
            });
        if (file.getTraits().hasMethodNamespace)
            return isDeclared &&
                   (tokenIndex == 0 || tokens[tokenIndex - 1].kind != Token::Kind::Identifier);
        if (!receiver.isEmpty()) {
            const bool hasStaticReceiver =
                std::ranges::any_of(m_index.findDeclarations(receiver), [&](const auto &candidate) {
                    return candidate->isStatic && candidate.file == &file &&
                           candidate->owner.isEmpty();
                });
            return receiver == "cls" || m_index.isClass(receiver) || hasStaticReceiver ||
                   receiver == graph.info.simpleName ||
                   (isDeclared &&
                    ((!isRebound && receiver == "self") ||
                     (tokenIndex >= 2 && isOneOf(tokens[tokenIndex - 2], {"__class__", ")"}) &&
                      containsAnyOf(tokens, {"__class__", "type"}))));
        }
        const Tokens functionTokens = file.getTokens(graph.info.definition);
        bool isGlobal = false;
        for (size_t index = 0, line = 0; index < functionTokens.size(); ++index) {
            line = isOneOf(functionTokens[index], {"global", "nonlocal"})
                       ? functionTokens[index].line
                       : line;
            isGlobal |= size_t(functionTokens[index].line) == line &&
                        functionTokens[index].hasText(tokens[tokenIndex].text);
        }
        const bool isLocal = std::ranges::binary_search(graph.info.localNameHashes,
                                                        hashBytes(tokens[tokenIndex].text));
        const Tokens header = file.getTokens(graph.info.header);
        const auto parameter = std::ranges::find(header, tokens[tokenIndex].text, &Token::text);
        // A default argument is evaluated once, as is a variable that a nested function captures.
        if (parameter != header.end())
            return !isRebound && parameter + 2 < header.end() && parameter[1].hasText("=") &&
                   isOneOf(parameter[2], {"{", "["});
        if (graph.info.isNested && !isDeclared && !containsAnyOf(functionTokens, {"global"}))
            return (isGlobal || (!isLocal && !isRebound)) && !isTestPath(graph.file) &&
                   isLazilyInitialized(file, graph, tokens[tokenIndex]);
        return isGlobal || (!isLocal && !isRebound && isDeclared);
    }

    // Whether `graph` references `field` and tests for a missing value before it stores to `field`.
    static bool isLazilyInitialized(const IndexedFile &file, const FlowGraph &graph,
                                    const Token &field)
    {
        const Span precedingSpan{graph.info.header.end,
                                 size_t(field.text.data() - file.source->source.constData())};
        const auto checksForMissingValue = [&](const Block &block) {
            const Span span = block.statements.front().span;
            return block.kind == Block::Kind::Condition && span.start < precedingSpan.end &&
                   containsAnyOf(file.getTokens(span),
                                 {"KeyError", "AttributeError", "None", "null", "not", "in",
                                  "hasattr", "containsKey", "isEmpty"});
        };
        return std::ranges::contains(file.getReferences(precedingSpan), field.text,
                                     &SymbolReference::identifier) &&
               std::ranges::any_of(graph.blocks, checksForMissingValue);
    }

    // Whether one of `decorators` caches results, as inferred from its name or its definition in
    // the project.
    bool cachesResults(Tokens decorators) const
    {
        static const QRegularExpression cachePattern("cache|memo|once|lazy|singleton",
                                                     QRegularExpression::CaseInsensitiveOption);
        const auto storesNonLocally = [&](const SymbolIndex::InFile<FlowGraph> &decorator) {
            return hasNonLocalStore(*decorator.file, decorator->info);
        };
        for (size_t tokenIndex = 0; tokenIndex < decorators.size(); ++tokenIndex) {
            if (!decorators[tokenIndex].hasText("@"))
                continue;
            while (tokenIndex + 3 < decorators.size() && decorators[tokenIndex + 2].hasText("."))
                tokenIndex += 2;
            const QString name = toQString(decorators[tokenIndex + 1].text);
            const bool isUnique =
                m_index.findFunctions(name).size() + (m_index.isClass(name) ? 1 : 0) == 1;
            if (name.contains(cachePattern) ||
                (isUnique &&
                 std::ranges::any_of(m_index.findFunctions(name) + m_index.findMethods(name),
                                     [&](const auto &candidate) {
                                         return storesNonLocally(candidate) &&
                                                candidate->info.simpleName != "__init__";
                                     })))
                return true;
        }
        return false;
    }

    void addFunction(const IndexedFile &file, const FlowGraph &graph, bool scansFields)
    {
        const FunctionInfo &info = graph.info;
        const QString owner = getClassName(info);
        if (info.role == FunctionInfo::Role::Test && scansFields)
            return;
        if (scansFields && (isConstructor(file, info) || !m_longLivedClasses.contains(owner)))
            return;
        std::vector<const Statement *> storeStatements;
        OneTimeInitializer initializer{
            .file = &file,
            .function = &graph,
            .isField =
                scansFields || (info.isNested && file.getTraits().executesDeclarations &&
                                containsAnyOf(file.getTokens(info.definition), {"nonlocal"}))};
        for (Index block = 0; block < graph.blocks.size() && info.role != FunctionInfo::Role::Test;
             ++block) {
            for (const Statement &statement : graph.blocks[block].statements) {
                const Tokens tokens = file.getTokens(statement.span);
                for (size_t tokenIndex = 0; tokenIndex < tokens.size(); ++tokenIndex) {
                    bool isRebound = false;
                    if (tokens[tokenIndex].kind != Token::Kind::Identifier ||
                        !isStoreTarget(tokens, tokenIndex, isRebound))
                        continue;
                    const bool isMember = tokenIndex > 0 && tokens[tokenIndex - 1].hasText(".");
                    const bool isField =
                        file.getTraits().hasMethodNamespace
                            ? std::ranges::any_of(
                                  m_index.findDeclarations(toQString(tokens[tokenIndex].text)),
                                  [&](const auto &candidate) { return candidate->owner == owner; })
                            : isMember && tokenIndex >= 2 && tokens[tokenIndex - 2].hasText("self");
                    const bool isInsertIfAbsent =
                        tokenIndex + 2 < tokens.size() &&
                        isOneOf(tokens[tokenIndex + 2], {"computeIfAbsent", "setdefault"});
                    if (scansFields
                            ? !isField || !(isInsertIfAbsent ||
                                            isLazilyInitialized(file, graph, tokens[tokenIndex]))
                            : !isStaticStore(file, graph, tokens, tokenIndex, isRebound))
                        continue;
                    initializer.isKeyed |= !isRebound;
                    initializer.storingBlocks.push_back(block);
                    storeStatements.push_back(&statement);
                    initializer.stores.emplace_back(toQString(tokens[tokenIndex].text), isMember);
                    if (!scansFields)
                        recordLongLivedClasses(
                            file,
                            {graph.blocks[block].statements.front().span.start, statement.span.end},
                            owner);
                }
            }
        }
        if (!initializer.stores.empty()) {
            initializer.sources = findValueSources(file, initializer, storeStatements);
            m_initializers.push_back(initializer);
        }
        if (scansFields || !file.getTraits().executesDeclarations || info.bodyLine == 0)
            return;
        const Tokens header = file.getTokens(info.header);
        const bool isDecorated = header.front().hasText("@");
        if (!info.isNested && (isDecorated || std::ranges::count(header, "(", &Token::text) > 1))
            m_initializers.push_back({.file = &file, .function = &graph, .isHeader = true});
        if (info.role != FunctionInfo::Role::Test && !(info.isNested && isTestPath(graph.file)) &&
            cachesResults(getDecorators(file, info)))
            m_initializers.push_back({.file = &file, .function = &graph, .isMemoized = true});
    }

    const SymbolIndex &m_index;
    std::vector<OneTimeInitializer> m_initializers;
    QSet<QString> m_longLivedClasses;
};

} // namespace

bool hasNonLocalStore(const IndexedFile &file, const FunctionInfo &function)
{
    const Tokens tokens = file.getTokens({function.header.end, function.definition.end});
    for (size_t tokenIndex = 1; tokenIndex < tokens.size(); ++tokenIndex) {
        bool isRebound = false;
        if (isOneOf(tokens[tokenIndex], {"global", "nonlocal", "setattr"}) ||
            (tokens[tokenIndex].kind == Token::Kind::Identifier &&
             isStoreTarget(tokens, tokenIndex, isRebound) &&
             (!isRebound ||
              (tokens[tokenIndex - 1].hasText(".") && !tokens[tokenIndex].text.starts_with("__")))))
            return true;
    }
    return false;
}

std::vector<OneTimeInitializer> findOneTimeInitializers(const SymbolIndex &index)
{
    return InitializerFinder(index).findInitializers();
}

} // namespace faultline
