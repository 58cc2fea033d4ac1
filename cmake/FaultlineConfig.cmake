# For find_package(Faultline). The engine is a static library, so its libraries are needed too.
if(CMAKE_VERSION VERSION_LESS 4.4)
    message(FATAL_ERROR "Faultline requires CMake 4.4 or later, but this is ${CMAKE_VERSION}.")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/EngineDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/FaultlineTargets.cmake)
