#pragma once

#include "runners/common/RunnerDescriptor.h"

namespace faultline::ctest {

RunnerDescriptor createDescriptor();

} // namespace faultline::ctest
