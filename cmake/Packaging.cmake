set(data ${CMAKE_INSTALL_DATADIR})
install(FILES resources/desktop/faultline.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/faultline.xml DESTINATION ${data}/mime/packages)
install(FILES resources/desktop/faultline.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${data}/doc/faultline)
install(DIRECTORY docs DESTINATION ${data}/doc/faultline)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Faultline)
install(EXPORT FaultlineTargets NAMESPACE Faultline:: DESTINATION ${package_dir})
install(FILES cmake/FaultlineConfig.cmake cmake/EngineDependencies.cmake DESTINATION ${package_dir})

# The programs need the C++ runtime of GCC 16, which is newer than Debian 12's. A private shared
# copy, unlike a static one, leaves a single runtime in a process that also loads Debian's Qt.
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(stripped ${PROJECT_BINARY_DIR}/runtime/${library})
    add_custom_command(OUTPUT ${stripped} DEPENDS ${path}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/runtime
        COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped} ${path})
    list(APPEND runtime_libraries ${stripped})
endforeach()
add_custom_target(faultline_runtime DEPENDS ${runtime_libraries})
add_dependencies(faultline faultline_runtime)
install(FILES ${runtime_libraries} DESTINATION ${CMAKE_INSTALL_LIBDIR}/faultline)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME faultline)
set(CPACK_PACKAGE_CONTACT "The Faultline project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench and command line for regression testing")
set(CPACK_PACKAGE_DESCRIPTION "Selects the tests that a change can affect, orders them, and shows what risk is left.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "git, bubblewrap, graphviz, qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "g++, cmake, clang, python3-pytest, python3-coverage, default-jdk-headless, junit4, junit5, libasm-java")
include(CPack)
