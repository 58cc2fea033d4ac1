#include "languages/c/CSignature.h"

#include "languages/c/CLexer.h"

#include <algorithm>

namespace faultline::c {

namespace {

using Kind = Token::Kind;
constexpr size_t noIndex = ~size_t(0);

// Returns the index of the > that closes the < at `openIndex`, or `tokens.size()` if it is
// unmatched.
size_t findClosingAngleBracket(Tokens tokens, size_t openIndex)
{
    int depth = 0;
    for (size_t index = openIndex; index < tokens.size(); ++index) {
        if (isOneOf(tokens[index], {"(", "{"}))
            index = findClosingBracket(tokens, index);
        else if (tokens[index].hasText("<"))
            ++depth;
        else if (isOneOf(tokens[index], {">", ">>"}) &&
                 (depth -= int(tokens[index].text.size())) <= 0)
            return index;
    }
    return tokens.size();
}

QString getText(Tokens tokens, std::string_view source)
{
    return tokens.empty() ? QString() : toQString(createStatement(tokens, source).text);
}

// Joins `tokens` with normalized whitespace.
QString formatTokens(Tokens tokens)
{
    QString text;
    bool followsNonPunctuation = false;
    for (const Token &token : tokens) {
        const bool isNonPunctuation = token.kind != Kind::Punctuation;
        text += (std::exchange(followsNonPunctuation, isNonPunctuation) && isNonPunctuation) ||
                        text.endsWith(',')
                    ? " "
                    : "";
        text += toQString(token.text);
    }
    return text;
}

// Scans a header from left to right for the last identifier that is followed by parentheses.
class HeaderReader
{
public:
    explicit HeaderReader(Tokens header) : m_header(header) {}

    bool readHeader()
    {
        for (size_t index = 0; index < m_header.size(); ++index) {
            const Token &token = m_header[index];
            const bool endsDeclarator =
                isOneOf(token, {":", "->", "noexcept", "throw", "requires", "try"});
            if (openIndex != noIndex && (endsDeclarator || m_header.back().hasText(";")))
                break;
            if (isOneOf(token, {"=", "typedef", ":", "namespace"}))
                return false;
            if (token.hasText("operator") && token.kind == Kind::Keyword)
                return readOperator(index);
            if (token.hasText("[") || token.hasText("{"))
                index = findClosingBracket(m_header, index);
            else if (token.kind == Kind::Identifier)
                index = readName(index);
            else if (token.hasText("("))
                index = readParentheses(index);
        }
        return openIndex != noIndex && closeIndex < m_header.size();
    }

    QStringList qualifier;
    Tokens name;
    size_t openIndex = noIndex;
    size_t closeIndex = 0;

private:
    bool readOperator(size_t index)
    {
        qualifier =
            index > 0 && m_header[index - 1].hasText("::") ? m_qualifierParts : QStringList();
        openIndex = std::min(index + 2, m_header.size());
        while (openIndex < m_header.size() && !m_header[openIndex].hasText("("))
            ++openIndex;
        name = m_header.subspan(index, openIndex - index);
        closeIndex =
            openIndex < m_header.size() ? findClosingBracket(m_header, openIndex) : openIndex;
        return closeIndex < m_header.size();
    }

    // Returns the index of the last consumed token.
    size_t readName(size_t index)
    {
        const size_t first = index > 0 && m_header[index - 1].hasText("~") ? index - 1 : index;
        if (first == 0 || !m_header[first - 1].hasText("::"))
            m_qualifierParts.clear();
        const size_t last = index + 1 < m_header.size() && m_header[index + 1].hasText("<")
                                ? findClosingAngleBracket(m_header, index + 1)
                                : index;
        const size_t next = last + 1;
        const bool isAttribute =
            isOneOf(m_header[index], {"__attribute__", "__declspec", "_Alignas"});
        const bool isTrailingMacro =
            openIndex != noIndex && isUpperCase(m_header[index]) && !isUpperCase(name.back());
        if (next >= m_header.size() || !m_header[next].hasText("(")) {
            m_qualifierParts << toQString(m_header[index].text);
            return last;
        }
        const size_t end = findClosingBracket(m_header, next);
        if (isAttribute || isTrailingMacro)
            return end;
        // In `size_t (*f(int))(void)` the name is inside the first parentheses.
        if (end + 1 < m_header.size() && m_header[end + 1].hasText("("))
            return last;
        qualifier = m_qualifierParts;
        name = m_header.subspan(first, index + 1 - first);
        openIndex = next;
        return closeIndex = end;
    }

    size_t readParentheses(size_t index)
    {
        const size_t end = findClosingBracket(m_header, index);
        if (end + 1 >= m_header.size() || !m_header[end + 1].hasText("(") || openIndex != noIndex)
            return end;
        if (end != index + 2)
            return index;
        name = m_header.subspan(index + 1, 1); // as in `int (f)(void)`
        openIndex = end + 1;
        return closeIndex = findClosingBracket(m_header, openIndex);
    }

