#include "languages/common/SyntaxTree.h"

#include <utility>

namespace faultline {

namespace {

TSTree *parseText(const TSLanguage *language, std::string_view text)
{
    thread_local const std::unique_ptr<TSParser, void (*)(TSParser *)> parser(ts_parser_new(),
                                                                              ts_parser_delete);
    if (ts_parser_language(parser.get()) != language)
        ts_parser_set_language(parser.get(), language);
    return ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size());
}

} // namespace

std::vector<Node> Node::getChildren() const
{
    std::vector<Node> result;
    bool isRoot = true;
    walkSubtree([&](Node node) {
        if (!isRoot && node.isNamed() && !node.getType().ends_with("comment") &&
            node.getType() != "line_continuation")
            result.push_back(node);
        return std::exchange(isRoot, false);
    });
    return result;
}

std::vector<Node> Node::getChildrenOfType(std::string_view prefix) const
{
    std::vector<Node> result = getChildren();
    std::erase_if(result, [&](Node child) { return !child.getType().starts_with(prefix); });
    return result;
}

int Node::findErrorLine() const
{
    int errorLine = 0;
    walkSubtree([&](Node node) {
        if (errorLine == 0 && (node.getType() == "ERROR" || ts_node_is_missing(node.m_node)))
            errorLine = node.getFirstLine();
        return errorLine == 0 && node.hasError();
    });
    return errorLine == 0 ? getFirstLine() : errorLine;
}

SyntaxTree::SyntaxTree(const TSLanguage *language, std::string_view text)
    : m_tree(parseText(language, text), ts_tree_delete)
{
}

} // namespace faultline
