// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>

#include <sched.h>

namespace mitibench {

/// One cpu_set_t holds 1024 CPUs; the kernel can be built for 8192.
using CpuMask = std::array<cpu_set_t, 8>;

}
