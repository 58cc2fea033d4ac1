#pragma once

#include "analysis/symbols/SymbolIndex.h"

namespace faultline {

// Code whose result outlives the test that first executes it: a static initializer, a lazy
// singleton, a cache, or a function header that is evaluated at load time.
struct OneTimeInitializer
{
    const IndexedFile *file = nullptr;
    const Declaration *declaration = nullptr; // null if `function` is set
    const FlowGraph *function = nullptr;
    // Only the header of `function` is the initializer.
    bool isHeader = false;
    // A decorator may cache the return value of `function`.
    bool isMemoized = false;
    // It stores to an object field or a closure variable that may be long-lived.
    bool isField = false;
    // It inserts into the stored value instead of replacing it.
    bool isKeyed = false;
    Indices storingBlocks;
    // The statements that compute the stored value.
    std::vector<Span> sources;
    // Each store target's name, and whether it is a member.
    std::vector<std::pair<QString, bool>> stores;
};

// Whether `function` stores to anything other than its local variables.
bool hasNonLocalStore(const IndexedFile &file, const FunctionInfo &function);

std::vector<OneTimeInitializer> findOneTimeInitializers(const SymbolIndex &index);

} // namespace faultline
