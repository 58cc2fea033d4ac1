#pragma once

#include "languages/common/MutationDialect.h"

#include <QDir>
#include <QSet>

namespace faultline {

// A user-selectable language. C and C++ are two variants that share one LanguageRules.
struct LanguageVariant
{
    QString name;
    QStringList suffixes;
};

struct LanguageTraits
{
    // A bool without a default constructor, so that omitting a trait is a compile error.
    class Flag
    {
    public:
        Flag(bool value) : m_value(value) {}
        operator bool() const { return m_value; }

    private:
        bool m_value;
    };

    // A file is loaded on demand, and loading executes its declarations and function headers.
    Flag executesDeclarations;
    // A top-level name belongs to its module, and a method call needs an explicit receiver.
    Flag hasModuleScope;
    // Variables have declared types, and overloads can be distinguished by argument count.
    Flag hasStaticTypes;
    // Methods are in another namespace than fields and types, and a function header contains no
    // call. Every function and variable is a member of a class.
    Flag hasMethodNamespace;
    // Files are included as text, and functions have prototypes.
    Flag hasPreprocessor;
    // Static initializers run at process start, whether or not their file is used. The code can be
    // traced for slicing.
    Flag compilesToNativeCode;
};

// Identifiers through which code can use a symbol without referencing its name.
struct ReflectionApi
{
    QStringList memberReaders;
    // These take a name as the argument at `nameArgumentIndex`.
    QStringList namedLookups;
    size_t nameArgumentIndex = 0;
    QStringList currentModuleReaders;
    QStringList documentationReaders;
    QStringList classFinders;
    // The variable that lists the public names of a module.
    QString exportList;
    // Methods of a base class, and of a metaclass, that run when a subclass is defined.
    QStringList subclassHooks;
    QStringList metaclassHooks;
};

// The interface between language-neutral code and a language. No member has a default
// implementation. All `source` arguments are normalized: no byte-order mark, and \n line endings.
class LanguageRules
{
public:
    LanguageRules() = default;
    virtual ~LanguageRules() = default;
    Q_DISABLE_COPY_MOVE(LanguageRules)

    virtual std::vector<LanguageVariant> getVariants() const = 0;
    virtual const LanguageTraits &getTraits() const = 0;
    virtual const ReflectionApi &getReflectionApi() const = 0;

    // Syntax. The result of tokenizeSource includes comments.
    virtual std::vector<Token> tokenizeSource(const QString &path,
                                              std::string_view source) const = 0;
    virtual FileTree parseSource(const QString &path, std::string_view source) const = 0;
    // Returns the tokens of a preprocessor directive, or none if it only includes a file.
    virtual std::vector<Token> splitDirective(const Token &directive) const = 0;
    virtual bool isInterpolatedString(const Token &literal) const = 0;
    // Returns the prefix of a function's `header` that is evaluated when the function is defined.
    virtual Tokens findDecorators(Tokens header) const = 0;

    // Name resolution.
    virtual bool isMemberAccessOperator(const Token &token) const = 0;
    // Returns true if the class name at `tokens[index]` cannot lead to a constructor call.
    virtual bool isTypeOnlyReference(Tokens tokens, size_t index) const = 0;
    // Returns true if `name` is certainly a class, and not a type parameter or an alias.
    virtual bool isConcreteTypeName(const QString &name) const = 0;
    // Returns true if `name` is reserved for a constructor in every class.
    virtual bool isConstructorName(const QString &name) const = 0;
    // Returns true if `body` calls another constructor of its class without naming the class.
    virtual bool delegatesToConstructor(Tokens body) const = 0;
    // Returns true if operators, references and destructors can hide calls in the file.
    virtual bool hasImplicitCalls(const QString &path, Tokens tokens) const = 0;
    // Returns true if the standard library's class `base` never calls `method` of a subclass. An
    // empty `method` stands for every member.
    virtual bool isPassiveBase(const QString &base, const QString &method) const = 0;

    // Loading.
    // Returns true if `path` is the module of its directory.
    virtual bool isPackageInitializer(const QString &path) const = 0;
    // Returns a regular expression that matches source code which imports or includes `path`.
    virtual QString buildImportPattern(const QString &path) const = 0;
    // Returns the identifiers in those imports of `source` that loading it may not execute.
    virtual QSet<QString> findLazyImportNames(const QByteArray &source) const = 0;
    // Returns true if `decorator`, starting at its @, may store the decorated function.
    virtual bool mayRegisterFunction(const QString &decorator) const = 0;

    // Test discovery.
    virtual bool isTestFunction(const QString &path, const QString &testId) const = 0;
    // Returns true if the build or the test runner discovers a new file at `path` by its name.
    virtual bool isDiscoveredByPath(const QString &path) const = 0;
    // Returns true if the definitions in `path` apply to every test under its directory.
    virtual bool isDirectoryFixture(const QString &path) const = 0;
    // Returns true if the test runner calls a function because it is named `name`.
    virtual bool isRunnerHook(const QString &name) const = 0;

    // Project files.
    // Returns true if `path` has settings of both the test runner and unrelated tools.
    virtual bool isSharedSettingsFile(const QString &path) const = 0;
    // Returns the lines of the shared settings file `content` that the test runner reads.
    virtual QStringList extractRunnerSettings(const QByteArray &content) const = 0;
    // Returns true if `directory` is a cache or the build output of the language's tools.
    virtual bool isGeneratedDirectory(const QDir &directory) const = 0;

    // Mutation. Calls `visit` with the root of each syntax tree that covers any of `functions`.
    virtual void visitMutationRoots(const QString &path, std::string_view source,
                                    std::span<const FunctionInfo *const> functions,
                                    const std::function<void(mutation::Site &)> &visit) const = 0;
};

} // namespace faultline
