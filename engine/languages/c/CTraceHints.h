#pragma once

#include "languages/common/Token.h"

namespace faultline::c {

// Returns the statement for `tokens` with its trace hints set.
Statement buildHintedStatement(Tokens tokens, std::string_view source);

// Returns the lines of `body` on which a brace, `do` or empty case may generate code that belongs
// to no statement.
std::vector<int> findJumpLines(Tokens body);

// Returns the value of `condition` if it is a literal such as 1 or false, otherwise Unknown.
ControlNode::ConditionValue evaluateCondition(Tokens condition);

} // namespace faultline::c
