#include "languages/c/CAdapter.h"

#include "languages/c/CBody.h"
#include "languages/c/CDeclarations.h"
#include "languages/c/CLexer.h"
#include "languages/c/CPreprocessing.h"
#include "languages/c/CppNesting.h"

#include <QSet>

#include <algorithm>

namespace faultline::c {

namespace {

QString joinQualifiedName(const QStringList &parts)
{
    QStringList nonEmptyParts = parts;
    nonEmptyParts.removeAll(QString());
    return nonEmptyParts.join("::");
}

class FileReader
{
public:
    FileReader(std::string_view source, bool isCpp)
        : m_source(source), m_isCpp(isCpp), m_preprocessing(source, m_file)
    {
    }

    FileTree readFile(std::vector<Token> tokens)
    {
        std::erase_if(tokens,
                      [](const Token &token) { return token.kind == Token::Kind::Comment; });
        for (const OutlineItem &item : parseOutline(tokens, m_source)) {
            if (item.kind == OutlineItem::Kind::Directive)
                m_preprocessing.addDirective(item.head.front());
            else if (item.kind == OutlineItem::Kind::Function)
                addFunction(item);
            else
                addDeclaration(item, buildItemDeclaration(item, m_source));
        }
        return std::move(m_file);
    }

private:
    void addDeclaration(const OutlineItem &item, Declaration declaration)
    {
        declaration.owner = item.owner;
        declaration.runsCode &= m_isCpp;
        declaration.hash = combineHashes(hashBytes(item.scope.toStdString(), declaration.hash),
                                         m_preprocessing.getConditionHash());
        if (item.isSlot && !declaration.names.isEmpty())
            m_slots << item.owner + "::" + declaration.names.first();
        m_preprocessing.addGuardedNames(
            declaration.names +
                QStringList(declaration.impactScope == Declaration::ImpactScope::Owner ? 1 : 0,
                            item.owner),
            declaration.impactScope);
        m_file.declarations.push_back(std::move(declaration));
        m_preprocessing.addNonLocalDirectives(item.head);
    }

    FunctionInfo buildFunctionInfo(const OutlineItem &item, const QString &scope) const
    {
        FunctionInfo info = createFunctionInfo(
            item.head, {item.head.data(), item.head.size() + item.tail.size()}, m_source);
        const Signature &signature = item.signature;
        info.bodyLine = item.tail.front().line;
        info.name = joinQualifiedName({scope, item.scope, signature.qualifier, signature.name});
        if (!item.owner.isEmpty() || !signature.qualifier.isEmpty())
            info.owner = joinQualifiedName({scope, item.scope, signature.qualifier});
        info.signatureAffectsCallers = m_isCpp;
        classifyInvocation(info, signature, item.head, m_source);
        const QString slot = info.owner.section("::", -1) + "::" + signature.name;
        if (info.role == FunctionInfo::Role::Plain && (item.isSlot || m_slots.contains(slot))) {
            info.role = signature.name.endsWith("_data") ? FunctionInfo::Role::SetUp
                                                         : FunctionInfo::Role::Test;
            info.testId = info.role == FunctionInfo::Role::Test ? slot : QString();
        }
        if (!m_isCpp)
            info.parameters.clear();
        return info;
    }

    void addFunction(const OutlineItem &item)
    {
        const Tokens definitionTokens(item.head.data(), item.head.size() + item.tail.size());
        FunctionInfo info = buildFunctionInfo(item, {});
        info.contextHash = m_preprocessing.getContextHash();
        m_preprocessing.addGuardedNames({info.simpleName},
                                        info.invocation == FunctionInfo::Invocation::Registered
                                            ? Declaration::ImpactScope::Effects
                                            : Declaration::ImpactScope::Names);
        // A body with an estimated end may contain file-level declarations.
        if (!item.isBalanced) {
            m_file.declarations.push_back(createDeclaration(definitionTokens, m_source));
            m_file.declarations.back().impactScope = Declaration::ImpactScope::Effects;
        }
        // The position of a non-local directive among the statements is significant, but is not
        // represented in the graph.
        if (m_preprocessing.addNonLocalDirectives(definitionTokens))
            info.signatureHash = hashTokens(definitionTokens);
        if (item.isBalanced) {
            addBody(std::move(info), item.tail, 0);
        } else {
            ControlNode body = createOpaqueBody(item.tail, m_source, info.lastLine, info);
            m_file.functions.push_back({std::move(info), std::move(body)});
        }
    }

    void addBody(FunctionInfo info, Tokens body, int depth)
    {
        constexpr int maxNestingDepth = 20;
        const QString name = info.name;
        ControlNode controlNode = parseBody(body, m_source, m_isCpp, info);
        m_file.functions.push_back({std::move(info), std::move(controlNode)});
        for (size_t index = 1; m_isCpp && depth < maxNestingDepth && index + 1 < body.size();
             ++index) {
            if (const auto lambda = findLambdaBody(body, index)) {
                FunctionInfo nested = createFunctionInfo(
                    body.subspan(index, lambda->openIndex - index),
                    body.subspan(index, lambda->closeIndex + 1 - index), m_source);
                nested.bodyLine = body[lambda->openIndex].line;
                nested.name = name + "::lambda";
                nested.isNested = true;
                addBody(std::move(nested),
                        body.subspan(lambda->openIndex, lambda->closeIndex + 1 - lambda->openIndex),
                        depth + 1);
                index = lambda->closeIndex;
            } else if (const auto localClass = findLocalClassBody(body, index)) {
                for (const OutlineItem &item : parseOutline(
                         body.subspan(index, localClass->closeIndex + 1 - index), m_source)) {
                    if (item.kind != OutlineItem::Kind::Function || !item.isBalanced)
                        continue;
                    FunctionInfo nested = buildFunctionInfo(item, name);
                    nested.isNested = true;
                    addBody(std::move(nested), item.tail, depth + 1);
                }
                index = localClass->closeIndex;
            }
        }
    }

    std::string_view m_source;
    bool m_isCpp;
    FileTree m_file;
    DirectiveTracker m_preprocessing;
    QSet<QString> m_slots;
};

} // namespace

FileTree parseC(std::string_view source)
{
    return FileReader(source, false).readFile(tokenizeC(source));
}

FileTree parseCpp(std::string_view source)
{
    return FileReader(source, true).readFile(tokenizeCpp(source));
}

FileTree parseHeader(std::string_view source)
{
    std::vector<Token> tokens = tokenizeHeader(source);
    const bool isCpp = containsCppSyntax(tokens);
    return FileReader(source, isCpp).readFile(std::move(tokens));
}

} // namespace faultline::c
