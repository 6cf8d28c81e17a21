# SPDX-License-Identifier: GPL-3.0-or-later
# Scores must not follow the build type. There is no -march, so that the programs run on any CPU of their architecture.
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

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

# What takes a sample, whatever the test.
set(supervision
    descendants.cpp keeper.cpp main.cpp memoryreference.cpp placement.cpp sample.cpp supervisor.cpp usershell.cpp workloads.cpp
)
add_library(mitibench_supervision OBJECT ${supervision})
target_include_directories(mitibench_supervision PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(mitibench_supervision PRIVATE ${workloadFlags})
set_target_properties(mitibench_supervision PROPERTIES AUTOMOC OFF)

file(GLOB workloadSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM workloadSources ${supervision} exec.cpp spawn.cpp compute.cpp dhrystone.cpp dhrystoneroutines.cpp whetstone.cpp)
add_executable(mitibench-workload ${workloadSources})
target_link_libraries(mitibench-workload PRIVATE mitibench_supervision mitibench_slices Threads::Threads)

# A program of their own, because what a program links changes what its fork costs.
file(GLOB appSources CONFIGURE_DEPENDS ../apps/*.cpp)
add_executable(mitibench-apps ${appSources})
target_link_libraries(mitibench-apps PRIVATE mitibench_supervision mitibench_slices SQLite::SQLite3 PkgConfig::Zstd)

add_executable(mitibench-exec exec.cpp)
add_executable(mitibench-spawn spawn.cpp)
set(companions mitibench-apps mitibench-exec mitibench-spawn)

# UnixBench builds for the very CPU, which moves Dhrystone and Whetstone. companions.cpp chooses a variant at run time.
function(add_compute_variant name)
    add_executable(mitibench-compute-${name} compute.cpp dhrystone.cpp dhrystoneroutines.cpp whetstone.cpp)
    target_compile_options(mitibench-compute-${name} PRIVATE ${ARGN})
    set(companions ${companions} mitibench-compute-${name} PARENT_SCOPE)
endfunction()
set_source_files_properties(whetstone.cpp PROPERTIES COMPILE_OPTIONS ${whetstoneFlags})
add_compute_variant(baseline)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    add_compute_variant(avx2 -mavx2 -mfma)
    # UnixBench's build is tuned for a real CPU. Generic tuning measures about 3% slower.
    set_source_files_properties(dhrystone.cpp dhrystoneroutines.cpp PROPERTIES
        COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,mitibench-compute-avx2>:-mtune=skylake>
    )
endif()
add_dependencies(mitibench-workload ${companions})

foreach(target mitibench-workload ${companions})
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
