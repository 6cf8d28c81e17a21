# SPDX-License-Identifier: GPL-3.0-or-later
add_library(mitibench_slices STATIC protocol/slicesummary.cpp)
target_compile_options(mitibench_slices PRIVATE -O2)
set_target_properties(mitibench_slices PROPERTIES AUTOMOC OFF)

add_subdirectory(workloads)
add_subdirectory(linpack)

add_library(mitibench_engine STATIC)
mitibench_add_folders(mitibench_engine
    model system storage import import/tables import/tools selection analysis run library boot guest experiment wording privacy
    documents charts formats workflow remote
)
# Boost.Math's headers contain throw, though the policy chosen there never takes it.
set_source_files_properties(model/statistics.cpp PROPERTIES COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(mitibench_engine SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})

file(RELATIVE_PATH libexecFromBin ${KDE_INSTALL_FULL_BINDIR} ${KDE_INSTALL_FULL_LIBEXECDIR}/mitibench)
target_compile_definitions(mitibench_engine
    PUBLIC MITIBENCH_VERSION="${PROJECT_VERSION}" MITIBENCH_APP_ID="${MITIBENCH_APP_ID}"
    PRIVATE MITIBENCH_LIBEXEC_FROM_BIN="${libexecFromBin}"
)
target_precompile_headers(mitibench_engine PRIVATE <QCoreApplication> <QDateTime> <QJsonObject> <QMap> <QRegularExpression>
    <QSet> <algorithm> <chrono> <cmath> <functional> <ranges>
)
target_include_directories(mitibench_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(mitibench_engine PUBLIC Qt6::Core Qt6::DBus mitibench_translations)
find_package(Threads REQUIRED)
target_link_libraries(mitibench_engine PUBLIC Threads::Threads)
find_package(LibXml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(SIMDJSON_LIBRARY simdjson REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
target_include_directories(mitibench_engine SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(mitibench_engine PRIVATE LibXml2::LibXml2 ZLIB::ZLIB ${CSV_LIBRARY} ${SIMDJSON_LIBRARY} ${UCHARDET_LIBRARY})
add_dependencies(mitibench_engine mitibench-workload mitibench-linpack)
