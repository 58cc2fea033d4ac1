#pragma once

#include "languages/common/Token.h"

namespace faultline::c {

// Returns the control tree of `body`. May update `info.signatureHash` and `info.note`.
ControlNode parseBody(Tokens body, std::string_view source, bool isCpp, FunctionInfo &info);

} // namespace faultline::c
