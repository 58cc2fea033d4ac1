include(GNUInstallDirs)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache only caches users of a precompiled header with this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

# Enables the compiler warnings for `target`, and precompiles the headers in the other arguments.
function(faultline_configure_target target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        $<$<BOOL:${FAULTLINE_WERROR}>:-Werror>)
    target_compile_definitions(${target} PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
    if(ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

set(FAULTLINE_CORE_HEADERS
    <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonObject> <QSet> <algorithm> <functional>
    <map> <memory> <optional> <set> <span> <stop_token> <unordered_map> <vector>)
