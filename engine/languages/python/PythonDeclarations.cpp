#include "languages/python/PythonDeclarations.h"

#include "languages/python/PythonBody.h"
#include "languages/python/PythonDecorators.h"

#include <QRegularExpression>

#include <algorithm>

namespace faultline::python {

namespace {

using ImpactScope = Declaration::ImpactScope;

void addTargets(const ParsedFile &file, Node target, QStringList &names)
{
    target.walkSubtree([&](Node node) {
        if (node.getType() == "identifier")
            names << file.getText(node);
        return node.getType() != "attribute" && node.getType() != "subscript";
    });
}

std::vector<Declaration> buildImportDeclarations(const ParsedFile &file, Node statement)
{
    const Node module = statement.getField("module_name");
    std::vector<Declaration> declarations;
    for (const Node part : statement.getChildren()) {
        if (module && part.getStartOffset() == module.getStartOffset())
            continue;
        const Tokens tokens = file.getTokens(part);
        Declaration &declaration =
            declarations.emplace_back(createDeclaration(tokens, file.getSource()));
        const QStringList identifiers = getIdentifiers(tokens);
        declaration.kind = Declaration::Kind::Import;
        declaration.hash = combineHashes(hashNormalizedTokens(tokens),
                                         module ? hashNormalizedTokens(file.getTokens(module)) : 0);
        declaration.origin = module ? file.getText(module).section('.', -1) : QString();
        if (identifiers.isEmpty() || statement.getType() == "future_import_statement")
            declaration.impactScope = ImpactScope::File;
        else
            declaration.names << (part.getType() == "aliased_import" ? identifiers.last()
                                                                     : identifiers.first());
    }
    return declarations;
}

// `TABLE[key] = value` and `TABLE.append(value)` modify TABLE, so they count as its declarations.
void addUpdatedName(Declaration &declaration, const ParsedFile &file, Node expression)
{
    static const QStringList mutators{"add", "append", "extend",     "insert",
                                      "pop", "remove", "setdefault", "update"};
    const bool isCall = expression.getType() == "call";
    const Node target = expression.getField(isCall ? "function" : "left");
    const Node object = target ? target.getField(isCall ? "object" : "value") : target;
    if (object && object.getType() == "identifier" &&
        (!isCall || mutators.contains(file.getText(target.getField("attribute")))))
        declaration.names << file.getText(object);
    else
        declaration.impactScope = ImpactScope::Effects;
}

} // namespace

std::vector<Declaration> buildStatementDeclarations(const ParsedFile &file, Node statement)
{
    if (statement.getType().contains("import"))
        return buildImportDeclarations(file, statement);
    const Tokens tokens = file.getTokens(statement);
    const std::vector<Node> children = statement.getChildren();
    if (tokens.empty() || children.empty() ||
        (tokens.size() == 1 && tokens[0].kind != Token::Kind::Identifier))
        return {};
    Declaration declaration = createDeclaration(tokens, file.getSource());
    declaration.kind = Declaration::Kind::Variable;
    declaration.hash = hashNormalizedTokens(tokens);
    declaration.isStatic =
        children[0].getType() != "assignment" || bool(children[0].getField("right"));
    statement.walkSubtree([&](Node node) {
        declaration.runsCode |= node.getType() == "call";
        return !declaration.runsCode;
    });
    if (statement.getType() == "type_alias_statement" ||
        statement.getType() == "delete_statement") {
        declaration.names = getIdentifiers(file.getTokens(children[0]));
        return {declaration};
    }
    Node value = children[0];
    for (; value && value.getType().ends_with("assignment"); value = value.getField("right")) {
        const qsizetype previousNameCount = declaration.names.size();
        addTargets(file, value.getField("left"), declaration.names);
        if (declaration.names.size() == previousNameCount)
            addUpdatedName(declaration, file, value);
    }
    if (!children[0].getType().ends_with("assignment"))
        addUpdatedName(declaration, file, children[0]);
    // pytest reads these variables implicitly.
    static const QRegularExpression pytestVariablePattern(
        "^(pytestmark|pytest_plugins|collect_ignore.*|__path__)$");
    if (declaration.names.indexOf(pytestVariablePattern) >= 0)
        declaration.impactScope = ImpactScope::Effects;
    return {declaration};
}

QStringList findBoundNames(const ParsedFile &file, Node block)
{
    QStringList names;
    block.walkSubtree([&](Node node) {
        const std::string_view type = node.getType();
        if (type.ends_with("_definition") && type != "decorated_definition") {
            names << file.getText(node.getField("name"));
            return false;
        }
        if (type.ends_with("assignment") || type == "for_statement")
            addTargets(file, node.getField("left"), names);
        else if (type == "named_expression")
            addTargets(file, node.getField("name"), names);
        else if (type == "as_pattern_target" || type == "delete_statement" ||
                 type == "case_pattern")
            addTargets(file, node, names);
        else if (type == "import_statement" || type == "import_from_statement")
            std::ranges::for_each(
                buildImportDeclarations(file, node),
                [&](const Declaration &declaration) { names << declaration.names; });
        return type != "lambda" && type != "string";
    });
    return names;
}

void classifyInvocation(FunctionInfo &info, const ParsedFile &file,
                        const std::vector<Node> &decorators, const QStringList &bases)
{
    using Invocation = FunctionInfo::Invocation;
    using Role = FunctionInfo::Role;
    static const QRegularExpression setUpPattern(
        "^(set_?up|tear_?down)(_?(class|module|method|function))?$",
        QRegularExpression::CaseInsensitiveOption);
    const QString &name = info.simpleName;
    const bool isImplicitFixture = std::ranges::any_of(decorators, [&](Node decorator) {
        return containsAnyOf(file.getTokens(decorator), {"autouse", "name"}) &&
               containsAnyOf(file.getTokens(decorator), {"fixture"});
    });
    const bool isFixture = std::ranges::any_of(decorators, [&](Node decorator) {
        return file.getText(decorator).section('(', 0, 0).endsWith("fixture");
    });
    const bool isDunder = name.startsWith("__") && name.endsWith("__");
    const bool inTestClass =
        info.owner.isEmpty() || info.owner.startsWith("Test") || !bases.filter("Test").isEmpty();
    info.signatureAffectsCallers |= !decorators.empty();
    if (info.isNested)
        return;
    if (name.startsWith("test") && inTestClass && !isFixture) {
        info.role = Role::Test;
        info.testId = "::" + QString(info.name).replace('.', "::");
    } else if (isImplicitFixture || name.contains(setUpPattern)) {
        info.role = Role::SetUp;
    }
    const bool isRegistered = std::ranges::any_of(
        decorators, [&](Node decorator) { return mayRegisterTarget(file.getText(decorator)); });
    if (isImplicitFixture || name.startsWith("pytest_") ||
        (info.owner.isEmpty() &&
         (isDunder || info.role == Role::SetUp || (isRegistered && info.role != Role::Test))))
        info.invocation = Invocation::Registered;
    else if (isDunder || info.role == Role::SetUp || (isRegistered && info.role != Role::Test))
        info.invocation = Invocation::Implicit;
}

} // namespace faultline::python
