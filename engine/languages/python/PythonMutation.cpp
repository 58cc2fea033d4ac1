#include "languages/python/PythonMutation.h"

#include "languages/python/PythonAdapter.h"

namespace faultline::python {

using namespace mutation;

namespace {

constexpr const char *prologue = "vars(__import__('builtins')).setdefault('_faultline_mutant', "
                                 "int(__import__('os').environ.get('FAULTLINE_MUTANT', 0)))\n";

// Returns the offset of the first line after the docstring and the __future__ imports.
size_t findPrologueOffset(std::string_view source)
{
    std::vector<Token> tokens = tokenizeSource(source);
    std::erase_if(tokens, [](const Token &token) { return token.kind == Token::Kind::Comment; });
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        const size_t offset = tokens[index].text.data() - source.data();
        if ((offset == 0 || source[offset - 1] == '\n') &&
            tokens[index].kind != Token::Kind::String && !tokens[index].hasText(")") &&
            !tokens[index + 1].hasText("__future__"))
            return offset;
    }
    return 0;
}

class PythonDialect final : public Dialect
{
public:
    bool canGuardStatement(const Site &site) const override
    {
        const Span span = site.getSpan(site.getNode());
        const size_t previousOffset = site.source.find_last_not_of(" \t", span.start - 1);
        const size_t nextOffset = site.source.find_first_not_of(" \t", span.end);
        return site.source[previousOffset] == '\n' &&
               (nextOffset >= site.source.size() || site.source[nextOffset] != ';');
    }

    bool isStringOperand(const Token &token) const override
    {
        return token.kind == Token::Kind::String;
    }

    std::string negateCondition(const std::string &condition) const override
    {
        return "not (" + condition + ')';
    }

    std::optional<Edit> replaceReturnValue(const Site &site, Node value) const override
    {
        return Edit{Edit::Form::Expression, site.getSpan(value), "None"};
    }

    std::optional<std::string> disableStatement(const Site &site, Node) const override
    {
        return "if False: " + site.getText(site.getNode());
    }

    SchemaSupport createSchemaSupport(const QString &, std::string_view source) const override
    {
        return {.prologueOffset = findPrologueOffset(source), .prologue = prologue};
    }

    MutantSwitch createSwitch(const QString &, const std::string &mutantNumber, Edit::Form form,
                              const std::string &indentation) const override
    {
        const std::string isActive = "_faultline_mutant == " + mutantNumber;
        if (form != Edit::Form::Statement)
            return {"((", ") if " + isActive + " else (", "))"};
        const std::string newLine = '\n' + indentation;
        return {"if " + isActive + ':' + newLine + ' ', newLine + "else:" + newLine + ' ', "", " "};
    }
};

} // namespace

const Dialect &getMutationDialect()
{
    static const PythonDialect dialect;
    return dialect;
}

} // namespace faultline::python
