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
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "mitibench, locales, sudo | pkexec, kexec-tools, qemu-system-x86, kmod, openssh-client, ansible-core")
configure_file(resources/prerm.sh.in prerm @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
               GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_CLI_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/prerm)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME mitibench)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop application, which also draws the command line's charts.")
set(CPACK_COMPONENT_DESKTOP_DEPENDS cli)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-cjk")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "qt6-wayland, qt6-svg-plugins, pkexec, openssh-client, qemu-system-x86")

set(CPACK_RPM_COMPONENT_INSTALL ON)
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE GPL-3.0-or-later)
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
# A package must not own the system's folders.
set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
    /usr/lib/systemd /usr/lib/systemd/user /usr/libexec /usr/share/applications /usr/share/bash-completion
    /usr/share/bash-completion/completions /usr/share/icons /usr/share/icons/hicolor /usr/share/icons/hicolor/scalable
    /usr/share/icons/hicolor/scalable/apps /usr/share/licenses /usr/share/man /usr/share/man/man1 /usr/share/metainfo
    /usr/share/polkit-1 /usr/share/polkit-1/actions /usr/share/fish /usr/share/fish/vendor_completions.d /usr/share/zsh
    /usr/share/zsh/site-functions
)
set(CPACK_RPM_CLI_PACKAGE_NAME mitibench-cli)
set(CPACK_RPM_CLI_PACKAGE_DESCRIPTION ${CPACK_DEBIAN_CLI_DESCRIPTION})
set(CPACK_RPM_CLI_PRE_UNINSTALL_SCRIPT_FILE ${PROJECT_BINARY_DIR}/prerm)
set(CPACK_RPM_DESKTOP_PACKAGE_NAME mitibench)
set(CPACK_RPM_DESKTOP_PACKAGE_DESCRIPTION ${CPACK_DEBIAN_DESKTOP_DESCRIPTION})
# Fedora's names, then openSUSE's.
string(JOIN ", " CPACK_RPM_DESKTOP_PACKAGE_REQUIRES "mitibench-cli = ${PROJECT_VERSION}"
    "(qt6-qttranslations or qt6-translations)"
    "(google-noto-sans-cjk-vf-fonts or google-noto-sans-cjk-fonts or google-noto-sans-jp-fonts)"
)

include(CPack)
