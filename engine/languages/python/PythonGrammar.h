#pragma once

#include "languages/common/ParsedFile.h"

namespace faultline::python {

Grammar getGrammar();

} // namespace faultline::python
