# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.22)
project(Mitibench VERSION 0.1.0 LANGUAGES CXX)

set(MITIBENCH_APP_ID io.github.mitibench.Mitibench)
option(MITIBENCH_WERROR "Treat compiler warnings as errors" OFF)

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
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Widgets Charts Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)

# Designated initialisers leave out the members whose default is wanted.
add_compile_options(-Wshadow -Wno-missing-field-initializers $<$<BOOL:${MITIBENCH_WERROR}>:-Werror>)

add_subdirectory(engine)
