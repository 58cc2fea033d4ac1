#pragma once

#include "languages/common/LanguageRules.h"

namespace faultline::java {

const LanguageRules &getRules();

} // namespace faultline::java
