#include "core/Parallel.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace faultline {

size_t getCoreCount()
{
    return QThread::idealThreadCount();
}

void runInParallel(size_t count, const std::function<void(size_t)> &task, size_t maxThreadCount)
{
    std::atomic<size_t> nextIndex = 0;
    std::exception_ptr firstException;
    std::once_flag exceptionFlag;
    const auto runTasks = [&] {
        try {
            for (size_t index = nextIndex++; index < count; index = nextIndex++)
                task(index);
        } catch (...) {
            nextIndex = count;
            std::call_once(exceptionFlag, [&] { firstException = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> workers;
        for (size_t threadCount = 1; threadCount < std::min(maxThreadCount, count); ++threadCount)
            workers.emplace_back(runTasks);
        runTasks();
    }
    if (firstException)
        std::rethrow_exception(firstException);
}

} // namespace faultline
