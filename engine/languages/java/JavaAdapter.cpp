#include "languages/java/JavaAdapter.h"

#include "languages/java/JavaBody.h"
#include "languages/java/JavaGrammar.h"

#include <QRegularExpression>

#include <algorithm>

namespace faultline::java {

namespace {

using ImpactScope = Declaration::ImpactScope;

struct Scope
{
    QString name;       // Outer.Inner
    QString simpleName; // Inner
    QStringList bases;
    bool isInterface = false;
    // Inside a method or initializer, whose tokens include this scope.
    bool isNested = false;
    int depth = 0;
};

bool isTypeDeclaration(Node node)
{
    static const std::vector<std::string_view> types{"class_declaration", "interface_declaration",
                                                     "enum_declaration", "record_declaration",
                                                     "annotation_type_declaration"};
    return std::ranges::contains(types, node.getType());
}

QStringList getAnnotationNames(Tokens header)
{
    QStringList names;
    for (size_t index = 0; index + 1 < header.size(); ++index) {
        if (!header[index].hasText("@"))
            continue;
        while (index + 3 < header.size() && header[index + 2].hasText("."))
            index += 2;
        if (!isOneOf(header[index + 1], {"SuppressWarnings", "Deprecated", "SafeVarargs",
                                         "Nullable", "NonNull", "NotNull"}))
            names << toQString(header[index + 1].text);
    }
    return names;
}

class FileReader
{
public:
    explicit FileReader(std::string_view source) : m_parsed(getGrammar(), source) {}

    FileTree readFile()
    {
        readMembers(m_parsed.getRoot(), {});
        if (hasErrorOutsideMethods())
            m_file.declarations.push_back(m_parsed.buildUnparsableDeclaration());
        return std::move(m_file);
    }

private:
    // An error in a method body with balanced braces affects only that method, which becomes one
    // opaque block. If the code is invalid Java, the build fails.
    bool hasErrorOutsideMethods() const
    {
        bool found = false;
        m_parsed.getRoot().walkSubtree([&](Node node) {
            if (found || !node.hasError())
                return false;
            if (std::ranges::contains(m_invalidBodyOffsets, node.getStartOffset()) &&
                (node.getType() == "block" || node.getType() == "constructor_body")) {
                const Tokens tokens = m_parsed.getTokens(node);
                found = tokens.empty() || findClosingBracket(tokens, 0) + 1 != tokens.size();
                return false;
            }
            found = node.getType() == "ERROR" || node.isLeaf();
            return true;
        });
        return found;
    }

    void readMembers(Node body, const Scope &scope)
    {
        for (const Node node : body.getChildren()) {
            const std::string_view type = node.getType();
            if (m_parsed.getTokens(node).empty())
                continue;
            if (isTypeDeclaration(node) && node.getField("name") && node.getField("body")) {
                readType(node, scope);
            } else if (type == "enum_body_declarations" || type == "ERROR") {
                readMembers(node, scope);
            } else if ((type == "method_declaration" ||
                        type.ends_with("constructor_declaration")) &&
                       node.getField("name") && node.getField("body")) {
                readMethod(node, scope);
            } else {
                if (!scope.isNested && !node.hasError())
                    addDeclaration(buildMemberDeclaration(node, scope), scope);
                readNestedFunctions(node, scope.name, scope);
            }
        }
    }

    void addDeclaration(Declaration declaration, const Scope &scope)
    {
        declaration.owner = scope.simpleName;
        declaration.hash = hashBytes(scope.name.toStdString(), declaration.hash);
        m_file.declarations.push_back(std::move(declaration));
    }

