#include "languages/java/JavaMutation.h"

#include <ranges>

namespace faultline::java {

using namespace mutation;

namespace {

// The worker reloads the classes for each mutant, and aborts a hanging test through the switch.
constexpr const char *switchClassTemplate = R"(
final class %1 {
    private static final int MUTANT = Integer.getInteger("faultline.mutant",
        Integer.parseInt(System.getenv().getOrDefault("FAULTLINE_MUTANT", "0")));
    static boolean is(int number) {
        if (number == MUTANT && System.getProperty("faultline.expired") != null) throw new Error();
        return number == MUTANT;
    }
}
)";

std::string getSwitchClassName(const QString &path)
{
    return "FaultlineSwitch" + QString::number(hashBytes(path.toStdString()), 36).toStdString();
}

// Returns the default value of the enclosing method's return type, or an empty string if no type is
// declared, as in a lambda.
std::string getDefaultReturnValue(const Site &site)
{
    for (const Node ancestor : site.path | std::views::reverse) {
        if (ancestor.getType() == "lambda_expression")
            break;
        if (ancestor.getType() == "method_declaration") {
            const std::string_view type = ancestor.getField("type").getType();
            return type == "boolean_type"                                     ? "false"
                   : type == "integral_type" || type == "floating_point_type" ? "0"
                                                                              : "null";
        }
    }
    return {};
}

class JavaDialect final : public Dialect
{
public:
    bool canGuardStatement(const Site &site) const override
    {
        return site.getParent().getType() != "switch_rule";
    }

    bool isStringOperand(const Token &token) const override
    {
        return token.kind == Token::Kind::String && token.text.back() == '"';
    }

    std::string negateCondition(const std::string &condition) const override
    {
        return "!(" + condition + ')';
    }

    std::optional<Edit> replaceReturnValue(const Site &site, Node) const override
    {
        const std::string replacement = getDefaultReturnValue(site);
        if (replacement.empty())
            return std::nullopt;
        return Edit{Edit::Form::Statement, site.getSpan(site.getNode()),
                    "return " + replacement + ';'};
    }

    std::optional<std::string> disableStatement(const Site &site, Node effect) const override
    {
        // Deleting the assignment of a local variable or a final field breaks definite assignment.
        if (effect.getType() == "assignment_expression") {
            const Node target = effect.getField("left");
            const bool isSimpleAssignment =
                site.getTokens(effect)[site.getTokens(target).size()].hasText("=");
            if (isSimpleAssignment &&
                (target.getType() == "identifier" ||
                 std::ranges::contains(site.path, "constructor_body", &Node::getType)))
                return std::nullopt;
        }
        return "{ if (false) " + site.getText(site.getNode()) + " }";
    }

    SchemaSupport createSchemaSupport(const QString &path, std::string_view) const override
    {
        return {.epilogue = QString(switchClassTemplate)
                                .arg(toQString(getSwitchClassName(path)))
                                .toStdString()};
    }

    MutantSwitch createSwitch(const QString &path, const std::string &mutantNumber, Edit::Form form,
                              const std::string &) const override
    {
        return createBraceSwitch(getSwitchClassName(path) + ".is(" + mutantNumber + ')', form, "");
    }
};

} // namespace

const Dialect &getMutationDialect()
{
    static const JavaDialect dialect;
    return dialect;
}

} // namespace faultline::java
