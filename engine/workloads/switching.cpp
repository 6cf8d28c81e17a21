// SPDX-License-Identifier: GPL-3.0-or-later
// Passing control between processes and threads.
#include "echo.h"
#include "placement.h"
#include "slices.h"
#include "threads.h"
#include "workloads.h"

namespace mitibench::workloads {
namespace {

constexpr double switchesPerRoundTrip = 2;

void *answerTurns(void * /*unused*/)
{
    for (std::uint32_t passed = 0;; passed += 2) {
        awaitTurnAfter(passed);
        passTurn(passed + 2);
    }
}

void contextSwitch(const Request &request)
{
    Echo echo(Echo::Channel::Pipes);
    // The ends are fastest while they share a CPU. In a pause, the scheduler would move one to a spare CPU.
    if (request.copies < allowedCpuCount()) {
        copy::measureUnbroken([&] { echo.roundTrip(); });
    }
    copy::measure([&] { echo.roundTrip(); });
}

void pinnedSwitch(const Request & /*request*/)
{
    Echo echo(Echo::Channel::Pipes);
    copy::measure([&] { echo.roundTrip(); }, switchesPerRoundTrip);
}

void crossSwitch(const Request &request)
{
    Echo echo(Echo::Channel::Pipes, 2 * request.copyIndex + 1);
    copy::measure([&] { echo.roundTrip(); }, switchesPerRoundTrip);
}

void socketRoundTrip(const Request & /*request*/)
{
    Echo echo(Echo::Channel::Socket);
    copy::measure([&] { echo.roundTrip(); });
}

void futexWake(const Request & /*request*/)
{
    startThread(answerTurns, nullptr);
    copy::measure(
        [] {
            const std::uint32_t next = turn + 1;
            passTurn(next);
            awaitTurnAfter(next);
        },
        switchesPerRoundTrip);
}

void threadCreation(const Request & /*request*/)
{
    copy::measure([] {
        bool hasRun = false;
        const auto body = [](void *flag) -> void * {
            *static_cast<bool *>(flag) = true;
            return nullptr;
        };
        copy::verify(pthread_join(startThread(body, &hasRun), nullptr) == 0 && hasRun, "thread's result");
    });
}

const Workload contextSwitchTest{"context1", contextSwitch};
const Workload pinnedSwitchTest{"kernel.switch-pinned", pinnedSwitch};
const Workload crossSwitchTest{"kernel.switch-cross", crossSwitch};
const Workload socketRoundTripTest{"kernel.socket", socketRoundTrip};
const Workload futexWakeTest{"kernel.futex", futexWake};
const Workload threadCreationTest{"kernel.thread", threadCreation};

}

}
