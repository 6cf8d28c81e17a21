// SPDX-License-Identifier: GPL-3.0-or-later
// The real window, which starts a quick run by itself. A root without /proc has no objections to the start.
#include "engine/run/processexecutor.h"
#include "ui/shell/eventloop.h"
#include "ui/shell/mainwindow.h"

#include <QtWidgets>

using namespace mitibench;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    MainWindow window(std::make_unique<ProcessExecutor>(), RunStore(), SystemRoot(QDir::homePath()));
    window.show();
    window.findChild<QComboBox *>("preset")->setCurrentIndex(static_cast<int>(Preset::Quick));
    const QStringList tests = QApplication::arguments().mid(1);
    for (QTreeWidgetItemIterator item(window.findChild<QTreeWidget *>("tests")); *item != nullptr; ++item) {
        (*item)->setCheckState(0,
                               tests.contains((*item)->data(0, Qt::UserRole).toString()) ? Qt::Checked : Qt::Unchecked);
    }
    window.findChild<QAction *>("measure")->trigger();
    return runUntilClosed(window);
}
