// Each add function takes the dangling edges that enter a construct, and returns the dangling edges
// that leave it.

#include "analysis/cfg/StatementGraph.h"

#include <algorithm>
#include <map>

namespace faultline {

namespace {

using Kind = ControlNode::Kind;
using Exits = std::vector<Edge>; // edges whose `to` is not set yet

Edge createExit(Index node, EdgeKind kind = EdgeKind::Always, bool feasible = true)
{
    return {.from = node, .kind = kind, .label = Hash(kind), .feasible = feasible};
}

Edge createCaseExit(Index node, const std::string &value, Hash hash)
{
    return {.from = node, .kind = EdgeKind::Case, .value = value, .label = hash};
}

Exits concatenateExits(Exits first, const Exits &second)
{
    first.append_range(second);
    return first;
}

struct Jump
{
    Kind kind = Kind::Return;
    std::string name; // the target label, or empty

    bool operator==(const Jump &) const = default;
};

class StatementGraphBuilder
{
public:
    StatementGraph buildStatementGraph(const ControlNode &body)
    {
        connectExits(addControlNode(body, {createExit(StatementGraph::entry)}),
                     StatementGraph::exit);
        for (const auto &[node, name] : m_gotos)
            connectGoto(node, name);
        return std::move(m_graph);
    }

private:
    // An enclosing construct that can intercept a jump.
    struct Frame
    {
        enum class Role { Loop, Switch, Named, Handlers, Finally };

        Role role = Role::Loop;
        // The target node of a continue or an exception, the condition node of a switch, or the
        // first node of a finally block.
        Index target = 0;
        std::string name;
        Exits breaks;
        bool hasDefault = false;
        // Jumps that resume after the finally block.
        std::vector<Jump> deferredJumps;
    };
    using Role = Frame::Role;

    Index addJunction(const ControlNode *marker = nullptr)
    {
        m_graph.nodes.push_back({.marker = marker});
        return m_graph.nodes.size() - 1;
    }

    Index addNode(const ControlNode &control, Block::Kind kind, const Exits &from)
    {
        const Index index = addJunction();
        m_graph.nodes[index].statement = &control.statement;
        m_graph.nodes[index].kind = kind;
        if (Frame *frame = findInnermostFrame({Role::Handlers, Role::Finally});
            frame && control.kind != Kind::Throw) {
            m_graph.nodes[index].handler = frame->target;
            deferJump(*frame, {Kind::Throw});
        }
        connectExits(from, index);
        return index;
    }

    void connectExits(const Exits &exits, Index target)
    {
        for (Edge edge : exits) {
            edge.to = target;
            m_graph.nodes[edge.from].edges.push_back(std::move(edge));
        }
    }

    Frame *findInnermostFrame(std::initializer_list<Role> roles)
    {
        const auto found =
            std::find_if(m_frames.rbegin(), m_frames.rend(), [&](const Frame &frame) {
                return std::ranges::contains(roles, frame.role);
            });
        return found == m_frames.rend() ? nullptr : &*found;
    }

    Frame popFrame()
    {
        Frame frame = std::move(m_frames.back());
        m_frames.pop_back();
        return frame;
    }

    static void deferJump(Frame &frame, const Jump &jump)
    {
        if (!std::ranges::contains(frame.deferredJumps, jump))
            frame.deferredJumps.push_back(jump);
    }

    static bool interceptsJump(const Frame &frame, const Jump &jump)
    {
        switch (frame.role) {
        case Role::Loop:
            return jump.name.empty() ? jump.kind == Kind::Break || jump.kind == Kind::Continue
                                     : jump.kind == Kind::Continue && jump.name == frame.name;
        case Role::Switch:
            return jump.kind == Kind::Break && jump.name.empty();
        case Role::Named:
            return jump.kind == Kind::Break && jump.name == frame.name;
        case Role::Handlers:
            return jump.kind == Kind::Throw;
        case Role::Finally:
            break;
        }
        return true;
    }

