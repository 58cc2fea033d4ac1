#pragma once

#include "core/SparseBoolMatrix.h"

#include <set>

namespace faultline {

// Line information for the machine code of a function.
struct CompiledLines
{
    int prologueLine = 0; // the line of the function's name
    std::set<int> codeLines;
    std::set<int> branchLines; // lines at which the machine code branches
};

// The subgraph of the compiler's control flow graph of a function that one test executed.
struct Trace
{
    static constexpr Index entry = 0;
    static constexpr Index exit = 1;

    struct Step
    {
        int line = 0; // 0 for code with no line in this function
        bool hasBranch = false;
        bool hasUnreturnedCall = false; // a call in this step never returned
        Indices successors;
    };

    std::vector<Step> steps = std::vector<Step>(2);
    // False after longjmp or fork: the lines are valid, but their order is not.
    bool isRegular = true;
    // False if the compiler's jumps, such as those for exceptions and destructors, are
    // unpredictable. Then only blocks whose lines did not execute are excluded.
    bool isOrderReliable = true;
};

} // namespace faultline
