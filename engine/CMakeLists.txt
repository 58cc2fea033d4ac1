file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(faultline_engine STATIC ${sources})
add_library(Faultline::Engine ALIAS faultline_engine)
faultline_configure_target(faultline_engine ${FAULTLINE_CORE_HEADERS})

set_target_properties(faultline_engine PROPERTIES EXPORT_NAME Engine)
target_compile_features(faultline_engine PUBLIC cxx_std_23)
target_include_directories(faultline_engine PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/faultline>)
target_link_libraries(faultline_engine
    PUBLIC Qt6::Core Threads::Threads faultline_tree_sitter
    PRIVATE PkgConfig::XxHash PkgConfig::Zstd
            SQLite3::SQLite3 tomlplusplus::tomlplusplus PkgConfig::Minizip PkgConfig::Dw
            ${CSV_LIBRARY} ${GLPK_LIBRARY} ${XLSXWRITER_LIBRARY})

# The greedy kernels rely on the vectorizer, which GCC runs in full only at -O3.
file(GLOB kernels CONFIGURE_DEPENDS prioritization/greedy/*.cpp)
set_source_files_properties(${kernels} PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3> SKIP_PRECOMPILE_HEADERS ON)

# The runner-side files are embedded in the engine as Qt resources.
set(runner_files ${PROJECT_SOURCE_DIR}/resources/runners)
target_include_directories(faultline_engine PRIVATE ${PROJECT_SOURCE_DIR}/resources)
# These run in or beside users' programs, so they take none of this build's sanitizers or coverage.
function(faultline_add_runner_binary source name)
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${binary} DEPENDS ${runner_files}/${source} ${runner_files}/trace.h
        COMMAND ${CMAKE_C_COMPILER} -std=gnu23 -O2 -Wall -Wextra $<$<BOOL:${FAULTLINE_WERROR}>:-Werror>
                -o ${binary} ${runner_files}/${source} ${ARGN}
        COMMAND_EXPAND_LISTS)
    set_source_files_properties(${binary} PROPERTIES QT_RESOURCE_ALIAS ${name})
    set(binaries ${binaries} ${binary} PARENT_SCOPE)
endfunction()

faultline_add_runner_binary(sandbox.c sandbox)
foreach(name limits trace accesslog)
    faultline_add_runner_binary(${name}.c ${name}.so
        -shared -fPIC -fno-builtin -fno-omit-frame-pointer -pthread -ldl)
endforeach()
file(GLOB worker_sources CONFIGURE_DEPENDS ${runner_files}/*.py ${runner_files}/*.java ${runner_files}/*.gradle)
qt_add_resources(faultline_engine runners PREFIX /runners BASE ${runner_files} FILES ${worker_sources} ${binaries}
    OUTPUT_TARGETS runner_objects)
set(report_files ${PROJECT_SOURCE_DIR}/resources/report)
qt_add_resources(faultline_engine report PREFIX /report BASE ${report_files}
    FILES ${report_files}/report.css ${report_files}/report.js OUTPUT_TARGETS report_objects)

install(TARGETS faultline_engine faultline_tree_sitter ${runner_objects} ${report_objects}
    EXPORT FaultlineTargets OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/faultline)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/faultline FILES_MATCHING PATTERN *.h)
