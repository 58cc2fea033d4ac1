#pragma once

#include "languages/c/COutline.h"

namespace faultline::c {

// Returns the declaration of the non-function `item`, derived from its tokens only.
Declaration buildItemDeclaration(const OutlineItem &item, std::string_view source);

// Returns the declaration of `directive`, which must not be part of a conditional.
Declaration buildDirectiveDeclaration(const Token &directive, std::string_view source);

} // namespace faultline::c
