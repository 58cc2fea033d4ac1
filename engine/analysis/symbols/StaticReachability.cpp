#include "analysis/symbols/StaticReachability.h"

#include <QRegularExpression>

namespace faultline {

namespace {

QString getTestProgramId(const FlowGraph &graph)
{
    return graph.info.name == "main" && isTestPath(graph.file) ? getModuleName(graph.file)
                                                               : QString();
}

} // namespace

bool isTest(const FlowGraph &graph)
{
    const QString &id = graph.info.testId;
    return !id.isEmpty() && findLanguage(graph.file)->isTestFunction(graph.file, id);
}

QStringList listTestIds(const Program &program)
{
    QStringList tests;
    QStringList programs;
    for (const auto &[path, file] : program) {
        for (const FlowGraph &graph : file->functions) {
            if (isTest(graph))
                tests << graph.info.testId;
            else if (!getTestProgramId(graph).isEmpty())
                programs << getTestProgramId(graph);
        }
    }
    tests = tests.isEmpty() ? programs : tests;
    tests.removeDuplicates();
    return tests;
}

StaticReachability::StaticReachability(Program program)
    : m_index(std::move(program)), m_callGraph(m_index)
{
    QSet<const IndexedFile *> testFiles;
    for (const auto &[file, graph] : m_callGraph.getFunctions()) {
        const Index functionIndex = m_callGraph.getFunctionIndex(*graph);
        if (isTest(*graph)) {
            m_tests.insert(graph->info.testId, functionIndex);
            m_testsByName.insert(graph->info.simpleName, functionIndex);
            testFiles << file;
        } else if (!getTestProgramId(*graph).isEmpty()) {
            m_tests.insert(getTestProgramId(*graph), functionIndex);
        }
    }
    for (const auto &[file, graph] : m_callGraph.getFunctions()) {
        m_isProductionCode.push_back(!isTestPath(graph->file) && !testFiles.contains(file) &&
                                     !graph->info.simpleName.isEmpty());
        if (graph->info.role == FunctionInfo::Role::SetUp &&
            (isTestPath(graph->file) || testFiles.contains(file)))
            m_setUps.push_back(m_callGraph.getFunctionIndex(*graph));
    }
}

Indices StaticReachability::findRoots(const QString &testId) const
{
    static const QRegularExpression separator("::|[#.$/]");
    const QString plainId = m_tests.contains(testId) ? testId : stripTestParameters(testId);
    const QStringList parts = plainId.split(separator);
    const QSet<QString> ancestors = m_index.getAncestorClasses(parts.first(parts.size() - 1));
    QList<Index> tests = m_tests.values(plainId);
    // A test may be inherited.
    for (const Index test : tests.isEmpty() ? m_testsByName.values(parts.last()) : QList<Index>()) {
        if (ancestors.contains(getClassName(m_callGraph.getFunctions()[test]->info)))
            tests << test;
    }
    Indices roots(tests.begin(), tests.end());
    for (const Index setUp : tests.isEmpty() ? IndexSpan() : m_setUps) {
        const FlowGraph &graph = *m_callGraph.getFunctions()[setUp].element;
        const QString &testFile = m_callGraph.getFunctions()[tests.first()]->file;
        const bool isInScope =
            graph.file == testFile ||
            (findLanguage(graph.file)->isDirectoryFixture(graph.file) &&
             testFile.startsWith(graph.file.left(graph.file.lastIndexOf('/') + 1)));
        if (graph.info.owner.isEmpty() ? isInScope : ancestors.contains(getClassName(graph.info)))
            roots.push_back(setUp);
    }
    return roots;
}

Indices StaticReachability::findReachableFunctions(const QString &testId) const
{
    Indices reached = m_callGraph.findReachableFunctions(findRoots(testId));
    std::erase_if(reached, [&](Index function) { return !m_isProductionCode[function]; });
    return reached;
}

} // namespace faultline
