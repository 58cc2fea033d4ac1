#include "support/Testing.h"

namespace {

struct CountedObject
{
    explicit CountedObject(int &liveCount) : count(++liveCount) {}
    ~CountedObject() { --count; }

    int &count;
};

} // namespace

class ToolchainTest : public QObject
{
    Q_OBJECT

private slots:
    // Fails under GCC 16.2 without -fno-range-for-ext-temps; see cmake/Toolchain.cmake.
    void destroysConditionalRangeTemporaryOnce()
    {
        int liveCount = 0;
        int sum = 0;
        for (int iteration = 0; iteration < 3; ++iteration) {
            for (const int value : iteration == 0 && CountedObject(liveCount).count > 1
                                       ? std::vector<int>()
                                       : std::vector{1})
                sum += value;
        }
        QCOMPARE(sum, 3);
        QCOMPARE(liveCount, 0);
    }
};

FAULTLINE_TEST(ToolchainTest);
#include "ToolchainTest.moc"
