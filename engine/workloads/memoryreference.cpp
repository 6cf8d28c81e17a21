// SPDX-License-Identifier: GPL-3.0-or-later
#include "memoryreference.h"

#include "engine/protocol/references.h"

#include <algorithm>
#include <array>
#include <sys/mman.h>

namespace mitibench::workloads {

std::optional<double> timeMemoryLoad()
{
    struct alignas(64) Line {
        const Line *volatile next;
    };
    constexpr std::size_t bytes = std::size_t{8} << 20U;
    constexpr std::size_t count = bytes / sizeof(Line);
    void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return std::nullopt;
    }
    // So that the system's setting for huge pages has no say.
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    auto *lines = static_cast<Line *>(memory);
    for (std::size_t i = 0; i < count; ++i) {
        // These steps visit every line once, in an order that no prefetcher follows.
        lines[i].next = &lines[(i * 20021 + 7919) % count];
    }
    constexpr int loads = 2000;
    std::array<protocol::Nanoseconds, 15> times{};
    const Line *line = lines;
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
