#pragma once

#include "runners/common/Runner.h"

#include <QReadWriteLock>

#include <atomic>
#include <mutex>

namespace faultline {

// Runs tests concurrently until two concurrent tests write the same file. Those tests are rerun,
// and all later tests run serially, as under their native runner.
class WriteConflictDetector
{
public:
    using TestExecutor = std::function<TestExecution(QSet<QByteArray> &writtenPaths)>;

    TestExecution runTest(const TestExecutor &executeTest);

private:
    bool detectConflict(const QSet<QByteArray> &writtenPaths, size_t finishedCountAtStart);

    QReadWriteLock m_executionLock;
    std::atomic<bool> m_hasConflict = false;
    std::atomic<size_t> m_finishedCount = 0;
    std::mutex m_mutex;
    // Value of `m_finishedCount` after the last writer finished.
    QHash<QByteArray, size_t> m_lastWriterByPath;
};

} // namespace faultline
