#include "support/RandomProjectGenerator.h"

#include "support/Fixture.h"

namespace faultline::testing {

namespace {

using Kind = RandomProjectGenerator::Node::Kind;
using Language = RandomProjectGenerator::Language;
using Nodes = std::vector<RandomProjectGenerator::Node>;

constexpr Index functionCount = 16;
constexpr Index constantCount = 8;

class SourceWriter
{
public:
    SourceWriter(Language language, Index function)
        : m_language(language), m_functionIndex(function)
    {
    }

    QString formatBlock(const Nodes &nodes, const QString &header, bool inLoop = false)
    {
        QString text = header + (isPython() ? ":\n" : " {\n");
        QString bodyText;
        for (const RandomProjectGenerator::Node &node : nodes)
            bodyText += formatNode(node, inLoop);
        for (const QString &line :
             (bodyText.isEmpty() && isPython() ? "pass" : bodyText).split('\n', Qt::SkipEmptyParts))
            text += "    " + line + '\n';
        return text + (isPython() ? "" : "}\n");
    }

private:
    bool isPython() const { return m_language == Language::Python; }
    QString getStatementTerminator() const { return isPython() ? "\n" : ";\n"; }

    // Wraps `statement` in a condition, so that a jump causes no unreachable-code error in Java.
    QString formatGuardedStatement(const RandomProjectGenerator::Node &node,
                                   const QString &statement) const
    {
        return QString(isPython() ? "if (d(%1)):" : "if (d(%1))").arg(node.number) +
               (node.isCompact ? " " : "\n    ") + statement + getStatementTerminator();
    }

    QString formatNode(const RandomProjectGenerator::Node &node, bool inLoop)
    {
        const QString condition = QString("(d(%1))").arg(node.number);
        const auto formatChildBlock = [&](size_t index, const QString &header) {
            return formatBlock(node.childBlocks[index], header, inLoop);
        };
        const auto formatOptionalChildBlock = [&](size_t index, const QString &header) {
            return node.childBlocks[index].empty() ? QString() : formatChildBlock(index, header);
        };
        const bool hasExceptions = m_language != Language::C;
        switch (node.kind) {
        case Kind::Probe:
            return QString("m(%1)").arg(node.number) + getStatementTerminator();
        case Kind::Constant:
            return QString("m(K%1)").arg(node.number % constantCount) + getStatementTerminator();
        case Kind::Call:
            return m_functionIndex < 2
                       ? QString()
                       : formatGuardedStatement(
                             node, QString("f%1()").arg(node.number %
                                                        std::min<Index>(m_functionIndex, 2)));
        case Kind::Throw:
            return formatGuardedStatement(node, !hasExceptions                 ? "return"
                                                : node.number % 2 == 0         ? "fail()"
                                                : isPython()                   ? "raise Oops()"
                                                : m_language == Language::Java ? "throw new Oops()"
                                                                               : "throw Oops()");
        case Kind::Break:
        case Kind::Continue:
            return formatGuardedStatement(node, !inLoop                    ? "return"
                                                : node.kind == Kind::Break ? "break"
                                                                           : "continue");
        case Kind::Return:
            return formatGuardedStatement(node, "return");
        case Kind::If:
            return formatChildBlock(0, "if " + condition) + formatOptionalChildBlock(1, "else");
        case Kind::Loop:
            return formatBlock(node.childBlocks[0],
                               node.isCompact ? "while " + condition
                               : isPython()   ? "for _ in two()"
                               : m_language == Language::C
                                   ? "for (int i = 0; i < 2; i++)"
                                   : QString("for (int i%1 : two())").arg(++m_variableCount),
                               true) +
                   (isPython() ? formatOptionalChildBlock(1, "else") : QString());
        case Kind::Switch:
            if (isPython())
                return "match s():\n" + ("    " + QString(formatChildBlock(0, "case 0") +
                                                          formatOptionalChildBlock(1, "case 1"))
                                                      .replace('\n', "\n    "))
                                            .chopped(4);
            return "switch (s()) {\n" + formatChildBlock(0, "case 0:") +
                   (node.isCompact ? "" : "break;\n") +
                   formatOptionalChildBlock(1, node.number % 2 == 0 ? "case 1:" : "default:") +
                   "}\n";
        case Kind::Try:
            if (!hasExceptions)
                return formatChildBlock(0, "");
            return formatChildBlock(0, "try") +
                   (node.isCompact && m_language != Language::Cpp
                        ? formatChildBlock(1, "finally")
                        : formatChildBlock(
                              1, isPython() ? "except Oops"
                                            : QString("catch (Oops e%1)").arg(++m_variableCount)));
        case Kind::Scope:
            break;
        }
        if (m_language == Language::Cpp)
            return "{\nGuard guard;\n" + formatChildBlock(0, "") + "}\n";
        return formatChildBlock(
            0, isPython()      ? (node.isCompact ? "with Guard(True)" : "with Guard(False)")
               : hasExceptions ? QString("try (Guard g%1 = new Guard())").arg(++m_variableCount)
                               : QString());
    }

