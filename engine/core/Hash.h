#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace faultline {

// Hashes are stored in projects, so they must be the same on every machine and in every release.
using Hash = std::uint64_t;

Hash hashBytes(std::string_view bytes, Hash seed = 0);

template<typename T>
Hash hashValues(std::span<const T> values)
{
    return hashBytes({reinterpret_cast<const char *>(values.data()), values.size_bytes()});
}

// Not commutative: swapping `first` and `second` changes the result.
Hash combineHashes(Hash first, Hash second);

} // namespace faultline
