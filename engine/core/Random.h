#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace faultline {

// Generates the same sequence for a seed on every platform, which the standard distributions do not
// guarantee.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    std::uint64_t generateNumber() { return m_engine(); }
    std::uint32_t generateIndex(std::uint32_t limit) { return generateNumber() % limit; }

    template<typename T>
    void shuffleValues(std::vector<T> &values)
    {
        for (size_t remainingCount = values.size(); remainingCount > 1; --remainingCount)
            std::swap(values[remainingCount - 1], values[generateIndex(remainingCount)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace faultline
