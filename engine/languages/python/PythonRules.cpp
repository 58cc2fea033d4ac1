#include "languages/python/PythonRules.h"

#include "languages/common/TestPaths.h"
#include "languages/python/PythonAdapter.h"
#include "languages/python/PythonDecorators.h"
#include "languages/python/PythonGrammar.h"
#include "languages/python/PythonMutation.h"

#include <QRegularExpression>

namespace faultline::python {

namespace {

// Assumes pytest's default `python_files` setting.
bool isCollectedByPytest(const QString &path)
{
    static const QRegularExpression pattern(R"((^|/)(test_[^/]*|conftest\.py)$|_test\.py$)");
    return path.contains(pattern);
}

class PythonRules final : public LanguageRules
{
public:
    std::vector<LanguageVariant> getVariants() const override { return {{"Python", {".py"}}}; }

    const LanguageTraits &getTraits() const override
    {
        static const LanguageTraits traits{.executesDeclarations = true,
                                           .hasModuleScope = true,
                                           .hasStaticTypes = false,
                                           .hasMethodNamespace = false,
                                           .hasPreprocessor = false,
                                           .compilesToNativeCode = false};
        return traits;
    }

    const ReflectionApi &getReflectionApi() const override
    {
        static const ReflectionApi api{
            .memberReaders = {"getattr", "hasattr", "dir", "vars", "globals", "__dict__",
                              "getmembers", "signature", "getfullargspec", "get_type_hints",
                              "__annotations__", "__defaults__", "eval", "exec"},
            .namedLookups = {"getattr", "hasattr"},
            .nameArgumentIndex = 1,
            .currentModuleReaders = {"globals", "eval", "exec", "modules"},
            .documentationReaders = {"__doc__", "getdoc", "pydoc", "doctest"},
            .classFinders = {"__subclasses__", "import_module", "iter_modules", "walk_packages"},
            .exportList = "__all__",
            .subclassHooks = {"__init_subclass__"},
            .metaclassHooks = {"__new__", "__init__"}};
        return api;
    }

    std::vector<Token> tokenizeSource(const QString &, std::string_view source) const override
    {
        return python::tokenizeSource(source);
    }

    FileTree parseSource(const QString &, std::string_view source) const override
    {
        return python::parseSource(source);
    }

    std::vector<Token> splitDirective(const Token &) const override { return {}; }

    bool isInterpolatedString(const Token &literal) const override
    {
        const std::string_view prefix = literal.text.substr(0, literal.text.find_first_of("'\""));
        return prefix.find_first_of("fFtT") != std::string_view::npos;
    }

    Tokens findDecorators(Tokens header) const override
    {
        return {header.begin(), std::ranges::find_if(header, [](const Token &token) {
                    return isOneOf(token, {"def", "async"});
                })};
    }

    bool isMemberAccessOperator(const Token &token) const override { return token.hasText("."); }

    bool isTypeOnlyReference(Tokens tokens, size_t index) const override
    {
        // Annotations, type checks, exception handlers and attribute accesses construct nothing.
        size_t start = index;
        while (start >= 2 && tokens[start - 1].hasText("."))
            start -= 2;
        if ((index + 1 < tokens.size() && isOneOf(tokens[index + 1], {".", "|"})) ||
            (start > 0 && (isOneOf(tokens[start - 1], {"->", "|"}) ||
                           (tokens[start - 1].hasText(":") && start > 1 &&
                            tokens[start - 2].kind == Token::Kind::Identifier))))
            return true;
        for (size_t previous = start;
             previous-- > 0 && tokens[previous].line == tokens[index].line;) {
            if (isOneOf(tokens[previous], {"isinstance", "issubclass", "except", "cast", "TypeVar",
                                           "def", "raises"}) ||
                (tokens[previous].hasText("[") && previous > 0 &&
                 tokens[previous - 1].kind == Token::Kind::Identifier))
                return true;
        }
        return false;
    }

    bool isConcreteTypeName(const QString &) const override { return false; }

    bool isConstructorName(const QString &name) const override
    {
        return name == "__init__" || name == "__new__" || name == "__post_init__";
    }

    bool delegatesToConstructor(Tokens) const override { return false; }

    bool hasImplicitCalls(const QString &, Tokens) const override { return true; }

    bool isPassiveBase(const QString &base, const QString &) const override
    {
        return base == "object" || base == "Generic" || base == "Protocol" || base == "ABC";
    }

    bool isPackageInitializer(const QString &path) const override
    {
        return path.section('/', -1) == "__init__.py";
    }

    QString buildImportPattern(const QString &path) const override
    {
        const QString moduleName =
            isPackageInitializer(path) ? path.section('/', -2, -2) : QFileInfo(path).baseName();
        return R"(\b(import|from)\b.*\b)" + QRegularExpression::escape(moduleName) + "\\b";
    }

    QSet<QString> findLazyImportNames(const QByteArray &source) const override
    {
        static const QRegularExpression indentedImport(R"(^[ \t]+(from|import)\s.*)",
                                                       QRegularExpression::MultilineOption);
        static const QRegularExpression nonIdentifier(R"(\W+)");
        QSet<QString> names;
        for (const QRegularExpressionMatch &match :
             indentedImport.globalMatch(QString::fromUtf8(source))) {
            for (const QString &name : match.captured().split(nonIdentifier))
                names << name;
        }
        return names;
    }

    bool mayRegisterFunction(const QString &decorator) const override
    {
        return mayRegisterTarget(decorator);
    }

    bool isTestFunction(const QString &path, const QString &) const override
    {
        return isCollectedByPytest(path);
    }

    bool isDiscoveredByPath(const QString &path) const override
    {
        return isTestPath(path) && isCollectedByPytest(path);
    }

    bool isDirectoryFixture(const QString &path) const override
    {
        return path.section('/', -1) == "conftest.py";
    }

    bool isRunnerHook(const QString &name) const override { return name.startsWith("pytest_"); }

    bool isSharedSettingsFile(const QString &path) const override
    {
        return path == "pyproject.toml" || path == "setup.cfg" || path == "tox.ini";
    }

    QStringList extractRunnerSettings(const QByteArray &content) const override
    {
        static const QRegularExpression sectionHeader(R"(^\s*\[+[^\[\],=]+\]+\s*(#.*)?$)");
        QStringList lines;
        bool inRunnerSection = true;
        for (const QString &line : QString::fromUtf8(content).split('\n')) {
            if (line.contains(sectionHeader) && !line.front().isSpace())
                inRunnerSection = line.contains("pytest") || line.trimmed() == "[tool]";
            if (inRunnerSection && !line.trimmed().isEmpty() && !line.trimmed().startsWith('#'))
                lines << line;
        }
        return lines;
    }

    bool isGeneratedDirectory(const QDir &directory) const override
    {
        static const QStringList caches{"__pycache__", ".pytest_cache", ".mypy_cache",
                                        ".ruff_cache", ".hypothesis",   ".tox",
                                        ".nox"};
        return caches.contains(directory.dirName()) || directory.exists("pyvenv.cfg");
    }

    void visitMutationRoots(const QString &, std::string_view source,
                            std::span<const FunctionInfo *const>,
                            const std::function<void(mutation::Site &)> &visit) const override
    {
        const ParsedFile file(getGrammar(), source);
        mutation::Site root{getMutationDialect(),
                            source,
                            [&](Node node) { return file.getTokens(node); },
                            {file.getRoot()}};
        visit(root);
    }
};

} // namespace

const LanguageRules &getRules()
{
    static const PythonRules rules;
    return rules;
}

} // namespace faultline::python
