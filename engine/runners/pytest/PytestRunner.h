#pragma once

#include "runners/common/RunnerDescriptor.h"

namespace faultline::pytest {

RunnerDescriptor createDescriptor();

} // namespace faultline::pytest
