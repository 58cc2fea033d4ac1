#pragma once

#include "languages/common/SyntaxTree.h"
#include "languages/common/Token.h"

#include <functional>
#include <optional>

namespace faultline::mutation {

class Dialect;

// Replaces `span` of a source file with `text`.
struct Edit
{
    // Ordered from the outermost, for edits that have the same span.
    enum class Form { Statement, Condition, Expression };

    Form form = Form::Expression;
    Span span;
    std::string text;
    bool isDeletion = false;
};

// A syntax node that a mutation operator is applied to.
struct Site
{
    const Dialect &dialect;
    std::string_view source;
    std::function<Tokens(Node)> getTokens;
    std::vector<Node> path; // from the root down to the node

    Node getNode() const { return path.back(); }
    Node getParent() const { return path[path.size() - 2]; }
    Span getSpan(Node node) const { return faultline::getSpan(getTokens(node), source); }
    std::string getText(Node node) const
    {
        const Span span = getSpan(node);
        return std::string(source.substr(span.start, span.end - span.start));
    }
};

// The code that a mutant schema adds to a file to read the number of the active mutant.
struct SchemaSupport
{
    size_t prologueOffset = 0;
    std::string prologue;
    std::string epilogue;
};

// The code that selects between a mutant and the original at run time.
struct MutantSwitch
{
    std::string beforeMutant;
    std::string beforeOriginal;
    std::string afterOriginal;
    std::string addedIndentation; // added to the lines of the original code
};

// Generates the language-specific text of mutants and mutant schemas.
class Dialect
{
public:
    Dialect() = default;
    virtual ~Dialect() = default;
    Q_DISABLE_COPY_MOVE(Dialect)

    // Returns true if the statement at `site` can be nested in an `if`.
    virtual bool canGuardStatement(const Site &site) const = 0;
    // Returns true if arithmetic operators next to `token` concatenate or format strings.
    virtual bool isStringOperand(const Token &token) const = 0;
    virtual std::string negateCondition(const std::string &condition) const = 0;
    // Replaces `value`, the operand of the return statement at `site`, with a default value.
    virtual std::optional<Edit> replaceReturnValue(const Site &site, Node value) const = 0;
    // Returns the statement at `site` guarded by a false condition, which preserves its
    // declarations and declared exceptions, or std::nullopt if that would not compile. `effect` is
    // its expression.
    virtual std::optional<std::string> disableStatement(const Site &site, Node effect) const = 0;

    virtual SchemaSupport createSchemaSupport(const QString &path,
                                              std::string_view source) const = 0;
    // `indentation` precedes the mutated code on its line of the schema.
    virtual MutantSwitch createSwitch(const QString &path, const std::string &mutantNumber,
                                      Edit::Form form, const std::string &indentation) const = 0;
};

// Creates the switch for a language with braces and the ?: operator. `operandPrefix` is applied to
// both alternatives of an expression.
inline MutantSwitch createBraceSwitch(const std::string &isActive, Edit::Form form,
                                      const std::string &operandPrefix)
{
    if (form == Edit::Form::Statement)
        return {"{ if (" + isActive + ") {\n", "\n} else ", " }"};
    return {'(' + isActive + " ? " + operandPrefix + "(\n", "\n) : " + operandPrefix + '(', "))"};
}

} // namespace faultline::mutation
