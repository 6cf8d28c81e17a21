# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.22)
project(Mitibench VERSION 0.3.0 LANGUAGES CXX)

# The manifest needs the application id before CMake runs, so that is its one place.
file(STRINGS flatpak/mitibench.yml MITIBENCH_APP_ID REGEX "^id: ")
string(REPLACE "id: " "" MITIBENCH_APP_ID ${MITIBENCH_APP_ID})
option(MITIBENCH_WERROR "Treat compiler warnings as errors" OFF)
option(MITIBENCH_WINDOW "Build the window, which needs Qt Widgets and Qt Charts. The tests need it too" ON)
option(MITIBENCH_UNITY "Compile each folder as one unit" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(QT_MAJOR_VERSION 6)
# KDE's settings would choose Debug in a checkout.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(ECM 5.103 REQUIRED NO_MODULE)
list(APPEND CMAKE_MODULE_PATH ${ECM_MODULE_PATH})
include(KDEInstallDirs)
include(KDECMakeSettings)
include(KDECompilerSettings NO_POLICY_SCOPE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus LinguistTools)
# By its header, so that Boost.Math on its own will do too.
find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)

# -O3 would only slow the build. The measuring programs have flags of their own.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Designated initialisers leave out the members whose default is wanted.
add_compile_options(-Wshadow -Wno-missing-field-initializers $<$<BOOL:${MITIBENCH_WERROR}>:-Werror>)

# Adds the sources of those folders. Each folder is compiled as one unit, which parses Qt's headers once and makes the
# first build several times faster.
function(mitibench_add_folders target)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        # AUTOMOC remembers the headers too, and fails on one that has gone.
        file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MITIBENCH_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
# Lets one file be compiled without first building all that its program links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# No class depends on the compiler's macros, and asking for them would run it once more for each target.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# There are no shared libraries of our own, so nothing has to know the prefix.
set(CMAKE_INSTALL_RPATH "$CACHE{CMAKE_INSTALL_RPATH}")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)

add_subdirectory(translations)
add_subdirectory(engine)
if(MITIBENCH_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(resources)
include(resources/packages.cmake)
if(BUILD_TESTING AND MITIBENCH_WINDOW)
    add_subdirectory(tests)
endif()
