# The tree-sitter runtime and its grammars come from their makers' npm packages, checked against
# pinned hashes. Debian's runtime is too old for the ABI of the current C and Python grammars.
set(FAULTLINE_GRAMMAR_DIR ${PROJECT_BINARY_DIR}/grammars CACHE PATH
    "Directory with the tree-sitter archives; fill it beforehand for an offline build")

function(faultline_download_package package version)
    find_program(NODE node)
    find_program(NPM npm)
    set(node_version "not installed")
    if(NODE AND NPM)
        execute_process(COMMAND ${NODE} --print process.versions.node
            OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    if(NOT node_version VERSION_GREATER_EQUAL 26)
        message(FATAL_ERROR "Faultline requires Node.js 26 or later with npm to download "
            "${package}, but Node.js is ${node_version}. See docs/installing.md.")
    endif()
    message(STATUS "Downloading ${package} ${version}")
    file(MAKE_DIRECTORY ${FAULTLINE_GRAMMAR_DIR})
    execute_process(COMMAND ${NPM} pack --silent --ignore-scripts ${package}@${version}
        WORKING_DIRECTORY ${FAULTLINE_GRAMMAR_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Extracts `subdirectory` of an npm package, and sets `output_variable` to its path.
function(faultline_extract_package package version sha256 subdirectory output_variable)
    set(archive ${FAULTLINE_GRAMMAR_DIR}/${package}-${version}.tgz)
    if(NOT EXISTS ${archive})
        faultline_download_package(${package} ${version})
    endif()
    file(SHA256 ${archive} actual)
    if(NOT actual STREQUAL sha256)
        message(FATAL_ERROR "${archive} is not the pinned archive. Delete it and configure again.")
    endif()

    set(destination ${PROJECT_BINARY_DIR}/grammars/${package}-${version})
    if(NOT EXISTS ${destination}/package/${subdirectory})
        file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${destination}
            PATTERNS package/${subdirectory})
    endif()
    set(${output_variable} ${destination}/package/${subdirectory} PARENT_SCOPE)
endfunction()

faultline_extract_package(tree-sitter 0.25.1
    07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3 vendor/tree-sitter/lib runtime)
add_library(faultline_tree_sitter STATIC ${runtime}/src/lib.c)
target_include_directories(faultline_tree_sitter SYSTEM PUBLIC $<BUILD_INTERFACE:${runtime}/include>)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
# The engine's SyntaxTree.h includes the runtime's header.
install(DIRECTORY ${runtime}/include/tree_sitter DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/faultline)

function(faultline_add_grammar language version sha256)
    faultline_extract_package(tree-sitter-${language} ${version} ${sha256} src directory)
    file(GLOB sources ${directory}/*.c)
    target_sources(faultline_tree_sitter PRIVATE ${sources})
endfunction()

faultline_add_grammar(c 0.24.1 8e9ecd7687665d2fa1b3c07fbd1f4380b7d285850d6954629e2156e1b757451e)
faultline_add_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
faultline_add_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
faultline_add_grammar(python 0.25.0 63b76b3fa8181fd79eaad4abcdb21e2babcb504dbfc7710a89934fa456d26096)
