// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-workload and mitibench-apps take one sample. Each creates its scratch folder, and removes it however it
// ends.
#include "descendants.h"
#include "embedded.h"
#include "engine/protocol/speculation.h"
#include "keeper.h"
#include "memoryreference.h"
#include "placement.h"
#include "supervisor.h"
#include "workloads.h"

#include <cstdlib>
#include <filesystem>

#include <sys/stat.h>

using namespace mitibench;
using namespace mitibench::workloads;
namespace fs = std::filesystem;

extern "C" [[gnu::weak]] void __sanitizer_print_stack_trace(); // NOLINT: the sanitizers' own name

namespace {

void describe()
{
    std::array<char, 64> libc{};
#ifdef _CS_GNU_LIBC_VERSION
    confstr(_CS_GNU_LIBC_VERSION, libc.data(), libc.size());
#endif
    describeOwnParts();
    std::printf("%s compiler %s\n", protocol::factLine, embedded::compiler);
    std::printf("%s flags %s\n", protocol::factLine, embedded::flags);
    std::printf("%s libc %s\n", protocol::factLine, libc.data());
    std::printf("%s sanitized %d\n", protocol::factLine, __sanitizer_print_stack_trace != nullptr ? 1 : 0);
}

std::optional<Request> readRequest(int argc, char **argv)
{
    if (argc < 5 || Workload::find(argv[1]) == nullptr) {
        return std::nullopt;
    }
    std::error_code ignored;
    Request request{argv[1], static_cast<int>(std::strtol(argv[2], nullptr, 10)), std::strtod(argv[3], nullptr),
                    argv[4], fs::read_symlink("/proc/self/exe", ignored).parent_path()};
    int next = 5;
    for (; next < argc && std::string_view(argv[next]) != "--"; ++next) {
        const std::string_view option = argv[next];
        const double value = std::strtod(argv[next] + option.find('=') + 1, nullptr);
        if (option.starts_with(protocol::pinOption)) {
            request.pinnedCpus = static_cast<int>(value);
        } else if (option.starts_with(protocol::cpusOption)) {
            for (char *rest = argv[next] + option.find('='); *rest == '=' || *rest == ',';) {
                request.cpus.push_back(static_cast<int>(std::strtol(rest + 1, &rest, 10)));
            }
        } else if (option.starts_with(protocol::leadInOption)) {
            request.leadInSeconds = value;
        } else if (option.starts_with(protocol::gateOption)) {
            request.isGated = value == 1;
        } else if (option.starts_with(protocol::memoryOption)) {
            request.timesMemory = value == 1;
        } else if (option.starts_with(protocol::besideOption)) {
            request.takesReferencesBeside = value == 1;
        } else {
            return std::nullopt;
        }
    }
    request.ownArguments.assign(argv + std::min(next + 1, argc), argv + argc);
    return request.copies > 0 && request.seconds > 0 && request.folder.is_absolute() ? std::optional(request)
                                                                                     : std::nullopt;
}

void runCopy(const Workload &workload, Request request, int index)
{
    request.copyIndex = index;
    if (!request.cpus.empty()) {
        useOnly(request.cpus);
    }
    if (request.pinnedCpus > allowedCpuCount()) {
        copy::abandon(protocol::oneCpuLine, "");
    }
    if (request.pinnedCpus > 0) {
        pinTo(request.pinnedCpus * index);
    }
    workload.run(request);
}

Outcome takeSample(const Request &request)
{
    const fs::path &folder = request.folder;
    std::error_code ignored;
    const Workload &workload = *Workload::find(request.test);
    // First, so that no signal can end us between making the folder and removing it.
    std::optional<Supervisor> supervisor(std::in_place);
    if (mkdir(folder.c_str(), 0700) != 0) {
        return Outcome::fromErrno(folder);
    }
    // Only for commands, since one more mapping would weigh on the tests that fork.
    const bool hasGroups = request.ownArguments.empty() || !groupsOfCopies(request.copies).empty();
    const bool isPrepared =
        hasGroups && chdir(folder.c_str()) == 0 && (workload.prepare == nullptr || workload.prepare());
    Outcome outcome = isPrepared ? supervisor->run([&](int index) { runCopy(workload, request, index); }, request)
                                 : Outcome::fromErrno(folder);
    supervisor.reset();
    fs::remove_all(folder, ignored);
    return outcome;
}

void printMemoryReference(const Request &request)
{
    if (!request.cpus.empty()) {
        useOnly(request.cpus);
    }
    if (const std::optional<double> nanoseconds = timeMemoryLoad()) {
        std::printf("%s %.5g\n", protocol::memoryLine, *nanoseconds);
    }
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
    if (argc == 6 && std::string_view(argv[1]) == protocol::keepOption) {
        return keep(argv[2], std::strtol(argv[3], nullptr, 10), argv[4], argv[5]);
    }
    if (argc == 7 && std::string_view(argv[1]) == protocol::switchOption) {
        return switchWhenTold(argv[2], std::strtol(argv[3], nullptr, 10), argv[4], argv[5], argv[6][0] == '1');
    }
    const std::optional<Request> request = readRequest(argc, argv);
    if (!request) {
        std::fputs("usage: mitibench-workload [--SWITCH=on|off] TEST COPIES SECONDS /NEW/FOLDER [OPTION...] [-- "
                   "ARGUMENT...]\n",
                   stderr);
        return 2;
    }
    const Outcome outcome = takeSample(*request);
    // Afterwards, since it empties the caches.
    if (request->timesMemory && outcome.keyword == protocol::resultLine) {
        printMemoryReference(*request);
    }
    std::printf("%s%s %s\n", outcome.linesBefore.c_str(), outcome.keyword.c_str(), outcome.fields.c_str());
    return outcome.keyword == protocol::resultLine ? 0 : 1;
}
