#pragma once

#include "languages/common/MutationDialect.h"

namespace faultline::c {

// Parses `body`, a part of `source`, and calls `visit` with the root of its syntax tree.
void visitFunctionBody(std::string_view source, Tokens body, bool isCpp,
                       const std::function<void(mutation::Site &)> &visit);

} // namespace faultline::c