    Language m_language;
    Index m_functionIndex;
    int m_variableCount = 0;
};

void collectLists(Nodes &nodes, std::vector<Nodes *> &lists)
{
    lists.push_back(&nodes);
    for (RandomProjectGenerator::Node &node : nodes) {
        for (Nodes &childBlock : node.childBlocks)
            collectLists(childBlock, lists);
    }
}

} // namespace

RandomProjectGenerator::RandomProjectGenerator(std::uint64_t seed) : m_random(seed)
{
    for (Index function = 0; function < functionCount; ++function)
        m_functions.push_back(makeList(3));
    m_constants.resize(constantCount);
}

RandomProjectGenerator::Node RandomProjectGenerator::makeNode(int depth)
{
    Node node{Kind(m_random.generateIndex(Index(depth > 0 ? Kind::Scope : Kind::Throw) + 1)),
              m_random.generateIndex(1000),
              m_random.generateIndex(3) == 0,
              {}};
    if (depth > 1 && node.kind < Kind::If && m_random.generateIndex(2) == 0)
        node.kind = Kind::If;
    if (node.kind >= Kind::If)
        node.childBlocks = {makeList(depth - 1),
                            m_random.generateIndex(2) == 0 ? Nodes() : makeList(depth - 1)};
    return node;
}

Nodes RandomProjectGenerator::makeList(int depth)
{
    Nodes nodes(1 + m_random.generateIndex(3));
    std::ranges::generate(nodes, [&] { return makeNode(depth); });
    return nodes;
}

void RandomProjectGenerator::applyRandomEdit()
{
    std::vector<Nodes *> lists;
    collectLists(m_functions[m_random.generateIndex(functionCount)], lists);
    Nodes &list = *lists[m_random.generateIndex(lists.size())];
    const auto position = list.begin() + m_random.generateIndex(list.size() + 1);
    const Index choice = position == list.end() ? 0 : m_random.generateIndex(7);
    if (choice == 0) {
        list.insert(position, makeNode(1));
    } else if (choice == 1) {
        list.erase(position);
    } else if (choice == 2) {
        std::iter_swap(list.begin(), position);
    } else if (choice == 3) {
        ++m_constants[m_random.generateIndex(constantCount)];
    } else if (choice == 4 && !position->childBlocks.empty() && !position->childBlocks[0].empty()) {
        // Move the last statement of the first child block to after its parent.
        const Node lastStatement = position->childBlocks[0].back();
        position->childBlocks[0].pop_back();
        list.insert(position + 1, lastStatement);
    } else if (choice == 5) {
        position->isCompact = !position->isCompact;
    } else {
        ++position->number;
    }
}

std::map<QString, QByteArray> RandomProjectGenerator::generateFiles(Language language) const
{
    const auto pickForLanguage = [&](const QStringList &choices) { return choices[int(language)]; };
    QString code;
    QString tests;
    for (Index constant = 0; constant < constantCount; ++constant)
        code += pickForLanguage({"#define K%1 %2\n", "const int K%1 = %2;\n",
                                 "static final int K%1 = %2;\n", "K%1 = %2\n"})
                    .arg(constant)
                    .arg(m_constants[constant]);
    for (Index function = 0; function < functionCount; ++function)
        code += SourceWriter(language, function)
                    .formatBlock(m_functions[function],
                                 pickForLanguage({"void f%1(void)", "void f%1()",
                                                  "static void f%1()", "def f%1()"})
                                     .arg(function));
    QString commands;
    for (Index test = 0; test < testCount; ++test) {
        tests += pickForLanguage(
                     {"if (n == %1)\n check(%1, f%2);\n", "if (n == %1)\n check(%1, f%2);\n",
                      "@Test public void t%1() throws Exception {\n check(%1, Code::f%2);\n}\n",
                      "def test_%1():\n    check(%1, f%2)\n"})
                     .arg(test)
                     .arg(test % functionCount);
        commands += QString("[[test]]\nid = %1\ncommand = './program %1'\n").arg(test);
    }
    std::map<QString, QByteArray> files;
    const QString prefix = pickForLanguage({"c/", "cpp/", "java/", "python/"});
    for (auto &[name, content] : readFixtureSections("subjects")) {
        if (name.startsWith(prefix))
            files[name.mid(prefix.size())] = content.replace("@CODE@", code.toUtf8())
                                                 .replace("@TESTS@", tests.toUtf8())
                                                 .replace("@COMMANDS@", commands.toUtf8());
    }
    return files;
}

} // namespace faultline::testing
