#pragma once

#include "languages/common/LanguageRules.h"

namespace faultline::python {

const LanguageRules &getRules();

} // namespace faultline::python
