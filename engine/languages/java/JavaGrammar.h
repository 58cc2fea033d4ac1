#pragma once

#include "languages/common/ParsedFile.h"

namespace faultline::java {

Grammar getGrammar();

} // namespace faultline::java