    void routeJump(const Jump &jump, const Edge &edge)
    {
        const auto frame =
            std::find_if(m_frames.rbegin(), m_frames.rend(),
                         [&](const Frame &candidate) { return interceptsJump(candidate, jump); });
        if (frame == m_frames.rend()) {
            connectExits({edge}, StatementGraph::exit);
        } else if (jump.kind == Kind::Break && frame->role != Role::Finally) {
            frame->breaks.push_back(edge);
        } else {
            connectExits({edge}, frame->target);
            deferJump(*frame, jump);
        }
    }

    void connectGoto(Index from, const std::string &name)
    {
        const auto [first, last] =
            name.empty() ? std::pair(m_labels.begin(), m_labels.end()) : m_labels.equal_range(name);
        // A label that is not in `m_labels` is defined by a macro.
        if (first == last)
            connectExits({createExit(from)}, StatementGraph::exit);
        // Both branches of an #if may define a label called `name`.
        const bool hasSingleTarget = first != last && std::next(first) == last;
        Hash ordinal = 0;
        for (auto label = first; label != last; ++label)
            connectExits(
                {hasSingleTarget
                     ? createExit(from)
                     : createCaseExit(from, label->first,
                                      hashBytes(label->first, name.empty() ? 0 : ++ordinal))},
                label->second);
    }

    std::pair<Edge, Edge> addCondition(const ControlNode &control, const Exits &from)
    {
        const Index conditionNode = addNode(control, Block::Kind::Condition, from);
        return {createExit(conditionNode, EdgeKind::True,
                           control.conditionValue != ControlNode::ConditionValue::AlwaysFalse),
                createExit(conditionNode, EdgeKind::False,
                           control.conditionValue != ControlNode::ConditionValue::AlwaysTrue)};
    }

    Exits addLoop(const ControlNode &loop, const Exits &from)
    {
        const Index loopHead = addJunction();
        const Index bodyStart = addJunction();
        const Index stepNode = addJunction();
        connectExits(from, loop.isPostTest ? bodyStart : loopHead);
        const auto [onTrue, onFalse] = addCondition(loop, {createExit(loopHead)});
        connectExits({onTrue}, bodyStart);
        m_frames.push_back({.role = Role::Loop, .target = stepNode, .name = loop.name});
        connectExits(addControlNode(loop.children[0], {createExit(bodyStart)}), stepNode);
        const Frame frame = popFrame();
        connectExits(addControlNode(loop.children[1], {createExit(stepNode)}), loopHead);
        return concatenateExits(addControlNode(loop.children[2], {onFalse}), frame.breaks);
    }

    Exits addSwitch(const ControlNode &control, const Exits &from)
    {
        m_frames.push_back(
            {.role = Role::Switch, .target = addNode(control, Block::Kind::Condition, from)});
        Exits exits = addControlNode(control.children[0], {});
        const Frame frame = popFrame();
        if (!frame.hasDefault)
            exits.push_back(createExit(frame.target, EdgeKind::Default));
        return concatenateExits(std::move(exits), frame.breaks);
    }

    Exits addMarker(const ControlNode &marker, Exits from)
    {
        const Index nodeIndex = addJunction(&marker);
        if (marker.kind == Kind::Label) {
            m_labels.emplace(marker.name, nodeIndex);
        } else if (Frame *frame = findInnermostFrame({Role::Switch})) {
            frame->hasDefault |= marker.name.empty();
            from.push_back(marker.name.empty()
                               ? createExit(frame->target, EdgeKind::Default)
                               : createCaseExit(frame->target, marker.name, marker.statement.hash));
        }
        connectExits(from, nodeIndex);
        return {createExit(nodeIndex)};
    }

    Exits addTryCatch(const ControlNode &control, const Exits &from)
    {
        const std::vector<ControlNode> &handlers = control.children[1].children;
        if (handlers.empty())
            return addControlNode(control.children[0], from);
        m_frames.push_back({.role = Role::Handlers, .target = addJunction()});
        const Exits afterBody = addControlNode(control.children[0], from);
        Edge unhandled = createExit(popFrame().target);
        Exits exits = addControlNode(control.children[2], afterBody);
        for (const ControlNode &handler : handlers) {
            const auto [onMatch, onMismatch] = addCondition(handler, {unhandled});
            exits =
                concatenateExits(std::move(exits), addControlNode(handler.children[0], {onMatch}));
            unhandled = onMismatch;
        }
        routeJump({Kind::Throw}, unhandled);
        return exits;
    }

