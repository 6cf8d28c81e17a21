// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-workload takes one sample. It creates its scratch folder, and removes it however it ends.
#include "embedded.h"
#include "engine/protocol/speculation.h"
#include "supervisor.h"
#include "workloads.h"

#include <cstdlib>
#include <filesystem>

#include <sys/stat.h>

using namespace mitibench;
using protocol::Workload;
namespace fs = std::filesystem;

extern "C" [[gnu::weak]] void __sanitizer_print_stack_trace(); // NOLINT: the sanitizers' own name

namespace {

/// Of Dhrystone and Whetstone.
const char *computeVariant()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return "avx2";
    }
#endif
    return "baseline";
}

void describe()
{
    std::array<char, 64> libc{};
#ifdef _CS_GNU_LIBC_VERSION
    confstr(_CS_GNU_LIBC_VERSION, libc.data(), libc.size());
#endif
    std::printf("%s variant %s\n", protocol::factLine, computeVariant());
    std::printf("%s compiler %s\n", protocol::factLine, embedded::compiler);
    std::printf("%s flags %s\n", protocol::factLine, embedded::flags);
    std::printf("%s libc %s\n", protocol::factLine, libc.data());
    std::printf("%s sanitized %d\n", protocol::factLine, __sanitizer_print_stack_trace != nullptr ? 1 : 0);
}

void becomeProgram(const fs::path &program, const char *argument = nullptr)
{
    execl(program.c_str(), program.c_str(), argument, nullptr);
    copy::require(false, program.filename().c_str());
}

struct Request {
    Workload workload;
    int copies;
    double seconds;
    fs::path folder;
    std::optional<protocol::SweepPoint> sweepPoint;
    workloads::Command command;
};

std::optional<Request> readRequest(int argc, char **argv)
{
    const auto workload = argc > 1 ? protocol::workloadFromId(argv[1]) : std::nullopt;
    if (!workload || argc != (workload == Workload::Command ? 8 : 5)) {
        return std::nullopt;
    }
    Request request{*workload, static_cast<int>(std::strtol(argv[2], nullptr, 10)), std::strtod(argv[3], nullptr),
                    argv[4], protocol::sweepPointOf(argv[1])};
    if (workload == Workload::Command) {
        request.command = {argv[5], argv[6], std::strtol(argv[7], nullptr, 10)};
    }
    const bool isValid = request.copies > 0 && request.seconds > 0 && request.folder.is_absolute()
        && request.sweepPoint.has_value() == (workload == Workload::Sweep);
    return isValid ? std::optional(request) : std::nullopt;
}

void runCopy(const Request &request, int index, const fs::path &programFolder)
{
    const Workload workload = request.workload;
    switch (workload) {
    case Workload::Dhrystone:
    case Workload::Whetstone:
        return becomeProgram(programFolder / "mitibench-compute-" += computeVariant(), protocol::entryOf(workload).id);
    case Workload::Execl:
        return becomeProgram(programFolder / "mitibench-exec");
    case Workload::FileCopy1024:
        workloads::fileCopy(1024);
    case Workload::FileCopy256:
        workloads::fileCopy(256);
    case Workload::FileCopy4096:
        workloads::fileCopy(4096);
    case Workload::Pipe:
        workloads::pipeThroughput();
    case Workload::ContextSwitch:
        workloads::contextSwitch();
    case Workload::Spawn:
        return becomeProgram(programFolder / "mitibench-spawn");
    case Workload::Syscall:
        workloads::systemCalls();
    case Workload::Shell1:
        workloads::shellScripts("1");
    case Workload::Shell8:
        workloads::shellScripts("8");
    case Workload::NullSyscall:
        workloads::nullSystemCall();
    case Workload::PageFault:
        workloads::pageFault();
    case Workload::Mmap:
        workloads::mapAndUnmap();
    case Workload::PinnedSwitch:
        workloads::pinnedSwitch(index);
    case Workload::CrossSwitch:
        workloads::crossSwitch(index);
    case Workload::Thread:
        workloads::threadCreation(index);
    case Workload::Futex:
        workloads::futexWake(index);
    case Workload::Signal:
        workloads::signalDelivery();
    case Workload::Epoll:
        workloads::epollEvent();
    case Workload::Socket:
        workloads::socketRoundTrip(index);
    case Workload::CachedRead:
        workloads::cachedRead();
    case Workload::Fsync:
        workloads::syncedWrite();
    case Workload::StoreForwarding:
        workloads::storeForwarding();
    case Workload::Gather:
        workloads::vectorGather();
    case Workload::Rdrand:
        workloads::hardwareRandom();
    case Workload::Registers:
        workloads::registerArithmetic();
    case Workload::Sweep:
        workloads::sweep(*request.sweepPoint);
    case Workload::Command:
        workloads::userCommand(request.command);
    }
}

Outcome takeSample(const Request &request)
{
    const fs::path &folder = request.folder;
    std::error_code ignored;
    const fs::path programFolder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    // First, so that no signal can end us between making the folder and removing it.
    std::optional<Supervisor> supervisor(std::in_place);
    if (mkdir(folder.c_str(), 0700) != 0) {
        return Outcome::fromErrno(folder);
    }
    const bool isShell = request.workload == Workload::Shell1 || request.workload == Workload::Shell8;
    const bool isPrepared = chdir(folder.c_str()) == 0 && (!isShell || workloads::writeShellFiles());
    const auto length = static_cast<copy::Nanoseconds>(request.seconds * copy::nanosecondsPerSecond);
    // The scheduler keeps both ends on one CPU for the first 50 ms or so, where they are several times faster.
    const copy::Nanoseconds leadIn = request.workload == Workload::ContextSwitch ? copy::nanosecondsPerSecond / 10 : 0;
    Outcome outcome = isPrepared
        ? supervisor->run([&](int index) { runCopy(request, index, programFolder); }, request.copies, leadIn, length)
        : Outcome::fromErrno(folder);
    supervisor.reset();
    fs::remove_all(folder, ignored);
    return outcome;
}

}

int main(int argc, char **argv)
{
    if (argc == 2 && std::string_view(argv[1]) == protocol::describeOption) {
        describe();
        return 0;
    }
    if (!protocol::applySwitchOption(argc, argv)) {
        return 1;
    }
    const std::optional<Request> request = readRequest(argc, argv);
    if (!request) {
        std::fputs(
            "usage: mitibench-workload [--SWITCH=on|off] TEST COPIES SECONDS /NEW/FOLDER [COMMAND FOLDER LIMIT]\n",
            stderr);
        return 2;
    }
    const Outcome outcome = takeSample(*request);
    std::printf("%s %s\n", outcome.keyword.c_str(), outcome.fields.c_str());
    return outcome.keyword == protocol::resultLine ? 0 : 1;
}
