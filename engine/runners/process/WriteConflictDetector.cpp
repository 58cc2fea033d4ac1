#include "runners/process/WriteConflictDetector.h"

#include <utility>

namespace faultline {

TestExecution WriteConflictDetector::runTest(const TestExecutor &executeTest)
{
    QSet<QByteArray> writtenPaths;
    if (QReadLocker sharedLock(&m_executionLock); !m_hasConflict) {
        const size_t finishedCountAtStart = m_finishedCount;
        TestExecution execution = executeTest(writtenPaths);
        if (!detectConflict(writtenPaths, finishedCountAtStart)) {
            if (writtenPaths.isEmpty() || !isFailure(execution.status.outcome))
                return execution;
            // The writes of concurrent tests are available only after those tests finish.
            sharedLock.unlock();
            if (const QWriteLocker barrierLock(&m_executionLock); !m_hasConflict)
                return execution;
        }
    }
    const QWriteLocker exclusiveLock(&m_executionLock);
    return executeTest(writtenPaths);
}

bool WriteConflictDetector::detectConflict(const QSet<QByteArray> &writtenPaths,
                                           size_t finishedCountAtStart)
{
    const std::scoped_lock lock(m_mutex);
    const size_t finishedCount = ++m_finishedCount;
    bool hasConflict = false;
    for (const QByteArray &path : writtenPaths)
        hasConflict |=
            std::exchange(m_lastWriterByPath[path], finishedCount) > finishedCountAtStart;
    m_hasConflict = m_hasConflict || hasConflict;
    return hasConflict;
}

} // namespace faultline
