#include "languages/java/JavaRules.h"

#include "languages/java/JavaAdapter.h"
#include "languages/java/JavaGrammar.h"
#include "languages/java/JavaMutation.h"

#include <QRegularExpression>

namespace faultline::java {

namespace {

class JavaRules final : public LanguageRules
{
public:
    std::vector<LanguageVariant> getVariants() const override { return {{"Java", {".java"}}}; }

    const LanguageTraits &getTraits() const override
    {
        static const LanguageTraits traits{.executesDeclarations = false,
                                           .hasModuleScope = false,
                                           .hasStaticTypes = true,
                                           .hasMethodNamespace = true,
                                           .hasPreprocessor = false,
                                           .compilesToNativeCode = false};
        return traits;
    }

    const ReflectionApi &getReflectionApi() const override
    {
        static const ReflectionApi api{
            .memberReaders = {"getMethods", "getDeclaredMethods", "getMethod", "getDeclaredMethod",
                              "getFields", "getDeclaredFields", "getField", "getDeclaredField",
                              "getConstructors", "getDeclaredConstructors", "getClasses",
                              "getDeclaredClasses", "getBeanInfo", "getRecordComponents"},
            .namedLookups = {"getMethod", "getDeclaredMethod", "getField", "getDeclaredField",
                             "forName"},
            .nameArgumentIndex = 0,
            .classFinders = {"forName", "loadClass", "ServiceLoader", "getSubTypesOf"}};
        return api;
    }

    std::vector<Token> tokenizeSource(const QString &, std::string_view source) const override
    {
        return java::tokenizeSource(source);
    }

    FileTree parseSource(const QString &, std::string_view source) const override
    {
        return java::parseSource(source);
    }

    std::vector<Token> splitDirective(const Token &) const override { return {}; }

    bool isInterpolatedString(const Token &) const override { return false; }

    Tokens findDecorators(Tokens) const override { return {}; }

    bool isMemberAccessOperator(const Token &token) const override
    {
        return isOneOf(token, {".", "->", "::"});
    }

    bool isTypeOnlyReference(Tokens, size_t) const override { return false; }

    bool isConcreteTypeName(const QString &name) const override
    {
        // By convention, type parameters have one or two characters.
        return name.size() > 2 && name[0].isUpper();
    }

    bool isConstructorName(const QString &) const override { return false; }

    bool delegatesToConstructor(Tokens body) const override
    {
        return body.size() > 2 && body[1].hasText("this") && body[2].hasText("(");
    }

    bool hasImplicitCalls(const QString &, Tokens) const override { return true; }

    bool isPassiveBase(const QString &base, const QString &method) const override
    {
        static const QSet<QString> passiveBases{"Object", "Serializable", "Cloneable"};
        static const QHash<QString, QString> singleMethodInterfaces{
            {"Comparable", "compareTo"}, {"AutoCloseable", "close"}, {"Closeable", "close"}};
        return passiveBases.contains(base) ||
               (!method.isEmpty() && singleMethodInterfaces.value(base, method) != method);
    }

    bool isPackageInitializer(const QString &) const override { return false; }

    QString buildImportPattern(const QString &path) const override
    {
        return R"(\bimport\b.*\b)" + QRegularExpression::escape(QFileInfo(path).baseName()) + "\\b";
    }

    QSet<QString> findLazyImportNames(const QByteArray &) const override { return {}; }

    bool mayRegisterFunction(const QString &) const override { return false; }

    bool isTestFunction(const QString &, const QString &) const override { return true; }

    bool isDiscoveredByPath(const QString &) const override { return true; }

    bool isDirectoryFixture(const QString &) const override { return false; }

    bool isRunnerHook(const QString &) const override { return false; }

    bool isSharedSettingsFile(const QString &) const override { return false; }

    QStringList extractRunnerSettings(const QByteArray &) const override { return {}; }

    bool isGeneratedDirectory(const QDir &directory) const override
    {
        const QString name = directory.dirName();
        return name == ".gradle" || (name == "target" && directory.exists("../pom.xml")) ||
               (name == "build" &&
                (directory.exists("../build.gradle") || directory.exists("../build.gradle.kts")));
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
    static const JavaRules rules;
    return rules;
}

} // namespace faultline::java
