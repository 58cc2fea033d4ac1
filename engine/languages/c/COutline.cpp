#include "languages/c/COutline.h"

#include "languages/c/CLexer.h"

#include <algorithm>

namespace faultline::c {

namespace {

using Kind = Token::Kind;
constexpr size_t noIndex = ~size_t(0);

// Returns the index of the closing brace for each opening brace. Every branch of an #if starts with
// the braces that were open at the #if, and the first branch determines those open after the
// #endif.
std::vector<size_t> matchBraces(Tokens tokens)
{
    struct Conditional
    {
        size_t openBraceAtIf;
        std::optional<size_t> openBraceAfterFirstBranch;
    };
    std::vector<size_t> closingBraces(tokens.size(), noIndex);
    std::vector<size_t> parents(tokens.size(), noIndex);
    std::vector<Conditional> conditionals;
    size_t openIndex = noIndex;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        if (token.hasText("{")) {
            parents[index] = std::exchange(openIndex, index);
        } else if (token.hasText("}") && openIndex != noIndex) {
            closingBraces[openIndex] = index;
            openIndex = parents[openIndex];
        } else if (opensConditional(token)) {
            conditionals.push_back({openIndex, {}});
        } else if (continuesConditional(token) && !conditionals.empty()) {
            conditionals.back().openBraceAfterFirstBranch =
                conditionals.back().openBraceAfterFirstBranch.value_or(openIndex);
            openIndex = conditionals.back().openBraceAtIf;
        } else if (closesConditional(token) && !conditionals.empty()) {
            openIndex = conditionals.back().openBraceAfterFirstBranch.value_or(openIndex);
            conditionals.pop_back();
        }
    }
    return closingBraces;
}

// Returns true if K&R parameter declarations start at `index`, as in `int f(a, b) int a; int b; {`.
bool startsOldStyleParameters(Tokens tokens, size_t index)
{
    if (index < 3 || !tokens[index - 1].hasText(")") || tokens[index - 2].kind != Kind::Identifier)
        return false;
    if (tokens[index].kind != Kind::Keyword && tokens[index].kind != Kind::Identifier)
        return false;
    constexpr size_t maxLookahead = 200;
    bool declaresLastParameter = false;
    for (size_t next = index; next < std::min(tokens.size(), index + maxLookahead); ++next) {
        if (tokens[next].hasText("{"))
            return declaresLastParameter && tokens[next - 1].hasText(";");
        declaresLastParameter |= tokens[next].hasText(tokens[index - 2].text);
    }
    return false;
}

// Estimates the end of a body with a missing brace from the first unindented token after
// `openIndex`.
size_t estimateBodyEnd(Tokens tokens, size_t openIndex, std::string_view source)
{
    for (size_t index = openIndex + 1; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const bool isLabel = index + 1 < tokens.size() && tokens[index + 1].hasText(":");
        if (source[token.text.data() - source.data() - 1] == '\n' &&
            token.kind != Kind::Directive && !isLabel)
            return token.hasText("}") ? index : index - 1;
    }
    return tokens.size() - 1;
}

// Returns the class name in `head`, an empty string for an anonymous class, or std::nullopt if
// `head` is not a class head.
std::optional<QString> findClassName(Tokens head)
{
    head = stripTemplateHead(head);
    const auto tag = std::ranges::find_if(head, [](const Token &token) {
        return isOneOf(token, {"struct", "class", "union", "enum"});
    });
    if (tag == head.end() || tag->hasText("enum"))
        return std::nullopt;
    QString name;
    for (size_t index = tag - head.begin() + 1;
         index < head.size() && !isOneOf(head[index], {":", "<", "final"}); ++index) {
        if (head[index].hasText("="))
            return std::nullopt;
        if (isOneOf(head[index], {"(", "["}))
            index = findClosingBracket(head, index);
        else if (head[index].kind == Kind::Identifier &&
                 (index + 1 == head.size() || !head[index + 1].hasText("(")))
            name = toQString(head[index].text);
    }
    return name;
}

class OutlineParser
{
public:
    OutlineParser(Tokens tokens, std::string_view source)
        : m_tokens(tokens), m_source(source), m_closingBraces(matchBraces(tokens))
    {
    }

    std::vector<OutlineItem> parseItems()
    {
        readScope(0, m_tokens.size(), {}, 0);
        return std::move(m_items);
    }

private:
    Tokens getTokenRange(size_t start, size_t end) const
    {
        return m_tokens.subspan(start, end - start);
    }

    void addItem(OutlineItem item, OutlineItem::Kind kind, Tokens head, Tokens tail = {})
    {
        item.kind = kind;
        item.head = head;
        item.tail = tail;
        if (!head.empty() && !head.front().hasText(";"))
            m_items.push_back(std::move(item));
    }

