#include "support/Testing.h"

#include "formats/results/RunnerFilters.h"
#include "minimization/Minimizer.h"
#include "workflow/comparison/CompareSettings.h"

#include <typeinfo>

using namespace faultline;
using namespace faultline::testing;

namespace {

// Returns whether `action` throws an exception whose dynamic type is exactly `Expected`.
template<typename Expected>
bool throwsExactType(const std::function<void()> &action)
{
    try {
        action();
    } catch (const std::exception &error) {
        return typeid(error) == typeid(Expected);
    }
    return false;
}

} // namespace

class ErrorTest : public QObject
{
    Q_OBJECT

private slots:
    void reportsInvalidArgumentAsUsageError()
    {
        for (const char *request : {"unknown", "total:unknown", "auto:101", "original:1"})
            QVERIFY2(throwsExactType<UsageError>([&] { parseOrderRequest(request, {}); }), request);
        QVERIFY(throwsExactType<UsageError>([] { getMinimizer("unknown"); }));
    }

    void reportsInvalidFileAsInputError()
    {
        const TestDirectory directory{{"faultline/compare.json", R"({"orders": ["unknown"]})"}};
        const Project project(directory.getPath(), Results(), UserData());
        QVERIFY(throwsExactType<Error>([&] { loadCompareSettings(project); }));
    }

    void reportsViolatedInvariantAsInternalError()
    {
        QVERIFY(throwsExactType<InternalError>([] { writeRunnerFilter("unknown", {"a"}); }));
    }
};

FAULTLINE_TEST(ErrorTest);
#include "ErrorTest.moc"
