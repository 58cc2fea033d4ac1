#include "languages/python/PythonAdapter.h"

#include "languages/python/PythonBody.h"
#include "languages/python/PythonDeclarations.h"
#include "languages/python/PythonDecorators.h"
#include "languages/python/PythonGrammar.h"

#include <algorithm>

namespace faultline::python {

namespace {

using ImpactScope = Declaration::ImpactScope;

struct Scope
{
    QString name;
    QString owner;
    QStringList bases;
    Hash conditionHash = 0; // hash of the enclosing `if`, `try` and loop headers
    bool inFunction = false;
    int depth = 0;

    QString qualifyName(const QString &simpleName) const
    {
        return name.isEmpty() ? simpleName : name + '.' + simpleName;
    }
};

class FileReader
{
public:
    explicit FileReader(std::string_view source) : m_parsed(getGrammar(), source) {}

    FileTree readFile()
    {
        const Node root = m_parsed.getRoot();
        addDocumentation(root, "__doc__", {});
        readBlock(root, {});
        if (root.hasError())
            m_file.declarations.push_back(m_parsed.buildUnparsableDeclaration());
        const auto isControlStatement = [](Node node) {
            return node.getType() == "if_statement" || node.getType() == "for_statement" ||
                   node.getType() == "while_statement";
        };
        const bool isScript =
            m_file.functions.empty() && std::ranges::any_of(root.getChildren(), isControlStatement);
        const bool hasUnreportedError =
            root.hasError() &&
            std::ranges::all_of(m_file.functions, [](const FunctionTree &function) {
                return function.info.note.isEmpty();
            });
        // Selection uses the declarations of the module's statements; this graph is for display
        // only.
        if (isScript || hasUnreportedError)
            addBody({.name = "<module>",
                     .firstLine = 1,
                     .lastLine = root.getLastLine(),
                     .isNested = true},
                    root, root);
        return std::move(m_file);
    }

private:
    void readBlock(Node block, Scope scope)
    {
        if (++scope.depth > maxSyntaxDepth) {
            m_file.declarations.push_back(m_parsed.buildUnparsableDeclaration());
            return;
        }
        for (const Node node : block.getChildren()) {
            const Node definition =
                node.getType() == "decorated_definition" ? node.getField("definition") : node;
            if (definition && definition.getType().ends_with("_definition") &&
                definition.getField("name") && definition.getField("body"))
                definition.getType() == "class_definition" ? readClass(node, definition, scope)
                                                           : readFunction(node, definition, scope);
            else if (!node.getChildrenOfType("block").empty() || node.getType() == "ERROR" ||
                     node.getType() == "block")
                readCompound(node, scope);
            else if (!scope.inFunction && !node.hasError())
                std::ranges::for_each(
                    buildStatementDeclarations(m_parsed, node),
                    [&](const Declaration &declaration) { addDeclaration(declaration, scope); });
        }
    }

