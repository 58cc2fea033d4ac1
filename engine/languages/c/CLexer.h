#pragma once

#include "languages/common/Token.h"

namespace faultline::c {

// Splits `source` into preprocessing tokens. A directive is one token, whose hash covers its
// constituent tokens.
std::vector<Token> tokenizeC(std::string_view source);
std::vector<Token> tokenizeCpp(std::string_view source);
// Tokenizes `source` as C++ if it contains C++-only syntax, otherwise as C.
std::vector<Token> tokenizeHeader(std::string_view source);
bool containsCppSyntax(Tokens tokens);

// Returns the tokens of `directive` after the #, excluding comments.
std::vector<Token> tokenizeDirective(const Token &directive);

// Returns the directive name, such as "ifdef", or an empty string if `token` is not a directive.
std::string_view getDirectiveName(const Token &token);

bool opensConditional(const Token &token);
bool continuesConditional(const Token &token);
bool closesConditional(const Token &token);

// Returns true if `token` has no lower-case letter, the convention for macros and constants.
bool isUpperCase(const Token &token);

} // namespace faultline::c
