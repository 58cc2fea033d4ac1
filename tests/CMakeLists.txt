find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Adds one executable for the test classes in `directory`, and a CTest entry for each *Test.cpp.
# Production code dominates the run time, so the tests are compiled without optimization.
function(faultline_add_tests directory)
    cmake_parse_arguments(arg "" "" "LIBRARIES;HEADERS" ${ARGN})
    set(target ${directory}-tests)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${directory}/Main.cpp)
        list(APPEND sources Main.cpp)
    endif()
    add_executable(${target} ${sources})
    faultline_configure_target(${target} ${FAULTLINE_CORE_HEADERS} <QTest> ${arg_HEADERS})
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE test_support faultline_translations ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_test(NAME ${directory}/${name} COMMAND ${target} ${name})
        set_tests_properties(${directory}/${name} PROPERTIES
            TIMEOUT 1200 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
faultline_configure_target(test_support ${FAULTLINE_CORE_HEADERS} <QTest>)
target_compile_options(test_support PRIVATE -O0)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE FAULTLINE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(test_support PUBLIC Faultline::Engine Qt6::Test)

faultline_add_tests(unit LIBRARIES rapidcheck)
faultline_add_tests(integration LIBRARIES rapidcheck)
faultline_add_tests(cli)
faultline_add_tests(ui LIBRARIES faultline_ui HEADERS <QtWidgets>)
add_subdirectory(benchmarks)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})
set_tests_properties(installed PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen")

# This target gives clang-tidy a compile command for the example.
add_executable(engine-example EXCLUDE_FROM_ALL ../docs/engine-example/Main.cpp)
target_link_libraries(engine-example PRIVATE Faultline::Engine)

# scripts/fuzz builds it, with Clang.
add_executable(faultline-fuzz EXCLUDE_FROM_ALL fuzz/Fuzz.cpp)
target_link_libraries(faultline-fuzz PRIVATE Faultline::Engine -fsanitize=fuzzer)
