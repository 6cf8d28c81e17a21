# SPDX-License-Identifier: GPL-3.0-or-later
add_library(mitibench_ui STATIC)
mitibench_add_folder(mitibench_ui charts barplot chartitems chartscene chartstyle chartview curveplot)
mitibench_add_folder(mitibench_ui models runlibrary tablemodel)
mitibench_add_folder(mitibench_ui widgets dialogs messagebar panel tableview)
mitibench_add_folder(mitibench_ui pages
    commanddialog comparepage historypage progressgrid runmonitor runpage runpicker runsetup startgate systempage testlist
)
mitibench_add_folder(mitibench_ui shell languagemenu mainwindow sleepinhibitor)
target_link_libraries(mitibench_ui PUBLIC mitibench_engine Qt6::Widgets Qt6::DBus PRIVATE Qt6::Charts Qt6::Svg)
