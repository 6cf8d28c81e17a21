# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(workloads)
add_subdirectory(linpack)

add_library(mitibench_engine STATIC)
mitibench_add_folder(mitibench_engine model
    annotations catalogue facts mechanism notice plan rates run runsummary switches testtexts vulnerability
)
mitibench_add_folder(mitibench_engine system capacity cpuinfo sensors snapshot startguard systemroot virtualization)
mitibench_add_folder(mitibench_engine storage files inprogress plausibility runindex runjson runstore)
mitibench_add_folder(mitibench_engine analysis
    addedtimes audit auditfigures betweenboots causes comparison configuration controls factrows paired provisional
    rowmatching series twobytwo verdicts
)
mitibench_add_folder(mitibench_engine import
    cells checker cleantext dates decoding evidence grid hpl html intellinpack linpacklog logreader printedfigures
    scanner systemdumps table tablecolumns tablenumbers testnames unixbench unixbenchblock
)
mitibench_add_folder(mitibench_engine library importing inputs references)
mitibench_add_folder(mitibench_engine run
    childprocess interrupts measuringlock processexecutor processgroup repeat rescue runcontroller runner schedule
    worker
)
mitibench_add_folder(mitibench_engine report
    article chartcaptions chartspec comparisoncharts comparisonformats comparisontables costs document explanation
    htmlpage language machineoutput markdown plaintext privacy quantities runlist runreport spreadsheet summary
    sweepchart systemreport systemtables text timelinechart updates
)
# Boost.Math's headers contain throw, though the policy chosen there never takes it.
target_sources(mitibench_engine PRIVATE analysis/statistics.cpp)
set_source_files_properties(analysis/statistics.cpp PROPERTIES COMPILE_OPTIONS -fexceptions)
target_include_directories(mitibench_engine SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})

file(RELATIVE_PATH libexecFromBin ${KDE_INSTALL_FULL_BINDIR} ${KDE_INSTALL_FULL_LIBEXECDIR}/mitibench)
target_compile_definitions(mitibench_engine
    PUBLIC MITIBENCH_VERSION="${PROJECT_VERSION}" MITIBENCH_APP_ID="${MITIBENCH_APP_ID}"
    PRIVATE MITIBENCH_LIBEXEC_FROM_BIN="${libexecFromBin}"
)
target_include_directories(mitibench_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(mitibench_engine PUBLIC Qt6::Core mitibench_translations)
add_dependencies(mitibench_engine mitibench-workload mitibench-linpack)
