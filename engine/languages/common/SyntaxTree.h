#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <tree_sitter/api.h>

namespace faultline {

// A tree-sitter node, valid for the lifetime of its SyntaxTree.
class Node
{
public:
    explicit Node(TSNode node) : m_node(node) {}

    explicit operator bool() const { return !ts_node_is_null(m_node); }
    std::string_view getType() const { return ts_node_type(m_node); }
    size_t getStartOffset() const { return ts_node_start_byte(m_node); }
    size_t getEndOffset() const { return ts_node_end_byte(m_node); }
    int getFirstLine() const { return int(ts_node_start_point(m_node).row) + 1; }
    int getLastLine() const { return int(ts_node_end_point(m_node).row) + 1; }
    bool isNamed() const { return ts_node_is_named(m_node); }
    bool isLeaf() const { return ts_node_child_count(m_node) == 0; }
    bool hasError() const { return ts_node_has_error(m_node); }

    Node getField(std::string_view name) const
    {
        return Node(ts_node_child_by_field_name(m_node, name.data(), name.size()));
    }

    // Returns the named children, excluding comments.
    std::vector<Node> getChildren() const;
    std::vector<Node> getChildrenOfType(std::string_view prefix) const;

    // Returns the line of the first syntax error in this subtree.
    int findErrorLine() const;

    // Traverses this subtree in pre-order. Skips the children of a node if `visit` returns false.
    template<typename Visitor>
    void walkSubtree(Visitor visit) const
    {
        TSTreeCursor cursor = ts_tree_cursor_new(m_node);
        const std::unique_ptr<TSTreeCursor, void (*)(TSTreeCursor *)> guard(&cursor,
                                                                            ts_tree_cursor_delete);
        while (true) {
            if (visit(Node(ts_tree_cursor_current_node(&cursor))) &&
                ts_tree_cursor_goto_first_child(&cursor))
                continue;
            while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
                if (!ts_tree_cursor_goto_parent(&cursor))
                    return;
            }
        }
    }

private:
    TSNode m_node;
};

class SyntaxTree
{
public:
    SyntaxTree(const TSLanguage *language, std::string_view text);

    Node getRoot() const { return Node(ts_tree_root_node(m_tree.get())); }

private:
    std::unique_ptr<TSTree, void (*)(TSTree *)> m_tree;
};

} // namespace faultline
