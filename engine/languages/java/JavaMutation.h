#pragma once

#include "languages/common/MutationDialect.h"

namespace faultline::java {

const mutation::Dialect &getMutationDialect();

} // namespace faultline::java