    Tokens m_header;
    QStringList m_qualifierParts;
};

QString buildTestId(const Signature &signature, std::string_view source)
{
    const QString macro = signature.name.section('(', 0, 0);
    const std::vector<Tokens> arguments = splitAtCommas(signature.parameters, false);
    static const QStringList googleTestMacros{"TEST",       "TEST_F",       "TEST_P",
                                              "TYPED_TEST", "TYPED_TEST_P", "GTEST_TEST"};
    if (googleTestMacros.contains(macro) && arguments.size() == 2)
        return getText(arguments[0], source) + '.' + getText(arguments[1], source);
    const auto title = std::ranges::find(signature.parameters, Kind::String, &Token::kind);
    if ((!macro.contains("TEST_CASE") && !macro.startsWith("SCENARIO")) ||
        title == signature.parameters.end())
        return {};
    return (macro.startsWith("SCENARIO") ? "Scenario: " : "") +
           toQString(title->text)
               .mid(1)
               .chopped(title->text.size() > 1 ? 1 : 0)
               .replace("\\\"", "\"");
}

// Does not set `minArgumentCount`, because a definition does not repeat default arguments.
void setParameterInfo(FunctionInfo &info, Tokens parameters)
{
    QStringList types;
    for (Tokens parameter : splitAtCommas(parameters, true)) {
        const auto equals = std::ranges::find(parameter, "=", &Token::text);
        parameter = {parameter.begin(), equals};
        const bool isNamed = parameter.size() > 1 && parameter.back().kind == Kind::Identifier &&
                             !isOneOf(parameter.end()[-2], {"::", "const", "struct"});
        types << formatTokens(parameter.first(parameter.size() - (isNamed ? 1 : 0)));
    }
    info.parameters = types.join(", ");
    if (!containsAnyOf(parameters, {"..."}))
        info.maxArgumentCount = int(types.size());
}

} // namespace

Tokens stripTemplateHead(Tokens tokens)
{
    while (tokens.size() > 1 && tokens[0].hasText("template") && tokens[1].hasText("<"))
        tokens = tokens.subspan(std::min(findClosingAngleBracket(tokens, 1) + 1, tokens.size()));
    return tokens;
}

std::optional<Signature> parseSignature(Tokens header, std::string_view source)
{
    header = stripTemplateHead(header);
    HeaderReader reader(header);
    if (header.empty() || !reader.readHeader())
        return std::nullopt;
    const Tokens trailingTokens = header.subspan(reader.closeIndex + 1);
    const bool followsTag = reader.name.data() != header.data() &&
                            isOneOf(reader.name.data()[-1], {"struct", "union", "enum", "class"});
    if (followsTag ||
        (!header.back().hasText(";") &&
         containsAnyOf(trailingTokens, {"struct", "union", "enum", "class", "namespace"})))
        return std::nullopt;
    Signature signature{
        formatTokens(reader.name), reader.qualifier.join("::"),
        header.subspan(reader.openIndex + 1, reader.closeIndex - reader.openIndex - 1),
        trailingTokens};
    // A macro such as TEST(suite, name) defines many functions, which its arguments distinguish.
    const bool startsDefinition =
        reader.name.data() == header.data() || reader.name.data()[-1].hasText(")");
    signature.isMacro = startsDefinition && isUpperCase(reader.name[0]) &&
                        reader.name[0].text.size() > 2 && !containsAnyOf(trailingTokens, {":"});
    if (signature.isMacro)
        signature.name += '(' + getText(signature.parameters, source) + ')';
    return signature;
}

void classifyInvocation(FunctionInfo &info, const Signature &signature, Tokens header,
                        std::string_view source)
{
    using Invocation = FunctionInfo::Invocation;
    static const QStringList setUpNames{"SetUp",          "TearDown",          "SetUpTestSuite",
                                        "SetUpTestCase",  "TearDownTestSuite", "TearDownTestCase",
                                        "init",           "cleanup",           "initTestCase",
                                        "cleanupTestCase"};
    // The standard library and test frameworks find these by argument-dependent lookup.
    static const QStringList customizationPoints{
        "begin", "end", "swap", "get", "PrintTo", "to_json", "from_json", "qHash", "hash_value"};
    info.simpleName = signature.name;
    const QString className = info.owner.section("::", -1);
    const bool isConstructorOrDestructor =
        !className.isEmpty() && (signature.name == className || signature.name.startsWith('~'));
    if (signature.isMacro) {
        info.testId = buildTestId(signature, source);
        info.invocation = info.testId.isEmpty() ? Invocation::Registered : Invocation::ByName;
    } else if (containsAnyOf(header, {"constructor", "destructor", "section", "__constructor__"}) &&
               containsAnyOf(header, {"__attribute__", "gnu"})) {
        info.invocation = Invocation::Registered;
    } else if (isConstructorOrDestructor || signature.name.startsWith("operator") ||
               customizationPoints.contains(signature.name) ||
               containsAnyOf(header, {"virtual", "override", "final"}) ||
               (header.size() > 2 && header[1].hasText("<") && header[2].hasText(">"))) {
        info.invocation = Invocation::Implicit;
    }
    info.role =
        !info.testId.isEmpty() ? FunctionInfo::Role::Test
        : !className.isEmpty() && (isConstructorOrDestructor || setUpNames.contains(signature.name))
            ? FunctionInfo::Role::SetUp
            : FunctionInfo::Role::Plain;
    info.runsAtCompileTime = containsAnyOf(header, {"constexpr", "consteval"}) ||
                             std::ranges::any_of(header, [](const Token &token) {
                                 return token.text.contains("CONSTEXPR");
                             });
    if (!signature.isMacro)
        setParameterInfo(info, signature.parameters);
    if (!signature.trailingTokens.empty() && signature.trailingTokens.front().hasText("const"))
        info.parameters += info.parameters.isEmpty() ? "const" : "; const";
}

} // namespace faultline::c
