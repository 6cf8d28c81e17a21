# SPDX-License-Identifier: GPL-3.0-or-later
add_executable(mitibench-cli)
mitibench_add_folders(mitibench-cli cli)
target_link_libraries(mitibench-cli PRIVATE mitibench_engine)

add_executable(mitibench-boot)
mitibench_add_folders(mitibench-boot boot)
target_link_libraries(mitibench-boot PRIVATE mitibench_engine)
target_link_options(mitibench-boot PRIVATE LINKER:--as-needed LINKER:--gc-sections)
file(RELATIVE_PATH binFromLibexec ${KDE_INSTALL_FULL_LIBEXECDIR}/mitibench ${KDE_INSTALL_FULL_BINDIR})
target_compile_definitions(mitibench-boot PRIVATE MITIBENCH_BIN_FROM_LIBEXEC="${binFromLibexec}")

add_executable(mitibench-init init/main.cpp)
target_include_directories(mitibench-init PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(mitibench-init PROPERTIES AUTOMOC OFF)
add_dependencies(mitibench-cli mitibench-boot mitibench-init)

install(TARGETS mitibench-cli DESTINATION ${KDE_INSTALL_BINDIR})
install(TARGETS mitibench-boot mitibench-init DESTINATION ${KDE_INSTALL_LIBEXECDIR}/mitibench)

if(MITIBENCH_WINDOW)
    add_executable(mitibench gui/main.cpp)
    target_link_libraries(mitibench PRIVATE mitibench_ui)
    qt_add_resources(mitibench icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/icon.svg)
    install(TARGETS mitibench DESTINATION ${KDE_INSTALL_BINDIR} COMPONENT desktop)
endif()