    void readScope(size_t start, size_t end, OutlineItem enclosing, int depth)
    {
        bool inOldStyleParameters = false;
        int parenthesisDepth = 0;
        for (size_t index = start; index < end; ++index) {
            const Token &token = m_tokens[index];
            const size_t previousStart = start;
            parenthesisDepth =
                std::max(0, parenthesisDepth + int(token.hasText("(")) - int(token.hasText(")")));
            inOldStyleParameters |=
                parenthesisDepth == 0 && depth == 0 && startsOldStyleParameters(m_tokens, index);
            if (token.hasText("{")) {
                if (const size_t last = parenthesisDepth == 0 && depth < maxSyntaxDepth
                                            ? readDefinition(start, index, end, enclosing, depth)
                                            : noIndex;
                    last != noIndex)
                    start = (index = last) + 1;
                else if (m_closingBraces[index] < end)
                    index = m_closingBraces[index];
            } else if (token.hasText("}") || (token.hasText(";") && !inOldStyleParameters)) {
                addItem(enclosing, OutlineItem::Kind::Declaration,
                        getTokenRange(std::exchange(start, index + 1), index + 1));
            } else if (token.hasText(":") && !enclosing.owner.isEmpty() && index > start &&
                       isOneOf(m_tokens[index - 1], {"public", "protected", "private", "slots",
                                                     "Q_SLOTS", "signals", "Q_SIGNALS"})) {
                enclosing.isSlot = index > 1 && m_tokens[index - 2].hasText("private");
                addItem(enclosing, OutlineItem::Kind::Declaration,
                        getTokenRange(std::exchange(start, index + 1), index + 1));
            } else if (token.kind == Kind::Directive && parenthesisDepth == 0 &&
                       !continuesDefinition(start, index)) {
                addItem(enclosing, OutlineItem::Kind::Declaration,
                        getTokenRange(std::exchange(start, index + 1), index));
                addItem(enclosing, OutlineItem::Kind::Directive, getTokenRange(index, index + 1));
            }
            if (start != previousStart) {
                inOldStyleParameters = false;
                parenthesisDepth = 0;
            }
        }
        addItem(enclosing, OutlineItem::Kind::Declaration,
                getTokenRange(std::min(start, end), end));
    }

    // An #endif may appear between a signature and its body, and any directive inside an
    // initializer.
    bool continuesDefinition(size_t start, size_t index) const
    {
        return index > start &&
               ((index + 1 < m_tokens.size() && isOneOf(m_tokens[index + 1], {"{", ",", ":"})) ||
                isOneOf(m_tokens[index - 1], {",", "=", ":"}));
    }

    // Returns the last token index of the definition whose brace is at `openIndex`, or `noIndex` if
    // the brace is part of an expression.
    size_t readDefinition(size_t start, size_t openIndex, size_t end, const OutlineItem &enclosing,
                          int depth)
    {
        const Tokens head = getTokenRange(start, openIndex);
        const size_t closeIndex =
            m_closingBraces[openIndex] < end ? m_closingBraces[openIndex] : noIndex;
        if (const auto signature = parseSignature(head, m_source)) {
            const bool initializesMember =
                containsAnyOf(signature->trailingTokens, {":"}) &&
                (head.back().kind == Kind::Identifier || head.back().hasText(">"));
            return initializesMember ? noIndex
                                     : readFunction(start, openIndex, end, *signature, enclosing);
        }
        OutlineItem innerScope = enclosing;
        const auto enterScope = [&](const QString &name) {
            innerScope.scope += (innerScope.scope.isEmpty() || name.isEmpty() ? "" : "::") + name;
        };
        const auto keyword = std::ranges::find(head, "namespace", &Token::text);
        if (keyword != head.end() || (!head.empty() && head.back().kind == Kind::String)) {
            enterScope(getIdentifiers({keyword, head.end()}).join("::"));
            addItem(enclosing, OutlineItem::Kind::Declaration, {head.begin(), keyword});
            readScope(openIndex + 1, std::min(closeIndex, end), innerScope,
                      keyword == head.end() ? depth : depth + 1);
            return std::min(closeIndex, end);
        }
        const std::optional<QString> name = findClassName(head);
        if (!name || closeIndex == noIndex)
            return noIndex;
        size_t last = closeIndex;
        while (last + 1 < end && !m_tokens[last].hasText(";"))
            last = m_tokens[last + 1].hasText("{") ? std::min(m_closingBraces[last + 1], end - 1)
                                                   : last + 1;
        const Tokens tail = getTokenRange(closeIndex + 1, last + 1);
        OutlineItem classItem = enclosing;
        classItem.name = name->isEmpty() ? getIdentifiers(tail).value(0, enclosing.owner) : *name;
        addItem(classItem, OutlineItem::Kind::Class, head, tail);
        enterScope(classItem.name);
        innerScope.owner = classItem.name.isEmpty() ? "?" : classItem.name;
        innerScope.isSlot = false;
        readScope(openIndex + 1, closeIndex, innerScope, depth + 1);
        return last;
    }

    size_t readFunction(size_t start, size_t openIndex, size_t end, const Signature &signature,
                        OutlineItem item)
    {
        item.signature = signature;
        item.isBalanced = m_closingBraces[openIndex] < end;
        size_t last = item.isBalanced
                          ? m_closingBraces[openIndex]
                          : std::min(estimateBodyEnd(m_tokens, openIndex, m_source), end - 1);
        while (item.isBalanced && last + 2 < end && m_tokens[last + 1].hasText("catch") &&
               m_tokens[last + 2].hasText("(")) {
            const size_t handlerIndex = findClosingBracket(m_tokens, last + 2) + 1;
            if (handlerIndex >= end || m_closingBraces[handlerIndex] >= end)
                break;
            last = m_closingBraces[handlerIndex];
        }
        const size_t bodyIndex = m_tokens[openIndex - 1].hasText("try") ? openIndex - 1 : openIndex;
        addItem(std::move(item), OutlineItem::Kind::Function, getTokenRange(start, bodyIndex),
                getTokenRange(bodyIndex, last + 1));
        return last;
    }

    Tokens m_tokens;
    std::string_view m_source;
    std::vector<size_t> m_closingBraces;
    std::vector<OutlineItem> m_items;
};

} // namespace

std::vector<OutlineItem> parseOutline(Tokens tokens, std::string_view source)
{
    return OutlineParser(tokens, source).parseItems();
}

} // namespace faultline::c
