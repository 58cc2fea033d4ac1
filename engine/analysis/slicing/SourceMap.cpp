#include "analysis/slicing/SourceMap.h"

#include "core/Files.h"
#include "languages/Language.h"

#include <QRegularExpression>

namespace faultline::slicing {

namespace {

using Kind = Token::Kind;

bool isCall(Tokens tokens, size_t tokenIndex)
{
    return tokenIndex + 1 < tokens.size() && tokens[tokenIndex + 1].hasText("(") &&
           (tokens[tokenIndex].kind == Kind::Identifier || isOneOf(tokens[tokenIndex], {"]", ">"}));
}

// Parses the assignment target that ends `before`, from right to left: `a.b` assigns two names, and
// `*p` is an indirect write.
void addAssignmentTarget(Effects &effects, Tokens before)
{
    size_t tokenIndex = before.size();
    while (tokenIndex > 0 && before[tokenIndex - 1].kind == Kind::Identifier) {
        effects.assigned.insert(before[--tokenIndex].text);
        if (tokenIndex == 0 || !before[tokenIndex - 1].hasText("."))
            break;
        --tokenIndex;
    }
    const bool isDeclared = tokenIndex > 1 && before[tokenIndex - 1].hasText("*") &&
                            (before[tokenIndex - 2].kind == Kind::Identifier ||
                             before[tokenIndex - 2].kind == Kind::Keyword);
    effects.mayWriteIndirectly |=
        tokenIndex > 0 && !isDeclared && isOneOf(before[tokenIndex - 1], {"*", "->", "]", ")"});
}

Effects computeEffects(Tokens tokens)
{
    Effects effects;
    for (size_t tokenIndex = 0; tokenIndex < tokens.size(); ++tokenIndex) {
        const Token &token = tokens[tokenIndex];
        effects.mayWriteIndirectly |= isCall(tokens, tokenIndex);
        const bool isPrefix =
            isOneOf(token, {"++", "--"}) &&
            (tokenIndex == 0 || (tokens[tokenIndex - 1].kind != Kind::Identifier &&
                                 !isOneOf(tokens[tokenIndex - 1], {"]", ")"})));
        if (isPrefix) {
            size_t end = tokenIndex + 1;
            while (end < tokens.size() &&
                   (tokens[end].kind == Kind::Identifier || isOneOf(tokens[end], {".", "->"})))
                ++end;
            addAssignmentTarget(effects, tokens.first(end));
            effects.mayWriteIndirectly |=
                end < tokens.size() && isOneOf(tokens[end], {"*", "[", "("});
        } else if (isOneOf(token, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=",
                                   ">>=", "++", "--"})) {
            addAssignmentTarget(effects, tokens.first(tokenIndex));
        }
    }
    return effects;
}

// Returns the names in `tokens` whose address may be taken. If `hasImplicitCalls`, any argument may
// be passed by reference, and a method receives its object's address.
Names findEscapingNames(Tokens tokens, bool hasImplicitCalls)
{
    Names names;
    for (size_t tokenIndex = 1; tokenIndex + 1 < tokens.size(); ++tokenIndex) {
        const Token &before = tokens[tokenIndex - 1];
        const Token &after = tokens[tokenIndex + 1];
        if (tokens[tokenIndex].kind != Kind::Identifier)
            continue;
        const bool isMemberOfEscaping =
            before.hasText(".") && tokenIndex > 1 && names.contains(tokens[tokenIndex - 2].text);
        if (before.hasText("&") || after.hasText("[") || isMemberOfEscaping ||
            (hasImplicitCalls &&
             (after.hasText(".") || before.hasText(">>") ||
              (isOneOf(before, {"(", ",", "="}) && isOneOf(after, {")", ",", ";"})))))
            names.insert(tokens[tokenIndex].text);
    }
    return names;
}

Step createStep(const StatementRef &statementRef, Tokens tokens, bool hasImplicitCalls)
{
    const FlowGraph &graph = *statementRef.graph;
    Step step{.statementRef = statementRef, .effects = computeEffects(tokens)};
    for (const Token &token : tokens) {
        if (token.kind == Kind::Identifier)
            step.referencedNames.insert(token.text);
    }
    step.effects.mayWriteIndirectly |=
        hasImplicitCalls && containsAnyOf(tokens, {">>", "<<", "delete"});
    step.isBranch = statementRef.statement == &graph.blocks[statementRef.block].statements.back() &&
                    graph.outgoing.getRow(statementRef.block).size() > 1;
    step.returnsValue = tokens.size() > 2 && tokens.front().hasText("return");
    step.hasImplicitBranch =
        hasImplicitCalls || containsAnyOf(tokens, {"&&", "||", "?", "->", "["});
    static const QRegularExpression assertionPattern("assert|expect|check|require|verify|compare",
                                                     QRegularExpression::CaseInsensitiveOption);
    const bool isInTest = isTestPath(graph.file) || graph.info.role == FunctionInfo::Role::Test;
    step.isAssertion = (isInTest && step.isBranch) ||
                       ((isInTest || graph.info.name == "main") && isCall(tokens, 0) &&
                        toQString(tokens.front().text).contains(assertionPattern));
    return step;
}

} // namespace

