// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>

namespace mitibench::workloads {

struct alignas(64) CacheLine {
    const CacheLine *volatile next;
};

/// Links all lines of that memory into a ring, in an order that no prefetcher follows. `bytes` is a power of two.
inline const CacheLine *chainThrough(void *memory, std::size_t bytes)
{
    const std::size_t count = bytes / sizeof(CacheLine);
    auto *lines = static_cast<CacheLine *>(memory);
    for (std::size_t i = 0; i < count; ++i) {
        lines[i].next = &lines[(i * 20021 + 7919) & (count - 1)];
    }
    return lines;
}

}
