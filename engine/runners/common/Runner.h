#pragma once

#include "analysis/cfg/Program.h"
#include "languages/Language.h"
#include "model/Suite.h"
#include "model/config/Config.h"
#include "runners/sandbox/FileAccessLog.h"

namespace faultline {

// The timeout of a test with no configured timeout and no previous duration. It equals CTest's
// default.
constexpr double defaultTimeoutSeconds = 1500;

struct TestStatus
{
    Outcome outcome = Outcome::Passed;
    QString message;
};

// A test as listed by its runner.
struct ListedTest
{
    QString id;
    // Hash of the parts of the test definition that are not source code.
    Hash definitionHash = 0;
    std::optional<TestStatus> presetStatus; // if set, the test is not executed
    QStringList prerequisites;              // IDs of the tests that must run first
    // This test must run if any test with one of these IDs ran.
    QStringList cleansUpAfter;
};

struct TestExecution
{
    Index test = 0;
    TestStatus status;
    double seconds = 0;
    TestCoverage coverage;
    // False after a timeout or after the test's fixture was cleaned up.
    bool isRetryable = true;
};

// A set of tests to run. The callbacks can be invoked from multiple threads.
struct TestBatch
{
    Indices order;
    size_t jobCount = 1;
    bool isRetry = false;
    std::function<bool(Index test)> mayStart; // null if every test may start
    // Returns seconds; `configuredTimeout` is 0 if no timeout is configured.
    std::function<double(Index test, double configuredTimeout)> getTimeout;
    std::function<void(TestExecution)> onExecution;
};

// Runs the tests of one snapshot that is built with coverage instrumentation.
class Runner
{
public:
    explicit Runner(const Workspace &workspace) : m_accessLogReader(workspace) {}
    virtual ~Runner() = default;
    Q_DISABLE_COPY_MOVE(Runner)

    const std::vector<ListedTest> &getTests() const { return m_tests; }
    // Returns the instrumented functions and their coverage entities, without test data.
    virtual const Coverage &getCoverageLayout() const = 0;
    virtual size_t getDefaultJobCount() const = 0;
    virtual void runBatch(const TestBatch &batch, const TaskContext &context) = 0;

    // Returns the code executed and the files accessed by the build and by processes outside any
    // test.
    virtual TestCoverage collectSharedCoverage() = 0;
    // Returns the coverage recorded before the first test, or std::nullopt if each test has a
    // separate process.
    virtual std::optional<TestCoverage> getLoadCoverage() const { return std::nullopt; }
    // Returns the modules of RunnerInputs::lazyImports that fail to load.
    const QStringList &getBrokenModules() const { return m_brokenModules; }
    QSet<QString> getInstalledFiles() const { return m_accessLogReader.getInstalledFiles(); }

protected:
    std::vector<ListedTest> m_tests;
    QStringList m_brokenModules;
    FileAccessLogReader m_accessLogReader;
};

// Constructor inputs of a runner. The referenced objects must outlive the runner.
struct RunnerInputs
{
    const Config &config;
    const Workspace &workspace; // contains a copy of the snapshot
    const Program &program;
    const Suite &baselineSuite; // these tests stay listed if their file fails to load
    // Modules imported inside functions, which test discovery may not load.
    QStringList lazyImports;
};

} // namespace faultline
