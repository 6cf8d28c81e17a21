// SPDX-License-Identifier: GPL-3.0-or-later
#include "eventloop.h"

#include "engine/run/interrupts.h"
#include "mainwindow.h"

#include <QApplication>
#include <QSocketNotifier>

#include <cstdio>

#include <sys/eventfd.h>

namespace mitibench {

int runUntilClosed(MainWindow &window)
{
    static const int interrupted = eventfd(0, EFD_CLOEXEC);
    handleInterrupts([](int) { eventfd_write(interrupted, 1); });
    QSocketNotifier notifier(interrupted, QSocketNotifier::Read);
    QObject::connect(&notifier, &QSocketNotifier::activated, &window, [&] {
        notifier.setEnabled(false);
        if (window.isMeasuring()) {
            std::fprintf(stderr, "mitibench: %s\n",
                         qUtf8Printable(MainWindow::tr("Cancelled. The finished samples are saved.")));
        }
        window.stopAndClose();
    });
    const int status = QApplication::exec();
    return notifier.isEnabled() ? status : 130;
}

}
