#pragma once

#include "languages/common/LanguageRules.h"

namespace faultline::c {

const LanguageRules &getRules();

} // namespace faultline::c