    // The header of an `if` or loop declares every name that is declared in its body.
    void readCompound(Node node, Scope scope)
    {
        const std::vector<Node> blocks = node.getChildrenOfType("block");
        const Tokens head = m_parsed.getTokensBetween(node.getStartOffset(),
                                                      blocks.empty() ? node.getStartOffset()
                                                                     : blocks[0].getStartOffset());
        if (scope.inFunction || head.empty()) {
            readBlock(node, scope);
            return;
        }
        const size_t firstDeclaration = m_file.declarations.size();
        const size_t firstFunction = m_file.functions.size();
        for (const Node child : node.getChildren()) {
            const std::vector<Node> childBlocks = child.getChildrenOfType("block");
            if (child.getType() == "block") {
                scope.conditionHash =
                    combineHashes(scope.conditionHash, hashNormalizedTokens(head));
                readBlock(child, scope);
            } else if (!childBlocks.empty()) {
                readCompound(child, scope);
                scope.conditionHash =
                    combineHashes(scope.conditionHash,
                                  hashNormalizedTokens(m_parsed.getTokensBetween(
                                      child.getStartOffset(), childBlocks[0].getStartOffset())));
            }
        }
        // No test imports a module as __main__; a child process that runs it is tracked as a file
        // read.
        const bool isMainGuard = head.size() == 5 && head[1].hasText("__name__") &&
                                 head[2].hasText("==") && node.getChildrenOfType("el").empty();
        Declaration header = createDeclaration(head, m_parsed.getSource());
        header.hash = 0;
        header.names = isMainGuard ? QStringList() : findBoundNames(m_parsed, node);
        for (Declaration &nestedDeclaration :
             std::span(m_file.declarations).subspan(firstDeclaration)) {
            nestedDeclaration.impactScope =
                isMainGuard ? ImpactScope::Names : nestedDeclaration.impactScope;
            header.impactScope = std::max(header.impactScope, nestedDeclaration.impactScope);
            header.names << nestedDeclaration.names;
        }
        for (const FunctionTree &function : std::span(m_file.functions).subspan(firstFunction))
            header.names << function.info.simpleName;
        header.owner = scope.owner.section('.', -1);
        header.runsCode = containsAnyOf(head, {"("});
        m_file.declarations.push_back(std::move(header));
    }

    void addDeclaration(Declaration declaration, const Scope &scope)
    {
        declaration.owner = scope.owner.section('.', -1);
        declaration.hash = combineHashes(hashBytes(scope.name.toStdString(), declaration.hash),
                                         scope.conditionHash);
        const bool hasDunderName = std::ranges::any_of(
            declaration.names, [](const QString &name) { return name.startsWith("__"); });
        if (!scope.owner.isEmpty() && declaration.kind == Declaration::Kind::Variable) {
            declaration.isOrderSensitive = true;
            declaration.impactScope = hasDunderName || scope.bases.contains("@")
                                          ? std::max(declaration.impactScope, ImpactScope::Owner)
                                          : declaration.impactScope;
        }
        m_file.declarations.push_back(std::move(declaration));
    }

    void addDocumentation(Node block, const QString &name, const Scope &scope)
    {
        const auto docstring = findDocstring(block);
        if (!docstring || scope.inFunction)
            return;
        Declaration declaration =
            createDeclaration(m_parsed.getTokens(*docstring), m_parsed.getSource());
        declaration.kind = Declaration::Kind::Documentation;
        declaration.names << name;
        declaration.hash = hashBytes(name.toStdString(), declaration.hash);
        addDeclaration(std::move(declaration), scope);
    }

    void readClass(Node outerNode, Node definition, const Scope &outer)
    {
        const QString name = m_parsed.getText(definition.getField("name"));
        const Node body = definition.getField("body");
        const Node superclasses = definition.getField("superclasses");
        const std::vector<Node> decorators = outerNode.getChildrenOfType("decorator");
        Scope scope = outer;
        scope.owner = scope.name = outer.qualifyName(name);
        scope.bases.clear();
        for (const Node superclass :
             superclasses ? superclasses.getChildren() : std::vector<Node>()) {
            const Node generic = superclass.getField("value");
            scope.bases
                << (superclass.getType() == "keyword_argument"
                        ? "metaclass"
                        : m_parsed.getText(generic ? generic : superclass).section('.', -1));
        }
        if (!outer.inFunction) {
            const Tokens head =
                m_parsed.getTokensBetween(outerNode.getStartOffset(), body.getStartOffset());
            Declaration declaration = createDeclaration(head, m_parsed.getSource());
            declaration.kind = Declaration::Kind::Class;
            declaration.hash = hashNormalizedTokens(head);
            declaration.names << name;
            declaration.bases = scope.bases;
            declaration.runsCode = true;
            if (std::ranges::any_of(decorators, [&](Node decorator) {
                    return mayRegisterTarget(m_parsed.getText(decorator));
                }))
                declaration.impactScope = ImpactScope::Effects;
            addDeclaration(std::move(declaration), outer);
            addDocumentation(body, name, outer);
        }
        // A class decorator such as dataclass may read every attribute.
        if (!decorators.empty())
            scope.bases << "@";
        readBlock(body, scope);
    }

