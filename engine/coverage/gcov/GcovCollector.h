#pragma once

#include "analysis/cfg/Program.h"
#include "core/TaskContext.h"
#include "coverage/TraceMatcher.h"
#include "coverage/gcov/GcovFiles.h"
#include "model/config/SandboxLayout.h"

#include <mutex>

namespace faultline::gcov {

// Binds the .gcno files of a completed build to a program's graphs, and converts gcov data into
// coverage entities.
class Collector
{
public:
    // Searches the workspace of `sandbox`, which must outlive this object, for notes files.
    Collector(const Program &program, const SandboxLayout &sandbox, const TaskContext &context);

    // Returns the instrumented functions and their entities, without tests.
    const Coverage &getLayout() const { return m_layout; }

    // Reads the data that a process wrote with GCOV_PREFIX=`dataDirectory`. Thread-safe.
    // `mayHaveNonLocalExit` is true if a process may have exited a function without returning.
    TestCoverage readPrefixedData(const QString &dataDirectory, bool mayHaveNonLocalExit);
    // Reads the data that processes without GCOV_PREFIX wrote next to the object files.
    TestCoverage readUnprefixedData();

private:
    // Lines of a compiled function that lie in one of the program's functions.
    struct Binding
    {
        const FlowGraph *graph = nullptr;
        Index file = 0;
        // Also true if `graph` is one of several candidates on the same line.
        bool isInlined = false;
        std::unique_ptr<TraceMatcher> matcher;
    };

    struct CompiledFunction
    {
        std::vector<Binding> bindings;
        bool isOrderReliable = false;
        // Keyed by the signs of the arc counts.
        std::map<std::vector<signed char>, TestCoverage> coverageCache;
    };

    struct ObjectFile
    {
        Notes notes;
        std::vector<CompiledFunction> functions;
        QHash<quint32, size_t> functionIndexById; // only functions that have bindings
    };

    void bindObjectFile(ObjectFile &object, const QString &notesPath, const Program &program);
    static std::vector<Binding> buildBindings(const Function &function,
                                              const std::vector<const ProgramFile *> &files);
    void buildEntityLayout(const Program &program);
    TestCoverage matchFunction(const Function &function, const CompiledFunction &compiled,
                               const std::vector<qint64> &arcCounts) const;
    void addFunctionCoverage(const Function &function, CompiledFunction &compiled,
                             const std::vector<qint64> &arcCounts, TestCoverage &coverage);
    // `objectPath` is the host path that the file would have with no GCOV_PREFIX.
    void readDataFile(const QString &path, const QString &objectPath, bool mayHaveNonLocalExit,
                      TestCoverage &coverage);
    void readData(const QString &path, ObjectFile &object, bool mayHaveNonLocalExit,
                  TestCoverage &coverage);

    const SandboxLayout &m_sandbox;
    std::map<QString, ObjectFile> m_objects; // keyed by host path without the suffix
    std::map<const FlowGraph *, Index> m_firstEntities;
    Coverage m_layout;
    std::mutex m_mutex;
};

} // namespace faultline::gcov
