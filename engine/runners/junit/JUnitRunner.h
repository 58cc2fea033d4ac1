#pragma once

#include "runners/common/RunnerDescriptor.h"

namespace faultline::junit {

RunnerDescriptor createDescriptor();

} // namespace faultline::junit