    void readFunction(Node outerNode, Node definition, const Scope &outer)
    {
        const Node body = definition.getField("body");
        const Tokens header =
            m_parsed.getTokensBetween(outerNode.getStartOffset(), body.getStartOffset());
        const std::vector<Node> decorators = outerNode.getChildrenOfType("decorator");
        FunctionInfo info =
            createFunctionInfo(header, m_parsed.getTokens(outerNode), m_parsed.getSource());
        info.simpleName = m_parsed.getText(definition.getField("name"));
        info.name = outer.qualifyName(info.simpleName);
        info.owner = outer.owner;
        info.isNested = outer.inFunction;
        info.isPrivate = info.simpleName.startsWith("__");
        info.contextHash = outer.conditionHash;
        info.signatureHash = hashNormalizedTokens(header);
        if (!outerNode.hasError())
            analyzeFunctionScope(info, body);
        classifyInvocation(info, m_parsed, decorators, outer.bases);
        // A decorator may use the docstring as help text.
        if (const auto docstring = findDocstring(body);
            docstring && info.invocation != FunctionInfo::Invocation::ByName && !decorators.empty())
            info.signatureHash =
                combineHashes(info.signatureHash, hashTokens(m_parsed.getTokens(*docstring)));
        addDocumentation(body, info.simpleName, outer);
        Scope scope = outer;
        scope.name = info.name;
        scope.inFunction = true;
        addBody(std::move(info), outerNode, body);
        if (containsAnyOf(m_parsed.getTokens(body), {"def"}))
            readBlock(body, scope);
    }

    // A yield, `global` or assignment changes the semantics of the entire function, even if it
    // never executes.
    void analyzeFunctionScope(FunctionInfo &info, Node body) const
    {
        bool isGenerator = false;
        body.walkSubtree([&](Node node) {
            const std::string_view type = node.getType();
            isGenerator |= type == "yield";
            if (type == "global_statement" || type == "nonlocal_statement")
                info.signatureHash = combineHashes(info.signatureHash,
                                                   hashNormalizedTokens(m_parsed.getTokens(node)));
            return type != "function_definition" && type != "lambda" && type != "string";
        });
        info.signatureHash = combineHashes(info.signatureHash, isGenerator);
        // A generator's body is entered only when the result of the call is iterated.
        info.signatureAffectsCallers =
            isGenerator ||
            containsAnyOf(m_parsed.getTokensBetween(info.header.start, info.header.end), {"async"});
        for (const QString &name : findBoundNames(m_parsed, body))
            info.localNameHashes.push_back(hashBytes(name.toStdString()));
        std::ranges::sort(info.localNameHashes);
        info.localNameHashes.erase(std::ranges::unique(info.localNameHashes).begin(),
                                   info.localNameHashes.end());
    }

    void addBody(FunctionInfo info, Node outerNode, Node body)
    {
        ControlNode controlNode;
        try {
            if (outerNode.hasError())
                throw ParseError{outerNode.findErrorLine()};
            controlNode = convertBlock(m_parsed, body);
        } catch (const ParseError &error) {
            const Tokens tokens = m_parsed.getTokens(outerNode);
            if (tokens.empty())
                return;
            controlNode = createOpaqueBody(tokens, m_parsed.getSource(), error.line, info);
        }
        m_file.functions.push_back({std::move(info), std::move(controlNode)});
    }

    ParsedFile m_parsed;
    FileTree m_file;
};

} // namespace

std::vector<Token> tokenizeSource(std::string_view source)
{
    return tokenizeWithGrammar(getGrammar(), source);
}

FileTree parseSource(std::string_view source)
{
    return FileReader(source).readFile();
}

} // namespace faultline::python
