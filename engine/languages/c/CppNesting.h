#pragma once

// Finds the lambdas and local classes in a C++ function body.

#include "languages/common/Token.h"

#include <optional>

namespace faultline::c {

// The token indices of a pair of braces.
struct BracePair
{
    size_t openIndex = 0;
    size_t closeIndex = 0;
};

// Return the braces of the lambda or class whose definition starts at `body[index]`, or
// std::nullopt.
std::optional<BracePair> findLambdaBody(Tokens body, size_t index);
std::optional<BracePair> findLocalClassBody(Tokens body, size_t index);

} // namespace faultline::c
