# SPDX-License-Identifier: GPL-3.0-or-later
# An id of the form io.github.OWNER.NAME promises this address.
string(REGEX REPLACE "^io\\.github\\.([^.]+)\\.(.+)$" "\\1/\\2" repository ${MITIBENCH_APP_ID})
configure_file(mitibench.desktop.in ${MITIBENCH_APP_ID}.desktop @ONLY)
configure_file(mitibench.metainfo.xml.in ${MITIBENCH_APP_ID}.metainfo.xml @ONLY)
string(TOLOWER ${MITIBENCH_APP_ID}.boot policyAction)
configure_file(boot.policy.in ${policyAction}.policy @ONLY)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${policyAction}.policy DESTINATION ${KDE_INSTALL_DATAROOTDIR}/polkit-1/actions)
install(FILES mitibench-baseline.service mitibench-baseline.timer DESTINATION lib/systemd/user)
install(DIRECTORY ansible DESTINATION ${KDE_INSTALL_DATAROOTDIR}/mitibench PATTERN __pycache__ EXCLUDE)
install(FILES mitibench-cli.1 DESTINATION ${KDE_INSTALL_MANDIR}/man1)
install(FILES completions/bash.sh DESTINATION ${KDE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME mitibench-cli)
install(FILES completions/fish DESTINATION ${KDE_INSTALL_DATAROOTDIR}/fish/vendor_completions.d RENAME mitibench-cli.fish)
# Debian's zsh looks only there for what packages bring.
set(zshFolder site-functions)
if(EXISTS /etc/debian_version AND CMAKE_INSTALL_PREFIX STREQUAL /usr)
    set(zshFolder vendor-completions)
endif()
install(FILES completions/zsh DESTINATION ${KDE_INSTALL_DATAROOTDIR}/zsh/${zshFolder} RENAME _mitibench-cli)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${KDE_INSTALL_DATAROOTDIR}/licenses/${MITIBENCH_APP_ID})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME desktop)
install(FILES mitibench.1 DESTINATION ${KDE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${MITIBENCH_APP_ID}.desktop DESTINATION ${KDE_INSTALL_APPDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${MITIBENCH_APP_ID}.metainfo.xml DESTINATION ${KDE_INSTALL_METAINFODIR})
install(FILES icon.svg DESTINATION ${KDE_INSTALL_ICONDIR}/hicolor/scalable/apps RENAME ${MITIBENCH_APP_ID}.svg)
