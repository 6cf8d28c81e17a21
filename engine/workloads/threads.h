// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "copy.h"

#include <atomic>

#include <linux/futex.h>
#include <pthread.h>
#include <sys/syscall.h>

namespace mitibench::workloads {

inline pthread_t startThread(void *(*body)(void *), void *argument)
{
    pthread_t thread{};
    errno = pthread_create(&thread, nullptr, body, argument);
    copy::require(errno == 0, "pthread_create");
    return thread;
}

/// Counts up; the copy's own thread makes it odd, and its partner even.
inline std::atomic<std::uint32_t> turn;

inline void passTurn(std::uint32_t next)
{
    turn = next;
    copy::require(syscall(SYS_futex, &turn, FUTEX_WAKE_PRIVATE, 1) >= 0, "futex");
}

inline void awaitTurnAfter(std::uint32_t passed)
{
    while (turn == passed) {
        copy::require(syscall(SYS_futex, &turn, FUTEX_WAIT_PRIVATE, passed, nullptr) == 0 || errno == EAGAIN
                          || errno == EINTR,
                      "futex");
    }
    copy::verify(turn == passed + 1, "futex word");
}

}
