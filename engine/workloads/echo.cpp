// SPDX-License-Identifier: GPL-3.0-or-later
#include "echo.h"

#include "placement.h"

#include <sys/socket.h>

namespace mitibench::workloads {
namespace {

[[noreturn]] void echoSequence(int input, int output)
{
    std::uint64_t received = 0;
    for (std::uint64_t expected = 0; read(input, &received, sizeof received) == sizeof received; ++expected) {
        copy::verify(received == expected, "sequence number");
        copy::require(write(output, &received, sizeof received) == sizeof received, "write");
    }
    _exit(0);
}

}

Echo::Echo(Channel channel, int partnerCpu)
{
    std::signal(SIGPIPE, SIG_IGN);
    // Each has its reading end first.
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    if (channel == Channel::Pipes) {
        copy::require(pipe(there.data()) == 0 && pipe(back.data()) == 0, "pipe");
    } else {
        copy::require(socketpair(AF_UNIX, SOCK_STREAM, 0, there.data()) == 0, "socketpair");
        back = {dup(there[1]), dup(there[0])};
    }
    const pid_t partner = fork();
    copy::require(partner >= 0, "fork");
    if (partner == 0) {
        close(there[1]);
        close(back[0]);
        if (partnerCpu >= 0) {
            pinTo(partnerCpu);
        }
        echoSequence(there[0], back[1]);
    }
    close(there[0]);
    close(back[1]);
    m_output = there[1];
    m_input = back[0];
}

}
