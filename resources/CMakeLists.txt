# SPDX-License-Identifier: GPL-3.0-or-later
configure_file(mitibench.desktop.in ${MITIBENCH_APP_ID}.desktop @ONLY)
configure_file(mitibench.metainfo.xml.in ${MITIBENCH_APP_ID}.metainfo.xml @ONLY)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${MITIBENCH_APP_ID}.desktop DESTINATION ${KDE_INSTALL_APPDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${MITIBENCH_APP_ID}.metainfo.xml DESTINATION ${KDE_INSTALL_METAINFODIR})
install(FILES icon.svg DESTINATION ${KDE_INSTALL_ICONDIR}/hicolor/scalable/apps RENAME ${MITIBENCH_APP_ID}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${KDE_INSTALL_DATAROOTDIR}/licenses/${MITIBENCH_APP_ID})
