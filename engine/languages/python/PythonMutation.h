#pragma once

#include "languages/common/MutationDialect.h"

namespace faultline::python {

const mutation::Dialect &getMutationDialect();

} // namespace faultline::python
