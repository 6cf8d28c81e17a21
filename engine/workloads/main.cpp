// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-workload TEST COPIES SECONDS FOLDER: takes one sample. It creates FOLDER, and removes it however it ends.
#include "embedded.h"
#include "engine/protocol/protocol.h"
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

void runCopy(Workload workload, const fs::path &programFolder)
{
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
    }
}

Outcome takeSample(Workload workload, int copies, double seconds, const fs::path &folder)
{
    std::error_code ignored;
    const fs::path programFolder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    // First, so that no signal can end us between making the folder and removing it.
    std::optional<Supervisor> supervisor(std::in_place);
    if (mkdir(folder.c_str(), 0700) != 0) {
        return Outcome::fromErrno(folder);
    }
    const bool isShell = workload == Workload::Shell1 || workload == Workload::Shell8;
    const bool isPrepared = chdir(folder.c_str()) == 0 && (!isShell || workloads::writeShellFiles());
    const auto length = static_cast<copy::Nanoseconds>(seconds * copy::nanosecondsPerSecond);
    Outcome outcome = isPrepared ? supervisor->run([&] { runCopy(workload, programFolder); }, copies, length)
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
    const auto workload = argc == 5 ? protocol::workloadFromId(argv[1]) : std::nullopt;
    const int copies = workload ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
    const double seconds = workload ? std::strtod(argv[3], nullptr) : 0;
    if (copies < 1 || !(seconds > 0) || argv[4][0] != '/') {
        std::fputs("usage: mitibench-workload TEST COPIES SECONDS /NEW/FOLDER\n", stderr);
        return 2;
    }
    const Outcome outcome = takeSample(*workload, copies, seconds, argv[4]);
    std::printf("%s %s\n", outcome.keyword, outcome.fields.c_str());
    return std::string_view(outcome.keyword) == protocol::resultLine ? 0 : 1;
}
