# SPDX-License-Identifier: GPL-3.0-or-later
# The catalogues are compiled in, so that every program and test has them.
qt_add_translation(catalogues mitibench_en.ts mitibench_ja.ts OPTIONS -silent)
add_library(mitibench_translations STATIC)
qt_add_resources(mitibench_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
target_link_libraries(mitibench_translations PRIVATE Qt6::Core)

# Brings the catalogues up to date with the source. The English one holds only the plurals.
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -I . app engine ui)
add_custom_target(lupdate
    COMMAND ${lupdate} -ts translations/mitibench_ja.ts
    COMMAND ${lupdate} -pluralonly -ts translations/mitibench_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
)
