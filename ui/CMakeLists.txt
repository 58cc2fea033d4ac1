file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(faultline_ui STATIC ${sources})
faultline_configure_target(faultline_ui ${FAULTLINE_CORE_HEADERS} <QtWidgets>)
set_target_properties(faultline_ui PROPERTIES AUTOMOC ON)

target_include_directories(faultline_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(faultline_ui PUBLIC QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(faultline_ui
    PUBLIC Faultline::Engine Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6
    PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(faultline_ui desktop PREFIX /desktop BASE ${PROJECT_SOURCE_DIR}/resources/desktop
    FILES ${PROJECT_SOURCE_DIR}/resources/desktop/faultline.svg)
