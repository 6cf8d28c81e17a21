// SPDX-License-Identifier: GPL-3.0-or-later
#include "memoryreference.h"

#include "engine/protocol/references.h"
#include "pointerchain.h"

#include <algorithm>
#include <array>
#include <sys/mman.h>

namespace mitibench::workloads {

std::optional<double> timeMemoryLoad()
{
    constexpr std::size_t bytes = std::size_t{8} << 20U;
    void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return std::nullopt;
    }
    // So that the system's setting for huge pages has no say.
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    constexpr int loads = 2000;
    std::array<protocol::Nanoseconds, 15> times{};
    const CacheLine *line = chainThrough(memory, bytes);
    for (protocol::Nanoseconds &time : times) {
        const protocol::Nanoseconds start = protocol::now();
        for (int load = 0; load < loads; ++load) {
            line = line->next;
        }
        time = protocol::now() - start;
    }
    munmap(memory, bytes);
    // The median, which an interrupt does not move.
    std::ranges::sort(times);
    return static_cast<double>(times[times.size() / 2]) / loads;
}

}