    // The finally block is not duplicated. A condition node after it dispatches each deferred jump.
    Exits addTry(const ControlNode &control, const Exits &from)
    {
        if (control.children[3].children.empty())
            return addTryCatch(control, from);
        const Index start = addJunction();
        m_frames.push_back({.role = Role::Finally, .target = start});
        const Exits normalExits = addTryCatch(control, from);
        const Frame frame = popFrame();
        connectExits(normalExits, start);
        const Exits afterFinally = addControlNode(control.children[3], {createExit(start)});
        if (afterFinally.empty())
            return {};
        const Index dispatchNode = addNode(control, Block::Kind::Condition, afterFinally);
        m_graph.nodes[dispatchNode].handler.reset();
        for (const Jump &jump : frame.deferredJumps) {
            std::string caseLabel = jump.kind == Kind::Break      ? "break"
                                    : jump.kind == Kind::Continue ? "continue"
                                                                  : "return";
            caseLabel += jump.name.empty() ? "" : ' ' + jump.name;
            routeJump(jump, jump.kind == Kind::Throw
                                ? createExit(dispatchNode, EdgeKind::Exception)
                                : createCaseExit(dispatchNode, caseLabel, hashBytes(caseLabel)));
        }
        return normalExits.empty() ? Exits() : Exits{createExit(dispatchNode, EdgeKind::Default)};
    }

    Exits addJump(const ControlNode &jump, const Exits &from)
    {
        if (jump.statement.text.empty()) {
            for (const Edge &edge : from)
                routeJump({jump.kind, jump.name}, edge);
            return {};
        }
        const Index nodeIndex = addNode(jump, Block::Kind::Plain, from);
        m_graph.nodes[nodeIndex].endsBlock = true;
        if (jump.kind == Kind::Goto)
            m_gotos.emplace_back(nodeIndex, jump.name);
        else
            routeJump({jump.kind, jump.name},
                      createExit(nodeIndex, jump.kind == Kind::Throw ? EdgeKind::Exception
                                                                     : EdgeKind::Always));
        return {};
    }

    Exits addControlNode(const ControlNode &control, Exits from)
    {
        switch (control.kind) {
        case Kind::Sequence:
            for (const ControlNode &child : control.children)
                from = addControlNode(child, std::move(from));
            return from;
        case Kind::Statement:
            return {createExit(addNode(control, Block::Kind::Plain, from))};
        case Kind::Opaque:
            return {createExit(addNode(control, Block::Kind::Opaque, from))};
        case Kind::If: {
            const auto [onTrue, onFalse] = addCondition(control, from);
            Exits exits = addControlNode(control.children[0], {onTrue});
            return concatenateExits(std::move(exits),
                                    addControlNode(control.children[1], {onFalse}));
        }
        case Kind::Loop:
            return addLoop(control, from);
        case Kind::Switch:
            return addSwitch(control, from);
        case Kind::Case:
        case Kind::Label:
            return addMarker(control, std::move(from));
        case Kind::Named: {
            m_frames.push_back({.role = Role::Named, .name = control.name});
            Exits exits = addControlNode(control.children[0], std::move(from));
            return concatenateExits(std::move(exits), popFrame().breaks);
        }
        case Kind::Try:
            return addTry(control, from);
        default:
            return addJump(control, from);
        }
    }

    StatementGraph m_graph;
    std::vector<Frame> m_frames;
    std::multimap<std::string, Index> m_labels;
    std::vector<std::pair<Index, std::string>> m_gotos;
};

} // namespace

StatementGraph connectStatements(const ControlNode &body)
{
    return StatementGraphBuilder().buildStatementGraph(body);
}

} // namespace faultline
