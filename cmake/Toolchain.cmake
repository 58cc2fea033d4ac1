# Rejects an unsupported compiler. Clang is accepted for scripts/fuzz, which needs libFuzzer.
set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
foreach(language C CXX)
    set(id ${CMAKE_${language}_COMPILER_ID})
    set(version ${CMAKE_${language}_COMPILER_VERSION})
    if(NOT DEFINED minimum_version_${id} OR version VERSION_LESS minimum_version_${id})
        message(FATAL_ERROR
            "Faultline requires GCC ${minimum_version_GNU} or later, but "
            "${CMAKE_${language}_COMPILER} is ${id} ${version}. Set CC and CXX, and configure an "
            "empty build directory. See docs/installing.md.")
    endif()
endforeach()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# GCC 16.2 miscompiles C++23's lifetime extension in a range-based for: a temporary that the range
# expression constructs conditionally is destroyed again the next time that the loop is entered.
# So temporaries keep their C++20 lifetime here. ToolchainTest has the reproduction.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-range-for-ext-temps>)
# No source uses modules, and scanning for them would preprocess each file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
