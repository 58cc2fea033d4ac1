file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(faultline ${sources})
faultline_configure_target(faultline ${FAULTLINE_CORE_HEADERS})
target_include_directories(faultline PRIVATE cli)
target_include_directories(faultline SYSTEM PRIVATE ${CLI11_INCLUDE_DIR})
target_link_libraries(faultline PRIVATE Faultline::Engine faultline_translations)

add_executable(faultline-gui gui/Main.cpp)
faultline_configure_target(faultline-gui)
target_link_libraries(faultline-gui PRIVATE faultline_ui faultline_translations)

# cmake/Packaging.cmake installs the compiler's runtime libraries in that directory.
set_target_properties(faultline faultline-gui PROPERTIES
    INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR}/faultline)
install(TARGETS faultline faultline-gui)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/faultline.1)
set(completion ${CMAKE_CURRENT_BINARY_DIR}/faultline.bash)
add_custom_command(TARGET faultline POST_BUILD BYPRODUCTS ${manual} ${completion}
    COMMAND env LC_ALL=C.UTF-8 LANGUAGE=en $<TARGET_FILE:faultline> manual > ${manual}
    COMMAND $<TARGET_FILE:faultline> completion > ${completion})
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME faultline)