    Declaration buildMemberDeclaration(Node node, const Scope &scope)
    {
        const std::string_view type = node.getType();
        const Tokens tokens = m_parsed.getTokens(node);
        Declaration declaration = createDeclaration(tokens, m_parsed.getSource());
        if (scope.name.isEmpty()) {
            const QStringList identifiers = getIdentifiers(tokens);
            const bool isModule =
                tokens.size() > 2 && tokens[1].hasText("module") && !tokens[2].hasText(".");
            const bool isSingleImport =
                type == "import_declaration" && !isModule && !containsAnyOf(tokens, {"*"});
            m_package = type == "package_declaration" ? identifiers.join('.') + '.' : m_package;
            declaration.kind = Declaration::Kind::Import;
            declaration.isLocal = true;
            declaration.names = isSingleImport ? identifiers.last(1) : QStringList();
            declaration.impactScope = isSingleImport                 ? ImpactScope::Names
                                      : type == "import_declaration" ? ImpactScope::File
                                                                     : ImpactScope::Effects;
            if (type == "package_declaration" && !containsAnyOf(tokens, {"@"}))
                declaration.impactScope = ImpactScope::File;
            return declaration;
        }
        for (const Node variable : node.getChildrenOfType("variable_declarator"))
            declaration.names << m_parsed.getText(variable.getField("name"));
        if (node.getField("name"))
            declaration.names << m_parsed.getText(node.getField("name"));
        if (type == "method_declaration" && getAnnotationNames(tokens).isEmpty())
            return declaration;
        const auto value = std::ranges::find_if(
            tokens, [](const Token &token) { return isOneOf(token, {"=", "{"}); });
        declaration.kind = Declaration::Kind::Variable;
        declaration.isStatic = scope.isInterface || type == "enum_constant" ||
                               containsAnyOf({tokens.begin(), value}, {"static"});
        declaration.runsCode =
            type == "enum_constant" || containsAnyOf({value, tokens.end()}, {"(", "new"});
        declaration.isOrderSensitive = true;
        for (size_t index = 1; type == "static_initializer" && index + 1 < tokens.size(); ++index) {
            if (tokens[index].kind == Token::Kind::Identifier &&
                isOneOf(tokens[index + 1], {"=", ".", "["}) &&
                isOneOf(tokens[index - 1], {"{", "}", ";", ")", "else"}))
                declaration.names << toQString(tokens[index].text);
        }
        // An initializer that throws makes the entire class unusable.
        const bool isPlainConstant = declaration.isStatic && !declaration.runsCode &&
                                     !declaration.names.isEmpty() && type != "static_initializer" &&
                                     !declaration.names.contains("serialVersionUID") &&
                                     getAnnotationNames(tokens).isEmpty();
        declaration.impactScope = isPlainConstant ? ImpactScope::Names : ImpactScope::Owner;
        return declaration;
    }

    void readType(Node node, const Scope &outer)
    {
        const Node body = node.getField("body");
        Scope scope{.simpleName = m_parsed.getText(node.getField("name")),
                    .isInterface = node.getType() == "interface_declaration",
                    .isNested = outer.isNested,
                    .depth = outer.depth + 1};
        scope.name = outer.name.isEmpty() ? scope.simpleName : outer.name + '.' + scope.simpleName;
        for (const Node child : node.getChildren()) {
            if (child.getType().starts_with("super") || child.getType() == "extends_interfaces")
                child.walkSubtree([&](Node part) {
                    if (part.getType() == "type_identifier")
                        scope.bases << m_parsed.getText(part);
                    return part.getType() != "type_arguments";
                });
        }
        if (!outer.isNested) {
            Declaration declaration = createDeclaration(
                m_parsed.getTokensBetween(node.getStartOffset(), body.getStartOffset() + 1),
                m_parsed.getSource());
            declaration.kind = Declaration::Kind::Class;
            declaration.names << scope.simpleName;
            declaration.bases = scope.bases;
            addDeclaration(std::move(declaration), outer);
        }
        if (scope.depth < maxSyntaxDepth)
            readMembers(body, scope);
        else
            m_file.declarations.push_back(m_parsed.buildUnparsableDeclaration());
    }

    void readMethod(Node node, const Scope &scope)
    {
        const Node body = node.getField("body");
        const Tokens header =
            m_parsed.getTokensBetween(node.getStartOffset(), body.getStartOffset());
        FunctionInfo info =
            createFunctionInfo(header, m_parsed.getTokens(node), m_parsed.getSource());
        info.bodyLine = body.getFirstLine();
        info.simpleName = m_parsed.getText(node.getField("name"));
        info.name = scope.name.isEmpty() ? info.simpleName : scope.name + '.' + info.simpleName;
        info.owner = scope.name;
        info.isNested = scope.isNested;
        info.isPrivate = containsAnyOf(header, {"private", "static"});
        info.signatureAffectsCallers = true;
        if (const Node parameters = node.getField("parameters"))
            setParameterInfo(info, parameters);
        classifyInvocation(info, getAnnotationNames(header), scope);
        if (!scope.isNested && body.hasError())
            m_invalidBodyOffsets.push_back(body.getStartOffset());
        addBody(std::move(info), node, scope);
    }

    void setParameterInfo(FunctionInfo &info, Node parameters) const
    {
        QStringList types;
        for (const Node parameter : parameters.getChildren()) {
            const Node type = parameter.getField("type");
            types << (type ? m_parsed.getText(type)
                           : m_parsed.getText(parameter).section("...", 0, 0) + "...")
                         .simplified();
        }
        info.parameters = types.join(", ");
        const bool isVariadic = info.parameters.endsWith("...");
        info.minArgumentCount = int(types.size()) - int(isVariadic);
        info.maxArgumentCount = isVariadic ? info.maxArgumentCount : int(types.size());
    }

