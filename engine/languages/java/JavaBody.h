#pragma once

#include "languages/common/ParsedFile.h"

namespace faultline::java {

// Returns the control tree of `block`. Throws ParseError.
ControlNode convertBlock(const ParsedFile &file, Node block);

} // namespace faultline::java
