#pragma once

#include <cstdint>

namespace faultline {

// One of `count` partitions of the work, each of which runs on a separate machine.
struct Shard
{
    std::uint32_t number = 1; // 1-based
    std::uint32_t count = 1;
};

} // namespace faultline