    void classifyInvocation(FunctionInfo &info, const QStringList &annotations,
                            const Scope &scope) const
    {
        static const QRegularExpression testPattern(
            "(Parameterized|Repeated)?Test(Factory|Template)?");
        static const QRegularExpression setUpPattern("(Before|After)(Each|All|Class)?");
        // The Java runtime calls these methods, and libraries find accessors by reflection.
        static const QRegularExpression implicitPattern(
            "^(equals|hashCode|toString|clone|finalize|(read|write)(Object|Resolve|Replace))$");
        static const QRegularExpression getterPattern("^(get|is)[A-Z]");
        const QString &name = info.simpleName;
        const bool isJUnit3 = scope.bases.contains("TestCase");
        const bool isConstructor = name == scope.simpleName;
        if (!scope.isNested &&
            (annotations.indexOf(testPattern) >= 0 || (isJUnit3 && name.startsWith("test")))) {
            info.role = FunctionInfo::Role::Test;
            info.testId = m_package + QString(scope.name).replace('.', '$') + '#' + name;
            return;
        }
        if (isConstructor || annotations.indexOf(setUpPattern) >= 0 ||
            (isJUnit3 && (name == "setUp" || name == "tearDown")))
            info.role = FunctionInfo::Role::SetUp;
        const bool isAccessor =
            !info.isPrivate &&
            (info.maxArgumentCount == 0 ? name.contains(getterPattern)
                                        : info.maxArgumentCount == 1 && name.startsWith("set"));
        if (isConstructor || isAccessor || !annotations.isEmpty() || name.contains(implicitPattern))
            info.invocation = FunctionInfo::Invocation::Implicit;
    }

    void addBody(FunctionInfo info, Node definition, const Scope &scope)
    {
        const QString name = info.name;
        ControlNode controlNode;
        try {
            if (definition.hasError())
                throw ParseError{definition.findErrorLine()};
            controlNode = convertBlock(m_parsed, definition.getField("body"));
        } catch (const ParseError &error) {
            controlNode = createOpaqueBody(m_parsed.getTokens(definition), m_parsed.getSource(),
                                           error.line, info);
        }
        m_file.functions.push_back({std::move(info), std::move(controlNode)});
        readNestedFunctions(definition.getField("body"), name, scope);
    }

    // Adds a separate function for each block lambda and each method of a local or anonymous class
    // in `code`.
    void readNestedFunctions(Node code, const QString &name, const Scope &outer)
    {
        constexpr int maxNestingDepth = 20;
        if (outer.depth > maxNestingDepth ||
            !containsAnyOf(m_parsed.getTokens(code),
                           {"->", "new", "class", "record", "enum", "interface", "{"}))
            return;
        const Scope scope{.name = name, .isNested = true, .depth = outer.depth + 1};
        QString enumConstantName =
            code.getType() == "enum_constant" ? m_parsed.getText(code.getField("name")) : QString();
        // The end offset and class name of each `new` expression.
        std::vector<std::pair<size_t, QString>> creations;
        code.walkSubtree([&](Node node) {
            const std::string_view type = node.getType();
            if (type == "object_creation_expression" && node.getField("type"))
                creations.emplace_back(
                    node.getEndOffset(),
                    m_parsed.getText(node.getField("type")).section('<', 0, 0).section('.', -1));
            if (type == "class_body") {
                const auto creation = std::ranges::find(creations, node.getEndOffset(),
                                                        &std::pair<size_t, QString>::first);
                Scope anonymousScope = scope;
                anonymousScope.bases
                    << (creation == creations.end() ? enumConstantName : creation->second);
                anonymousScope.name += ".new " + anonymousScope.bases.first();
                readMembers(node, anonymousScope);
            } else if (isTypeDeclaration(node) && node.getField("name") && node.getField("body")) {
                readType(node, scope);
            } else if (type == "lambda_expression" && !node.hasError() &&
                       node.getField("body").getType() == "block") {
                FunctionInfo info = createFunctionInfo(
                    m_parsed.getTokensBetween(node.getStartOffset(),
                                              node.getField("body").getStartOffset()),
                    m_parsed.getTokens(node), m_parsed.getSource());
                info.name = name + ".lambda";
                info.owner = outer.name;
                info.bodyLine = node.getField("body").getFirstLine();
                info.isNested = true;
                Scope innerScope = outer;
                ++innerScope.depth;
                addBody(std::move(info), node, innerScope);
            } else {
                return true;
            }
            return false;
        });
    }

    ParsedFile m_parsed;
    FileTree m_file;
    QString m_package;
    // Start offsets of the method bodies with syntax errors.
    std::vector<size_t> m_invalidBodyOffsets;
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

} // namespace faultline::java
