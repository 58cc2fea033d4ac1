#pragma once

#include "runners/TestRun.h"
#include "workflow/selection/ChangeAnalyzer.h"

namespace faultline {

// An instrumented build of an analyzed snapshot: its tests, their classifications and the resulting
// baseline. The constructor arguments must outlive this object.
class InstrumentedRun
{
public:
    InstrumentedRun(const Project &project, const Config &config, const ChangeAnalyzer &analyzer,
                    Workspace &workspace, const TaskContext &context);

    const Changes &getChanges() const { return m_changes; }
    const Program &getProgram() const { return m_program; }
    // Returns the project at this snapshot before any test has run: coverage is remapped, and each
    // selected test is pending. Its suite starts with the runner's tests, in the runner's order.
    std::shared_ptr<const Project> getPendingProject() const { return m_pendingProject; }
    const std::vector<ListedTest> &getListing() const { return m_runner->getTests(); }
    Indices getSelectedTests() const;
    Indices getAllTests() const { return makeIndexRange(m_runner->getTests().size()); }

    std::vector<TestResult> executeTests(Indices order, RunLimits limits,
                                         const ResultListener &listener,
                                         const TaskContext &context);

    // Returns the next baseline. A test whose outcome is NotRun keeps its previous result and
    // coverage.
    Baseline buildBaseline(std::vector<TestResult> results);

    // Returns the parse warnings for the functions that were compiled.
    QStringList getWarnings() const;

private:
    Baseline remapBaseline() const;

    const Project &m_project;
    const Config &m_config;
    const ChangeAnalyzer &m_analyzer;
    QString m_topDirectory;
    Program m_program;
    Suite m_baselineSuite;
    std::unique_ptr<Runner> m_runner;
    Changes m_changes;
    std::shared_ptr<const Project> m_pendingProject;
};

} // namespace faultline
