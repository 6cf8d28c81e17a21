// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "copy.h"

#include <sys/mman.h>

namespace mitibench::workloads {

inline void *mapAnonymous(std::size_t bytes)
{
    void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    copy::require(memory != MAP_FAILED, "mmap");
    return memory;
}

/// Whatever the system's setting for huge pages is, which would hide faults and TLB misses.
inline void *mapSmallPages(std::size_t bytes)
{
    void *memory = mapAnonymous(bytes);
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    return memory;
}

}
