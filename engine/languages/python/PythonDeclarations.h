#pragma once

#include "languages/common/ParsedFile.h"

namespace faultline::python {

// Returns the declarations of a simple `statement` at module or class scope. An import has one per
// name.
std::vector<Declaration> buildStatementDeclarations(const ParsedFile &file, Node statement);

// Returns the names that `block` binds, excluding the bodies of nested functions and classes.
QStringList findBoundNames(const ParsedFile &file, Node block);

// Sets the invocation kind, role and test id of `info` from its name and `decorators`. `bases` are
// the base classes of its class.
void classifyInvocation(FunctionInfo &info, const ParsedFile &file,
                        const std::vector<Node> &decorators, const QStringList &bases);

} // namespace faultline::python
