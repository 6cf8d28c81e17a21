// SPDX-License-Identifier: GPL-3.0-or-later
#include "interrupts.h"

#include <csignal>
#include <initializer_list>

namespace mitibench {

void handleInterrupts(void (*handler)(int))
{
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // As under nohup.
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
}

}
