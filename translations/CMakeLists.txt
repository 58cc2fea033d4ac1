file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)

list(TRANSFORM compiled REPLACE ".*/(.*)" "<file>\\1</file>" OUTPUT_VARIABLE entries)
string(JOIN "" entries ${entries})
file(CONFIGURE OUTPUT translations.qrc
    CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)

add_library(faultline_translations OBJECT ${sources})
target_link_libraries(faultline_translations PRIVATE Qt6::Core)
