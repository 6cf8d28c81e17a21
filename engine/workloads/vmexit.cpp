// SPDX-License-Identifier: GPL-3.0-or-later
// Leaving a virtual machine and entering it again, where VMSCAPE's and L1TF's mitigations do their work.
#include "slices.h"
#include "workloads.h"

#ifdef __x86_64__
#include <linux/kvm.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#endif

namespace mitibench::workloads {
namespace {

#ifdef __x86_64__
int askKvm(int answer, const char *call)
{
    if (answer < 0) {
        copy::abandon(protocol::noKvmLine, call, std::strerror(errno));
    }
    return answer;
}

void *mapped(std::size_t bytes, int flags, int descriptor)
{
    void *start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | flags, descriptor, 0);
    copy::require(start != MAP_FAILED, "mmap");
    return start;
}

void vmExit(const Request & /*request*/)
{
    // A CPU starts 16 bytes below 4 GiB. There it writes to a port, and jumps back.
    constexpr std::size_t pageBytes = 4096;
    constexpr std::array<unsigned char, 4> code{0xe6, 0x10, 0xeb, 0xfc};
    auto *page = static_cast<unsigned char *>(mapped(pageBytes, MAP_ANONYMOUS, -1));
    std::ranges::copy(code, page + pageBytes - 16);
    const kvm_userspace_memory_region memory{.guest_phys_addr = (std::uint64_t{1} << 32U) - pageBytes,
                                             .memory_size = pageBytes,
                                             .userspace_addr = reinterpret_cast<std::uintptr_t>(page)};

    const int kvm = askKvm(open("/dev/kvm", O_RDWR | O_CLOEXEC), "/dev/kvm");
    const int machine = askKvm(ioctl(kvm, KVM_CREATE_VM, 0), "KVM_CREATE_VM");
    // Older Intel CPUs need three pages for real mode.
    askKvm(ioctl(machine, KVM_SET_TSS_ADDR, 0xfffbd000UL), "KVM_SET_TSS_ADDR");
    askKvm(ioctl(machine, KVM_SET_USER_MEMORY_REGION, &memory), "KVM_SET_USER_MEMORY_REGION");
    const int cpu = askKvm(ioctl(machine, KVM_CREATE_VCPU, 0), "KVM_CREATE_VCPU");
    const auto *state = static_cast<const kvm_run *>(mapped(sizeof(kvm_run), 0, cpu));
    const auto roundTrip = [&] {
        while (ioctl(cpu, KVM_RUN, 0) != 0) {
            askKvm(errno == EINTR ? 0 : -1, "KVM_RUN");
        }
        return state->exit_reason == KVM_EXIT_IO;
    };
    if (!roundTrip()) {
        copy::abandon(protocol::noKvmLine, "KVM_RUN");
    }
    copy::measure([&] { copy::verify(roundTrip(), "VM exit"); });
}
#else
void vmExit(const Request & /*request*/)
{
    copy::abandon(protocol::lacksInstructionLine, "VT-x/AMD-V");
}
#endif

const Workload vmExitTest{"kernel.vm-exit", vmExit};

}

}
