#include "languages/c/CMutation.h"

#include "languages/c/CParserText.h"

extern "C" const TSLanguage *tree_sitter_c();
extern "C" const TSLanguage *tree_sitter_cpp();

namespace faultline::c {

using namespace mutation;

namespace {

// Includes no header, because a file may have to define macros before its first #include.
constexpr const char *prologue = R"(#ifndef FAULTLINE_IS
extern char *faultline_getenv(const char *) __asm__("getenv");
static int faultline_mutant = -1;
__attribute__((unused)) static int faultline_read(void) {
    const char *digit = faultline_getenv("FAULTLINE_MUTANT");
    int number = 0;
    while (digit && *digit) number = number * 10 + *digit++ - '0';
    return faultline_mutant = number;
}
#define FAULTLINE_IS(n) ((faultline_mutant < 0 ? faultline_read() : faultline_mutant) == (n))
#endif
)";

class CDialect final : public Dialect
{
public:
    explicit CDialect(bool isCpp) : m_isCpp(isCpp) {}

    bool canGuardStatement(const Site &) const override { return true; }

    bool isStringOperand(const Token &token) const override
    {
        return m_isCpp && token.kind == Token::Kind::String && token.text.back() == '"';
    }

    std::string negateCondition(const std::string &condition) const override
    {
        return "!(" + condition + ')';
    }

    std::optional<Edit> replaceReturnValue(const Site &site, Node) const override
    {
        return Edit{Edit::Form::Statement, site.getSpan(site.getNode()),
                    m_isCpp ? "return {};" : "return 0;"};
    }

    std::optional<std::string> disableStatement(const Site &site, Node) const override
    {
        return "{ if (0) " + site.getText(site.getNode()) + " }";
    }

    SchemaSupport createSchemaSupport(const QString &, std::string_view) const override
    {
        return {.prologue = prologue};
    }

    MutantSwitch createSwitch(const QString &, const std::string &mutantNumber, Edit::Form form,
                              const std::string &) const override
    {
        // A condition may be a pointer while its negation is an int, so !! converts both.
        return createBraceSwitch("FAULTLINE_IS(" + mutantNumber + ')', form,
                                 form == Edit::Form::Condition ? "!!" : "");
    }

private:
    bool m_isCpp;
};

} // namespace

void visitFunctionBody(std::string_view source, Tokens body, bool isCpp,
                       const std::function<void(Site &)> &visit)
{
    static const CDialect cDialect(false);
    static const CDialect cppDialect(true);
    const ParserText text(body, true, isCpp);
    const SyntaxTree tree(isCpp ? tree_sitter_cpp() : tree_sitter_c(), text.getText());
    Site root{isCpp ? cppDialect : cDialect,
              source,
              [&](Node node) { return text.getTokens(node); },
              {tree.getRoot()}};
    visit(root);
}

} // namespace faultline::c
