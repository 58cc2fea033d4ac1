#pragma once

#include "languages/common/ParsedFile.h"

#include <optional>

namespace faultline::python {

// Returns the control tree of `block`. Throws ParseError.
ControlNode convertBlock(const ParsedFile &file, Node block);

// Returns the docstring statement at the start of `block`, or std::nullopt.
std::optional<Node> findDocstring(Node block);

// Returns a hash of `tokens` that ignores what formatters rewrite: indentation, quotation style and
// trailing commas.
Hash hashNormalizedTokens(Tokens tokens);

} // namespace faultline::python
