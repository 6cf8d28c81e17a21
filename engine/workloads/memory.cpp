// SPDX-License-Identifier: GPL-3.0-or-later
#include "memory.h"

#include "pointerchain.h"
#include "slices.h"
#include "workloads.h"

#include <bit>

#include <sys/resource.h>

namespace mitibench::workloads {
namespace {

long faultsSoFar()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

void pageFault(const Request & /*request*/)
{
    constexpr std::size_t pages = 256;
    const auto pageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void *memory = mapSmallPages(pages * pageBytes);
    const long before = faultsSoFar();
    copy::measure(
        [&] {
            for (std::size_t page = 0; page < pages; ++page) {
                static_cast<volatile char *>(memory)[page * pageBytes] = 1;
            }
            copy::require(madvise(memory, pages * pageBytes, MADV_DONTNEED) == 0, "madvise");
        },
        pages,
        [before](std::uint64_t count) {
            copy::verify(static_cast<std::uint64_t>(faultsSoFar() - before) >= count * pages, "number of page faults");
        });
}

void mapAndUnmap(const Request & /*request*/)
{
    constexpr std::size_t bytes = std::size_t{64} << 10U;
    copy::measure([] { copy::require(munmap(mapAnonymous(bytes), bytes) == 0, "munmap"); });
}

void memoryLatency(const Request &request)
{
    // More than most last caches hold. The copies share that cache, so they divide it among them.
    constexpr std::size_t allBytes = std::size_t{64} << 20U;
    const std::size_t bytes = std::bit_floor(allBytes / request.copies);
    const CacheLine *line = chainThrough(mapSmallPages(bytes), bytes);
    copy::measure([&] { line = line->next; });
}

const Workload memoryLatencyTest{"kernel.memory", memoryLatency};
const Workload pageFaultTest{"kernel.page-fault", pageFault};
const Workload mapAndUnmapTest{"kernel.mmap", mapAndUnmap};

}

}
