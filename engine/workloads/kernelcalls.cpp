// SPDX-License-Identifier: GPL-3.0-or-later
#include "copy.h"
#include "workloads.h"

#include <sys/stat.h>
#include <sys/syscall.h>

namespace mitibench::workloads {
namespace {

struct Pipe {
    Pipe()
    {
        std::array<int, 2> ends{};
        copy::require(pipe(ends.data()) == 0, "pipe");
        readEnd = ends[0];
        writeEnd = ends[1];
    }
    int readEnd = -1;
    int writeEnd = -1;
};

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

void systemCalls()
{
    const Pipe own;
    close(own.writeEnd);
    copy::measure([&] {
        copy::require(close(dup(own.readEnd)) == 0, "dup");
        syscall(SYS_getpid);
        static_cast<void>(getuid());
        umask(022);
    });
}

void pipeThroughput()
{
    constexpr ssize_t blockBytes = 512;
    const Pipe own;
    std::array<char, blockBytes> block{};
    copy::measure([&] {
        copy::require(write(own.writeEnd, block.data(), blockBytes) == blockBytes, "write");
        copy::require(read(own.readEnd, block.data(), blockBytes) == blockBytes, "read");
    });
}

void contextSwitch()
{
    std::signal(SIGPIPE, SIG_IGN);
    const Pipe there;
    const Pipe back;
    const pid_t partner = fork();
    copy::require(partner >= 0, "fork");
    if (partner == 0) {
        close(there.writeEnd);
        close(back.readEnd);
        echoSequence(there.readEnd, back.writeEnd);
    }
    close(there.readEnd);
    close(back.writeEnd);
    std::uint64_t sequence = 0;
    copy::measure([&] {
        std::uint64_t echoed = ~sequence;
        copy::require(write(there.writeEnd, &sequence, sizeof sequence) == sizeof sequence, "write");
        copy::require(read(back.readEnd, &echoed, sizeof echoed) >= 0, "read");
        copy::verify(echoed == sequence++, "sequence number");
    });
}

}
