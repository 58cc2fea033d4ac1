cmake_minimum_required(VERSION 4.4)
project(Faultline VERSION 0.2.0 LANGUAGES C CXX)

option(FAULTLINE_TESTS "Build the tests and benchmarks" OFF)
option(FAULTLINE_WERROR "Treat compiler warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(BuildSettings)
include(Dependencies)
include(Grammars)

add_subdirectory(engine)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
include(Packaging)

if(FAULTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
