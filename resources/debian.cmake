# SPDX-License-Identifier: GPL-3.0-or-later
set(MITIBENCH_MAINTAINER "Mitibench <mitibench@localhost>" CACHE STRING "The Maintainer of the Debian packages")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${MITIBENCH_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "measure what a kernel, microcode or BIOS update costs")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME mitibench-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line and the measuring programs, for servers. It needs no graphics.")
# The shell tests score as UnixBench's do only in the locale en_US.utf8.
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "mitibench, locales, sudo | pkexec, kexec-tools, openssh-client, ansible-core")
configure_file(resources/prerm.sh.in prerm @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
               GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_CLI_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/prerm)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME mitibench)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop application, which also draws the command line's charts.")
set(CPACK_COMPONENT_DESKTOP_DEPENDS cli)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-cjk")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "qt6-wayland, qt6-svg-plugins, pkexec, openssh-client")

include(CPack)
