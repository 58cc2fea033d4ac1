#pragma once

#include "core/Error.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace faultline {

struct Progress
{
    QString step;
    size_t completedCount = 0;
    size_t totalCount = 0; // 0 when the length of the step is unknown
};

// A stop token with progress and log callbacks for a long-running task. Usable from any thread.
struct TaskContext
{
    std::stop_token stopToken;
    std::function<void(const Progress &)> onProgress;
    std::function<void(const QString &)> onLog; // receives build output

    void throwIfCanceled() const
    {
        if (stopToken.stop_requested())
            throw OperationCanceled();
    }

    void reportProgress(const QString &step, size_t completedCount = 0, size_t totalCount = 0) const
    {
        throwIfCanceled();
        if (onProgress)
            onProgress({step, completedCount, totalCount});
    }
};

} // namespace faultline
