# SPDX-License-Identifier: GPL-3.0-or-later
add_library(mitibench_ui STATIC)
mitibench_add_folders(mitibench_ui charts models widgets exports pages shell)
target_link_libraries(mitibench_ui PUBLIC mitibench_engine Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(mitibench_ui PRIVATE <QtWidgets>)
