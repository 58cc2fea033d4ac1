#pragma once

#include "languages/common/Token.h"

namespace faultline::java {

std::vector<Token> tokenizeSource(std::string_view source);
FileTree parseSource(std::string_view source);

} // namespace faultline::java
