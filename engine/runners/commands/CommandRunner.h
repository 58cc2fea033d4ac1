#pragma once

#include "runners/common/RunnerDescriptor.h"

namespace faultline::commands {

RunnerDescriptor createDescriptor();

} // namespace faultline::commands