Effects Function::computeUntakenEffects(Index block, std::optional<Index> takenSuccessor) const
{
    Effects effects;
    std::set<Index> visited{control.immediatePostDominators[block], graph.getExitNode()};
    Indices pending;
    const auto enqueueSuccessors = [&](Index from, std::optional<Index> excludedNode) {
        for (const Index edge : graph.outgoing.getRow(from)) {
            if (const Index to = graph.edges[edge].to;
                to != excludedNode && visited.insert(to).second)
                pending.push_back(to);
        }
    };
    for (enqueueSuccessors(block, takenSuccessor); !pending.empty();) {
        const Index next = pending.back();
        pending.pop_back();
        for (const Step *step : steps[next]) {
            effects.assigned.insert(step->effects.assigned.begin(), step->effects.assigned.end());
            effects.mayWriteIndirectly |= step->effects.mayWriteIndirectly;
        }
        enqueueSuccessors(next, std::nullopt);
    }
    return effects;
}

SourceMap::File::File(const ProgramFile &source)
    : index(source),
      tokens(findLanguage(source.path)->tokenizeSource(source.path, toStringView(source.source))),
      lineStarts{0}
{
    std::erase_if(tokens, [](const Token &token) { return token.kind == Kind::Comment; });
    const std::string_view text = toStringView(source.source);
    for (size_t end = 0; (end = text.find('\n', end)) != std::string_view::npos;)
        lineStarts.push_back(++end);
    const bool hasImplicitCalls = findLanguage(source.path)->hasImplicitCalls(source.path, tokens);
    steps.reserve(index.getStatements().size());
    for (const StatementRef &statementRef : index.getStatements()) {
        if (functions.empty() || &functions.back().graph != statementRef.graph) {
            Function &function = functions.emplace_back(*statementRef.graph);
            function.steps.resize(statementRef.graph->blocks.size());
            function.escapingNames = findEscapingNames(
                getTokensInSpan(statementRef.graph->info.definition, tokens, text),
                hasImplicitCalls);
        }
        Step &step = steps.emplace_back(
            createStep(statementRef, getTokensInSpan(statementRef.statement->span, tokens, text),
                       hasImplicitCalls));
        step.function = &functions.back();
        functions.back().steps[statementRef.block].push_back(&step);
    }
}

SourceMap::SourceMap(const Program &program, const SandboxLayout &sandbox)
    : m_program(program), m_sandbox(sandbox),
      m_sources(sandbox.toSandboxText(sandbox.getCopyDirectory()) + '/')
{
}

TraceLocation SourceMap::resolveLocation(const QString &module, std::uint64_t address)
{
    const std::scoped_lock lock(m_mutex);
    auto found = m_modules.find(module);
    if (found == m_modules.end())
        found = m_modules.try_emplace(module, m_sandbox.toHostPath(module)).first;
    const LineTable &table = found->second;
    const LineTable::Entry *entry = table.findEntry(address);
    if (!entry || entry->column == 0 || !table.getFileName(*entry).startsWith(m_sources))
        return {};
    const auto source = m_program.find(table.getFileName(*entry).mid(m_sources.size()));
    if (source == m_program.end())
        return {};
    const File &file = m_files.try_emplace(source->first, *source->second).first->second;
    if (size_t(entry->line) > file.lineStarts.size())
        return {};
    const size_t offset = file.lineStarts[entry->line - 1] + entry->column - 1;
    const StatementRef *statement = file.index.findStatementAt(offset);
    if (!statement)
        return {};
    const Tokens remainingTokens =
        getTokensInSpan({offset, statement->statement->span.end}, file.tokens,
                        toStringView(source->second->source));
    // All code of a macro expansion has the location of the macro's name.
    const bool isVariable = !remainingTokens.empty() &&
                            remainingTokens.front().kind == Kind::Identifier &&
                            !isCall(remainingTokens, 0);
    return {&file.steps[statement - file.index.getStatements().data()], entry->line,
            isVariable ? remainingTokens.front().text : std::string_view()};
}

} // namespace faultline::slicing
