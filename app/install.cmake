# What `cmake --install` and the Debian package (`cpack -G DEB`) hold.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS carom carom-cli)
install(FILES ${desktop}/carom.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/carom-mime.xml DESTINATION ${share}/mime/packages RENAME carom.xml)
install(FILES ${desktop}/local.carom.carom.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/carom.1 ${desktop}/carom-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/carom.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/presets/ DESTINATION ${share}/carom/examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/carom)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${share}/doc/carom)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/carom RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_VENDOR Carom)
set(CPACK_PACKAGE_CONTACT "The Carom project")
set(CPACK_PACKAGE_DESCRIPTION "Counts the digits of pi with two colliding blocks, and simulates
gases, piles and flocks of balls, with plots, tables and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
