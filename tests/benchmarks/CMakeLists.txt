file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(faultline-benchmark ${sources})
faultline_configure_target(faultline-benchmark ${FAULTLINE_CORE_HEADERS})
target_include_directories(faultline-benchmark PRIVATE ..)
target_link_libraries(faultline-benchmark PRIVATE faultline_ui Qt6::Test faultline_tree_sitter)
set_source_files_properties(GreedyBenchmark.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
