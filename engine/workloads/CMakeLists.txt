# SPDX-License-Identifier: GPL-3.0-or-later
# Scores must not follow the build type. There is no -march: the programs run on any CPU of their architecture.
set(workloadFlags -O3 -fno-lto)
set(whetstoneFlags -ffast-math)

foreach(name outer.sh inner.sh input.txt)
    set(path ${PROJECT_SOURCE_DIR}/resources/shell/${name})
    string(MAKE_C_IDENTIFIER ${name} variable)
    file(READ ${path} ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
string(JOIN " " recordedFlags ${CMAKE_CXX_FLAGS} ${workloadFlags})
string(REGEX REPLACE " +-(W[^ ]*|pedantic|fdiagnostics[^ ]*)" "" recordedFlags " ${recordedFlags}")
string(STRIP "${recordedFlags} (Whetstone: ${whetstoneFlags})" recordedFlags)
configure_file(embedded.h.in embedded.h @ONLY)

add_executable(mitibench-workload
    main.cpp
    supervisor.cpp
    dhrystone.cpp
    dhrystoneroutines.cpp
    filecopy.cpp
    kernelcalls.cpp
    shell.cpp
    whetstone.cpp
)
set_source_files_properties(whetstone.cpp PROPERTIES COMPILE_OPTIONS ${whetstoneFlags})
add_executable(mitibench-exec exec.cpp)
add_executable(mitibench-spawn spawn.cpp)
add_dependencies(mitibench-workload mitibench-exec mitibench-spawn)

foreach(target mitibench-workload mitibench-exec mitibench-spawn)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE ${workloadFlags})
    # Loader work is most of the exec and fork scores: no library but libc, and no search path.
    target_link_options(${target} PRIVATE LINKER:--as-needed)
    set_target_properties(${target} PROPERTIES
        AUTOMOC OFF
        UNITY_BUILD OFF
        INTERPROCEDURAL_OPTIMIZATION OFF
        SKIP_BUILD_RPATH ON
        INSTALL_RPATH ""
        INSTALL_RPATH_USE_LINK_PATH OFF
    )
    install(TARGETS ${target} DESTINATION ${KDE_INSTALL_LIBEXECDIR}/mitibench)
endforeach()
