#pragma once

#include "analysis/cfg/Program.h"
#include "languages/Language.h"

#include <QSet>

#include <unordered_map>

namespace faultline {

// An occurrence of an identifier in source code.
struct SymbolReference
{
    enum class Form : std::uint8_t { Bare, Member, Text };

    std::string_view identifier;
    size_t offset = 0;
    int line = 0;
    Form form = Form::Bare;
};

struct IndexedFile
{
    const ProgramFile *source = nullptr;
    const LanguageRules *language = nullptr;
    std::vector<Token> tokens; // without comments
    std::vector<SymbolReference> references;

    const LanguageTraits &getTraits() const { return language->getTraits(); }
    Tokens getTokens(Span span) const;
    std::span<const SymbolReference> getReferences(Span span) const;
    QByteArray getTextAfter(const SymbolReference &reference, qsizetype length) const;
};

// The declarations of and references to each name in a program. Names are matched lexically,
// without type resolution, so results are over-approximate.
class SymbolIndex
{
public:
    template<typename Element>
    struct InFile
    {
        const IndexedFile *file = nullptr;
        const Element *element = nullptr;

        const Element *operator->() const { return element; }
    };

    explicit SymbolIndex(Program program);
    Q_DISABLE_COPY_MOVE(SymbolIndex)

    const std::map<QString, IndexedFile> &getFiles() const { return m_files; }
    const IndexedFile *findFile(const QString &path) const;

    std::span<const InFile<SymbolReference>> findReferences(const QString &name) const;
    QList<InFile<FlowGraph>> findFunctions(const QString &name) const
    {
        return m_functions.value(name);
    }
    QList<InFile<FlowGraph>> findMethods(const QString &className) const
    {
        return m_methods.value(className);
    }
    QList<InFile<Declaration>> findDeclarations(const QString &name) const
    {
        return m_declarations.value(name);
    }
    // Returns the macros that use token pasting (##), and so can produce a name that they do not
    // contain.
    const QList<InFile<Declaration>> &getPastingMacros() const { return m_pastingMacros; }

    QStringList getClassNames() const { return m_bases.keys(); }
    bool isClass(const QString &name) const { return m_bases.contains(name); }
    // Returns `classes` and their transitive base classes.
    QSet<QString> getAncestorClasses(const QStringList &classes) const;
    // Whether `className` has a base class outside the project, whose code may call its methods or
    // read its attributes.
    bool hasExternalBase(const QString &className, const QString &method = {}) const;

private:
    Program m_program;
    std::map<QString, IndexedFile> m_files;
    std::unordered_map<std::string_view, std::vector<InFile<SymbolReference>>> m_references;
    QHash<QString, QList<InFile<FlowGraph>>> m_functions;
    QHash<QString, QList<InFile<FlowGraph>>> m_methods;
    QHash<QString, QList<InFile<Declaration>>> m_declarations;
    QList<InFile<Declaration>> m_pastingMacros;
    QHash<QString, QStringList> m_bases;
};

// Returns the last component of `info.owner`; for an anonymous class, its base type.
QString getClassName(const FunctionInfo &info);

bool isConstructor(const IndexedFile &file, const FunctionInfo &info);

Tokens getDecorators(const IndexedFile &file, const FunctionInfo &function);

} // namespace faultline
