#pragma once

#include "languages/common/MutationDialect.h"

namespace faultline::mutation {

struct Operator
{
    const char *id;
    std::vector<Edit> (*apply)(const Site &);
};

std::span<const Operator> getOperators();

} // namespace faultline::mutation
