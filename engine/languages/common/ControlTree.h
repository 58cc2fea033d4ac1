#pragma once

// The language-neutral AST: the output of every language adapter and the only input of the graph
// builder.

#include "languages/common/Declaration.h"

#include <limits>
#include <string>
#include <vector>

namespace faultline {

// A simple statement, or a condition.
struct Statement
{
    std::string text; // single line, without comments
    Hash hash = 0;    // token hash; ignores layout and comments
    int firstLine = 0;
    int lastLine = 0;
    size_t position = 0; // sort key for statements on the same line
    Span span;

    // Hints that distinguish statements on the same line in a line-based trace.
    bool hasEffect = false;      // executing it always runs generated code
    bool alwaysBranches = false; // a condition that the compiler cannot constant-fold
    // Its code may be attributed to the line of an enclosing condition.
    bool mayBeMisattributed = false;
    // A jump that may share variable clean-up code with other jumps.
    bool leavesScope = false;
    bool mayBranch = false;     // may contain an internal branch
    bool mayBeUntraced = false; // can execute without its lines appearing in the trace
    bool isRevisited = false;   // its lines execute again on exit from its body
};

struct ControlNode
{
    enum class Kind {
        Sequence, // children in order
        Statement,
        Opaque, // a statement that could not be parsed
        If,     // children: then, else
        Loop,   // children: body, step, else clause (skipped by a break)
        Switch, // children: the body, which contains the Case nodes
        Case,   // a jump target; an empty `name` is the default case
        Label,  // a goto target
        Named,  // children: a body that a Break with the same `name` exits
        Try,    // children: body, handlers (a sequence of Ifs), else, finally
        Break,  // implicit, and without a block, if its text is empty
        Continue,
        Return,
        Goto, // may target any label if `name` is empty
        Throw,
    };
    enum class ConditionValue { Unknown, AlwaysTrue, AlwaysFalse };

    Kind kind = Kind::Sequence;
    Statement statement; // the statement itself, or the condition
    std::vector<ControlNode> children;
    // The name of a label or case, the label of a loop, or the target of a jump.
    std::string name;
    ConditionValue conditionValue = ConditionValue::Unknown;
    bool isPostTest = false; // the loop body runs before the condition
};

// Creates a node and moves `children` into it; an initializer list would copy them.
template<typename... Children>
ControlNode makeControlNode(ControlNode::Kind kind, Statement statement, Children... children)
{
    ControlNode controlNode{.kind = kind, .statement = std::move(statement)};
    (controlNode.children.push_back(std::move(children)), ...);
    return controlNode;
}

struct FunctionInfo
{
    // How the function can be invoked, in addition to calls by name.
    enum class Invocation {
        ByName,
        Implicit,   // through its class or operands: a constructor, operator or override
        Registered, // from any code, through an attribute, decorator or macro
    };
    enum class Role { Plain, Test, SetUp };

    QString name;       // qualified, and unique in its file
    QString baseName;   // `name` without the overload discriminator
    QString simpleName; // unqualified, as written in a call
    QString owner;      // qualified name of the enclosing class, if any
    QString parameters; // parameter types, in a language with overloads
    int firstLine = 0;
    int bodyLine = 0; // last line of the header
    int lastLine = 0;
    Span header;
    Span definition;
    // Lines to which the compiler may attribute a jump that belongs to no statement.
    std::vector<int> jumpLines;
    Hash signatureHash = 0; // hash of the signature and of all else that affects every call
    Hash contextHash = 0;   // hash of the preceding includes and the enclosing conditions
    // Sorted hashes of the names that an assignment anywhere in the function makes local.
    std::vector<Hash> localNameHashes;
    QString note; // reason why the function is partly or completely opaque

    Invocation invocation = Invocation::ByName;
    Role role = Role::Plain;
    QString testId; // the part of the test id that the source determines
    int minArgumentCount = 0;
    int maxArgumentCount = std::numeric_limits<int>::max();
    bool isNested = false;          // a lambda, or a function inside another
    bool isPrivate = false;         // overrides no method outside its class
    bool runsAtCompileTime = false; // compile-time evaluation produces no coverage
    // Includes callers that never entered the function, as with an overload.
    bool signatureAffectsCallers = false;
};

struct FunctionTree
{
    FunctionInfo info;
    ControlNode body;
};

struct FileTree
{
    // An enclosing function precedes its nested functions.
    std::vector<FunctionTree> functions;
    // Together they cover all tokens outside functions.
    std::vector<Declaration> declarations;
    // A #line directive invalidates the compiler's line numbers.
    bool renumbersLines = false;
};

// Maximum nesting depth; a function that exceeds it is opaque.
constexpr int maxSyntaxDepth = 1000;

// Thrown inside an adapter to abort the parsing of one function.
struct ParseError
{
    int line = 0;
};

} // namespace faultline
