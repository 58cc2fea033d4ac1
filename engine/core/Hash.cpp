#include "core/Hash.h"

#include <array>

#include <xxhash.h>

namespace faultline {

Hash hashBytes(std::string_view bytes, Hash seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Hash combineHashes(Hash first, Hash second)
{
    return hashValues<Hash>(std::array{first, second});
}

} // namespace faultline
