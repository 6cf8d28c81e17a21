# SPDX-License-Identifier: GPL-3.0-or-later
add_library(mitibench_ui STATIC)
mitibench_add_folder(mitibench_ui charts
    barplot canvas chartimage chartscene chartstyle chartview curveplot svgtext tableplot textblock
)
mitibench_add_folder(mitibench_ui models desktopcolours runlibrary runlisting tablemodel)
mitibench_add_folder(mitibench_ui widgets
    controls dialogs messagebar panel portalpaths remembered tablestack tableview textstack
)
mitibench_add_folder(mitibench_ui exports articledialog exportdialog imagedialog tabledialog)
mitibench_add_folder(mitibench_ui pages
    chartpane commanddialog comparepage historypage progressgrid runactions runmonitor runpage runpicker runsetup startgate
    systempage testlist updatebanner
)
mitibench_add_folder(mitibench_ui shell
    appearancemenu eventloop filetransfer helpmenu importer languagemenu mainwindow menubar notification sleepinhibitor
)
target_link_libraries(mitibench_ui PUBLIC mitibench_engine Qt6::Widgets Qt6::DBus PRIVATE Qt6::Charts Qt6::Svg)
