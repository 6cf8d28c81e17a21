// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "copy.h"

namespace mitibench::workloads {

/// A connection to a child process that returns each number it is sent, and checks that they count up.
class Echo
{
public:
    enum class Channel { Pipes, Socket };

    /// The child moves to the copy's `partnerCpu`, as pinTo counts them, if that is not negative.
    explicit Echo(Channel channel, int partnerCpu = -1);

    void roundTrip()
    {
        std::uint64_t echoed = ~m_sequence;
        copy::require(write(m_output, &m_sequence, sizeof m_sequence) == sizeof m_sequence, "write");
        copy::require(read(m_input, &echoed, sizeof echoed) >= 0, "read");
        copy::verify(echoed == m_sequence++, "sequence number");
    }

private:
    int m_input = -1;
    int m_output = -1;
    std::uint64_t m_sequence = 0;
};

}
