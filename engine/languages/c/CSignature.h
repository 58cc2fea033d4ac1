#pragma once

#include "languages/common/Token.h"

#include <optional>

namespace faultline::c {

// The parsed header of a function.
struct Signature
{
    QString name;          // such as "size", "~Node", "operator==" or "TEST(Suite, Case)"
    QString qualifier;     // such as "YAML::Node"
    Tokens parameters;     // excluding the parentheses
    Tokens trailingTokens; // the tokens after the parameter list
    bool isMacro = false;
};

// Returns std::nullopt if `header` is not a function header.
std::optional<Signature> parseSignature(Tokens header, std::string_view source);

// Returns `tokens` without any leading `template <...>`.
Tokens stripTemplateHead(Tokens tokens);

// Sets the invocation kind, role and test id of `info`. `info.owner` must already be set.
void classifyInvocation(FunctionInfo &info, const Signature &signature, Tokens header,
                        std::string_view source);

} // namespace faultline::c
