#include "analysis/symbols/SymbolIndex.h"

#include "core/Files.h"
#include "core/Parallel.h"

#include <algorithm>
#include <cctype>

namespace faultline {

namespace {

bool isIdentifierCharacter(char character)
{
    return std::isalnum(static_cast<unsigned char>(character)) || character == '_' ||
           (character & 0x80) != 0;
}

// A string literal contains references if it is a dotted path, as in a reflective lookup or a type
// annotation. In an interpolated string, identifiers inside braces are references.
void addStringReferences(IndexedFile &file, const Token &token, std::string_view source)
{
    const std::string_view text = token.text;
    const size_t quoteOffset = std::min(text.find_first_of("'\""), text.size());
    const bool isInterpolated = file.language->isInterpolatedString(token);
    const auto isPathCharacter = [](char character) {
        return isIdentifierCharacter(character) ||
               std::string_view(".:#$'\"[]").contains(character);
    };
    if (!isInterpolated && !std::ranges::all_of(text, isPathCharacter))
        return;
    int line = token.line;
    int braceDepth = 0;
    for (size_t offset = quoteOffset; offset < text.size(); ++offset) {
        line += text[offset] == '\n';
        braceDepth += int(text[offset] == '{') - int(text[offset] == '}');
        const size_t start = offset;
        while (offset < text.size() && isIdentifierCharacter(text[offset]))
            ++offset;
        if (offset == start)
            continue;
        const auto form = !isInterpolated          ? SymbolReference::Form::Text
                          : text[start - 1] == '.' ? SymbolReference::Form::Member
                                                   : SymbolReference::Form::Bare;
        if (!isInterpolated || braceDepth != 0)
            file.references.push_back({text.substr(start, offset - start),
                                       size_t(text.data() - source.data()) + start, line, form});
        --offset;
    }
}

void addReferences(IndexedFile &file, Tokens tokens, std::string_view source, int line = 0)
{
    for (const Token &token : tokens) {
        const bool isMember =
            &token != tokens.data() && file.language->isMemberAccessOperator((&token)[-1]);
        // In a preprocessor directive, even a keyword may be a macro name.
        if (token.kind == Token::Kind::Identifier ||
            (token.kind == Token::Kind::Keyword && line > 0))
            file.references.push_back(
                {token.text, size_t(token.text.data() - source.data()),
                 line > 0 ? line : token.line,
                 isMember ? SymbolReference::Form::Member : SymbolReference::Form::Bare});
        else if (token.kind == Token::Kind::String && line == 0)
            addStringReferences(file, token, source);
        else if (token.kind == Token::Kind::Directive && line == 0)
            addReferences(file, file.language->splitDirective(token), source, token.line);
    }
}

} // namespace

Tokens IndexedFile::getTokens(Span span) const
{
    return faultline::getTokensInSpan(span, tokens, toStringView(source->source));
}

std::span<const SymbolReference> IndexedFile::getReferences(Span span) const
{
    const auto first =
        std::ranges::lower_bound(references, span.start, {}, &SymbolReference::offset);
    return {first, std::ranges::lower_bound(first, references.end(), span.end, {},
                                            &SymbolReference::offset)};
}

QByteArray IndexedFile::getTextAfter(const SymbolReference &reference, qsizetype length) const
{
    return source->source.mid(qsizetype(reference.offset) + std::ssize(reference.identifier),
                              length);
}

SymbolIndex::SymbolIndex(Program program) : m_program(std::move(program))
{
    std::vector<IndexedFile *> files;
    for (const auto &[path, source] : m_program)
        files.push_back(&(m_files[path] = {source.get(), findLanguage(path)}));
    runInParallel(files.size(), [&](size_t index) {
        IndexedFile &file = *files[index];
        file.tokens =
            file.language->tokenizeSource(file.source->path, toStringView(file.source->source));
        std::erase_if(file.tokens,
                      [](const Token &token) { return token.kind == Token::Kind::Comment; });
        addReferences(file, file.tokens, toStringView(file.source->source));
    });
    for (const IndexedFile *file : files) {
        for (const SymbolReference &reference : file->references)
            m_references[reference.identifier].push_back({file, &reference});
        for (const FlowGraph &graph : file->source->functions) {
            m_functions[graph.info.simpleName].append({file, &graph});
            if (!graph.info.owner.isEmpty())
                m_methods[getClassName(graph.info)].append({file, &graph});
        }
        for (const Declaration &declaration : file->source->declarations) {
            for (const QString &name :
                 declaration.hash == 0 || declaration.kind == Declaration::Kind::Documentation
                     ? QStringList()
                     : declaration.names)
                m_declarations[name].append({file, &declaration});
            if (declaration.kind == Declaration::Kind::Class)
                m_bases[declaration.names.first()] << declaration.bases;
            if (declaration.kind == Declaration::Kind::Macro &&
                file->getTokens(declaration.span).front().text.contains("##"))
                m_pastingMacros.append({file, &declaration});
        }
    }
}

const IndexedFile *SymbolIndex::findFile(const QString &path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? nullptr : &found->second;
}

std::span<const SymbolIndex::InFile<SymbolReference>>
SymbolIndex::findReferences(const QString &name) const
{
    const auto found = m_references.find(name.toStdString());
    return found == m_references.end() ? std::span<const InFile<SymbolReference>>() : found->second;
}

QSet<QString> SymbolIndex::getAncestorClasses(const QStringList &classes) const
{
    QSet<QString> ancestors;
    for (QStringList pending = classes; !pending.isEmpty();) {
        if (const QString name = pending.takeLast(); !ancestors.contains(name)) {
            ancestors << name;
            pending << m_bases.value(name);
        }
    }
    return ancestors;
}

bool SymbolIndex::hasExternalBase(const QString &className, const QString &method) const
{
    return std::ranges::any_of(getAncestorClasses({className}), [&](const QString &name) {
        return name != className && !isClass(name) &&
               std::ranges::none_of(getLanguages(), [&](const LanguageRules *language) {
                   return language->isPassiveBase(name, method);
               });
    });
}

QString getClassName(const FunctionInfo &info)
{
    return info.owner.mid(std::max({info.owner.lastIndexOf('.'), info.owner.lastIndexOf(':'),
                                    info.owner.lastIndexOf(' ')}) +
                          1);
}

bool isConstructor(const IndexedFile &file, const FunctionInfo &info)
{
    const QString &name = info.simpleName;
    return !info.owner.isEmpty() &&
           (name == getClassName(info) || file.language->isConstructorName(name));
}

Tokens getDecorators(const IndexedFile &file, const FunctionInfo &function)
{
    return file.language->findDecorators(file.getTokens(function.header));
}

} // namespace faultline
