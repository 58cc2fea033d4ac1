#include "languages/c/CRules.h"

#include "languages/c/CAdapter.h"
#include "languages/c/CLexer.h"
#include "languages/c/CMutation.h"
#include "languages/common/TestPaths.h"

#include <QRegularExpression>

namespace faultline::c {

namespace {

bool isPlainC(const QString &path)
{
    return path.endsWith(".c");
}

// Returns true for a suffix that both C and C++ use.
bool hasAmbiguousSuffix(const QString &path)
{
    return path.endsWith(".h") || path.endsWith(".inc") || path.endsWith(".def");
}

class CRules final : public LanguageRules
{
public:
    std::vector<LanguageVariant> getVariants() const override
    {
        return {
            {"C", {".c", ".h", ".inc", ".def"}},
            {"C++",
             {".cpp", ".cc", ".cxx", ".c++", ".C", ".hpp", ".hh", ".hxx", ".inl", ".ipp", ".tcc"}}};
    }

    const LanguageTraits &getTraits() const override
    {
        static const LanguageTraits traits{.executesDeclarations = false,
                                           .hasModuleScope = false,
                                           .hasStaticTypes = true,
                                           .hasMethodNamespace = false,
                                           .hasPreprocessor = true,
                                           .compilesToNativeCode = true};
        return traits;
    }

    const ReflectionApi &getReflectionApi() const override
    {
        static const ReflectionApi emptyApi;
        return emptyApi;
    }

    std::vector<Token> tokenizeSource(const QString &path, std::string_view source) const override
    {
        return isPlainC(path)             ? c::tokenizeC(source)
               : hasAmbiguousSuffix(path) ? tokenizeHeader(source)
                                          : tokenizeCpp(source);
    }

    FileTree parseSource(const QString &path, std::string_view source) const override
    {
        return isPlainC(path)             ? c::parseC(source)
               : hasAmbiguousSuffix(path) ? parseHeader(source)
                                          : parseCpp(source);
    }

    std::vector<Token> splitDirective(const Token &directive) const override
    {
        return getDirectiveName(directive).starts_with("include") ? std::vector<Token>()
                                                                  : tokenizeDirective(directive);
    }

    bool isInterpolatedString(const Token &) const override { return false; }

    Tokens findDecorators(Tokens) const override { return {}; }

    bool isMemberAccessOperator(const Token &token) const override
    {
        return isOneOf(token, {".", "->", "::"});
    }

    bool isTypeOnlyReference(Tokens, size_t) const override { return false; }

    bool isConcreteTypeName(const QString &) const override { return false; }

    bool isConstructorName(const QString &) const override { return false; }

    bool delegatesToConstructor(Tokens) const override { return false; }

    bool hasImplicitCalls(const QString &path, Tokens tokens) const override
    {
        return !isPlainC(path) && (!path.endsWith(".h") || containsCppSyntax(tokens));
    }

    bool isPassiveBase(const QString &base, const QString &) const override
    {
        return base == "std";
    }

    bool isPackageInitializer(const QString &) const override { return false; }

    QString buildImportPattern(const QString &path) const override
    {
        return "include.*\\b" + QRegularExpression::escape(path.section('/', -1)) + "\\b";
    }

    QSet<QString> findLazyImportNames(const QByteArray &) const override { return {}; }

    bool mayRegisterFunction(const QString &) const override { return false; }

    bool isTestFunction(const QString &path, const QString &testId) const override
    {
        // A private slot is a Qt Test function only in test code.
        return !testId.contains("::") || isTestPath(path) || path.contains("tst_");
    }

    bool isDiscoveredByPath(const QString &path) const override { return isTestPath(path); }

    bool isDirectoryFixture(const QString &) const override { return false; }

    bool isRunnerHook(const QString &) const override { return false; }

    bool isSharedSettingsFile(const QString &) const override { return false; }

    QStringList extractRunnerSettings(const QByteArray &) const override { return {}; }

    bool isGeneratedDirectory(const QDir &directory) const override
    {
        return directory.exists("CMakeCache.txt") && !directory.exists("CMakeLists.txt");
    }

    void visitMutationRoots(const QString &path, std::string_view source,
                            std::span<const FunctionInfo *const> functions,
                            const std::function<void(mutation::Site &)> &visit) const override
    {
        std::vector<Token> tokens = tokenizeSource(path, source);
        std::erase_if(tokens,
                      [](const Token &token) { return token.kind == Token::Kind::Comment; });
        const bool isCpp = hasAmbiguousSuffix(path) ? containsCppSyntax(tokens) : !isPlainC(path);
        for (const FunctionInfo *function : functions) {
            const Tokens body =
                getTokensInSpan({function->header.end, function->definition.end}, tokens, source);
            if (!body.empty() && body.back().hasText("}") && !function->runsAtCompileTime)
                visitFunctionBody(source, body, isCpp, visit);
        }
    }
};

} // namespace

const LanguageRules &getRules()
{
    static const CRules rules;
    return rules;
}

} // namespace faultline::c
