# SPDX-License-Identifier: GPL-3.0-or-later
# Where the threaded build has a name of its own, as on Fedora and openSUSE, the plain name is the serial one.
find_library(OPENBLAS_LIBRARY NAMES openblasp openblas_pthreads openblas REQUIRED)
find_package(Threads REQUIRED)

add_library(mitibench_densesystem STATIC densesystem.cpp lutasks.cpp threads.cpp trial.cpp)
target_include_directories(mitibench_densesystem PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(mitibench_densesystem PUBLIC mitibench_slices Threads::Threads)
target_compile_options(mitibench_densesystem PRIVATE -O3)

# The only target that links OpenBLAS, whose threads and fork hooks would spoil the other tests.
add_executable(mitibench-linpack main.cpp lusolver.cpp)
target_link_libraries(mitibench-linpack PRIVATE mitibench_densesystem ${OPENBLAS_LIBRARY} Threads::Threads)
target_compile_options(mitibench-linpack PRIVATE -O3)
set_target_properties(mitibench-linpack mitibench_densesystem PROPERTIES AUTOMOC OFF)
install(TARGETS mitibench-linpack DESTINATION ${KDE_INSTALL_LIBEXECDIR}/mitibench)
