#pragma once

#include "languages/common/ControlTree.h"

namespace faultline::c {

FileTree parseC(std::string_view source);
FileTree parseCpp(std::string_view source);
FileTree parseHeader(std::string_view source);

} // namespace faultline::c
