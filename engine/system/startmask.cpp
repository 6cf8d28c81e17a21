// SPDX-License-Identifier: GPL-3.0-or-later
#include "startmask.h"

#include "engine/protocol/cpumask.h"

#include <sys/syscall.h>
#include <unistd.h>

namespace mitibench {

namespace {

CpuMask startMask{};

void rememberStartMask(int /*argc*/, char ** /*argv*/, char ** /*environment*/)
{
    syscall(SYS_sched_getaffinity, 0, sizeof startMask, startMask.data());
}

/// The loader calls it before it starts any library.
[[gnu::used, gnu::section(".preinit_array")]] constexpr auto *beforeLibraries = &rememberStartMask;

}

void undoBindingAtLoad()
{
    // An empty mask, where the loader knows no such calls, is refused.
    sched_setaffinity(0, sizeof startMask, startMask.data());
}

}
