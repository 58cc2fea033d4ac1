#include "support/RandomProgram.h"

namespace faultline::testing {

namespace {

class FunctionGenerator
{
public:
    FunctionGenerator(Random &random, Index lineJoinPercent)
        : m_random(random), m_lineJoinPercent(lineJoinPercent),
          m_returnsValue(random.generateIndex(2) == 0)
    {
    }

    QByteArray generateFunction(const QByteArray &name)
    {
        appendLine((m_returnsValue ? "int " : "void ") + name + "(void)");
        appendLine("{");
        appendStatements(3, false, false);
        appendLine(m_usesLabel ? "out: work();" : "");
        appendLine(m_returnsValue ? "return count;" : "");
        return m_text + "}\n";
    }

private:
    void appendLine(const QByteArray &text)
    {
        m_text += text + (m_random.generateIndex(100) < m_lineJoinPercent ? " " : "\n");
    }
    QByteArray pickRandomText(const QByteArrayList &choices)
    {
        return choices[m_random.generateIndex(choices.size())];
    }
    QByteArray generateCondition()
    {
        return pickRandomText({"d()", "d()", "d() == 1", "one && d()", "d() || zero",
                               "d() &&\n(zero || one)", "ALWAYS && d()"});
    }

    void appendStatements(int depth, bool inLoop, bool canBreak)
    {
        for (Index count = 1 + m_random.generateIndex(3); count > 0; --count)
            appendStatement(depth, inLoop, canBreak);
    }

    void appendBody(int depth, bool inLoop, bool canBreak, bool needsBraces = false)
    {
        if (!needsBraces && m_random.generateIndex(2) == 0) {
            m_random.generateIndex(3) == 0 ? appendJump(inLoop, canBreak) : appendSimpleStatement();
            return;
        }
        appendLine("{");
        appendLine(pickRandomText({"", "", "int local = one;", "int local; keep(&local);"}));
        appendStatements(depth - 1, inLoop, canBreak);
        if (m_random.generateIndex(4) == 0)
            appendJump(inLoop, canBreak);
        appendLine("}");
    }

    void appendSimpleStatement()
    {
        const QByteArray number = QByteArray::number(++m_statementCount);
        appendLine(pickRandomText({"count += N;", "count += N;", "use(N);", "use(one ? N : zero);",
                                   "use(N +\nuse(1));", "REPEAT(N);", "MAYBE(N);", "NOTHING(N);",
                                   "assert(count != -N);"})
                       .replace("N)", number + ')')
                       .replace(" N", ' ' + number)
                       .replace("(N", '(' + number));
    }

    void appendJump(bool inLoop, bool canBreak)
    {
        const QByteArray jumpStatement =
            pickRandomText({m_returnsValue ? "return 1;" : "return;", "goto out;",
                            canBreak ? "break;" : ";", inLoop ? "continue;" : ";"});
        m_usesLabel |= jumpStatement == "goto out;";
        appendLine(jumpStatement);
    }

    void appendSwitch(int depth, bool inLoop)
    {
        appendLine("switch (s()) {");
        for (const char *label : {"case 1:", "case 2:", "default:", "case 3:"}) {
            if (m_random.generateIndex(4) == 0)
                continue;
            appendLine(label);
            m_random.generateIndex(4) == 0 ? appendLine(";")
                                           : appendStatements(depth - 1, inLoop, true);
            appendLine(m_random.generateIndex(3) == 0 ? "" : "break;");
        }
        appendLine("}");
    }

    void appendStatement(int depth, bool inLoop, bool canBreak)
    {
        switch (depth <= 0 ? 0 : m_random.generateIndex(10)) {
        case 1:
        case 2:
            appendLine("if (" + generateCondition() + ")");
            return appendBody(depth, inLoop, canBreak);
        case 3:
            appendLine("if (" + generateCondition() + ")");
            appendBody(depth, inLoop, canBreak);
            appendLine("else");
            return appendBody(depth, inLoop, canBreak);
        case 4:
            appendLine(pickRandomText({"while (" + generateCondition() + ")",
                                       "for (count++; " + generateCondition() + "; count++)",
                                       "for (;" + generateCondition() + ";)", "for_each(item)"}));
            return appendBody(depth, true, true, m_text.trimmed().endsWith("item)"));
        case 5:
            appendLine("do");
            appendBody(depth, true, true, true);
            return appendLine("while (" + pickRandomText({generateCondition(), "0"}) + ");");
        case 6:
            return appendSwitch(depth, inLoop);
        case 7:
            appendLine(pickRandomText({"while (1) {", "for (;;) {"}));
            appendLine("if (!d())");
            appendLine("break;");
            appendStatements(depth - 1, true, true);
            return appendLine("}");
        default:
            return appendSimpleStatement();
        }
    }

    Random &m_random;
    Index m_lineJoinPercent;
    bool m_returnsValue;
    bool m_usesLabel = false;
    int m_statementCount = 0;
    QByteArray m_text;
};

} // namespace

QByteArray generateRandomFunction(const QByteArray &name, Random &random, Index lineJoinPercent)
{
    return FunctionGenerator(random, lineJoinPercent).generateFunction(name);
}

Indices simulatePath(const FlowGraph &graph, const std::vector<int> &values)
{
    Indices path{0};
    size_t nextValueIndex = 0;
    for (Index node = graph.edges[0].to; node != graph.getExitNode() && path.size() < 100'000;
         node = graph.edges[path.back()].to) {
        Indices feasibleEdges(graph.outgoing.getRow(node).begin(),
                              graph.outgoing.getRow(node).end());
        std::erase_if(feasibleEdges, [&](Index edge) { return !graph.edges[edge].feasible; });
        const std::string &text = graph.blocks[node].statements.front().text;
        const bool consumesValue = feasibleEdges.size() > 1 || text.starts_with("switch");
        const int value =
            consumesValue && nextValueIndex < values.size() ? values[nextValueIndex++] : 0;
        const bool isTrue = (value % 2 == 1) != (text == "if (!d())");
        // Case edges precede the default edge, so the first match is correct.
        path.push_back(*std::ranges::find_if(feasibleEdges, [&](Index index) {
            const Edge &edge = graph.edges[index];
            return !consumesValue || edge.kind == EdgeKind::Default ||
                   (edge.kind == EdgeKind::Case ? edge.value == std::to_string(value)
                                                : (edge.kind == EdgeKind::True) == isTrue);
        }));
    }
    return path;
}

} // namespace faultline::testing
