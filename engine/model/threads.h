// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <pthread.h>

namespace mitibench {

/// Without a thread, Qt's D-Bus waits for ever, and the standard library ends the program.
inline bool canStartThread()
{
    pthread_t thread{};
    return pthread_create(
               &thread, nullptr, [](void *nothing) { return nothing; }, nullptr)
        == 0
        && pthread_join(thread, nullptr) == 0;
}

}
