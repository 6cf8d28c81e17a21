// SPDX-License-Identifier: GPL-3.0-or-later
#include "copy.h"
#include "workloads.h"

#include <cstdlib>
#include <numeric>

namespace mitibench::workloads {
namespace {

constexpr int buffersPerSweep = 2000;
std::array<unsigned char, 4096> buffer;

/// The file loses its name at once, so nothing stays behind however the copy ends.
int openNamelessFile()
{
    std::array name = std::to_array("copy-XXXXXX");
    const int file = mkstemp(name.data());
    copy::require(file >= 0 && unlink(name.data()) == 0, "mkstemp");
    return file;
}

void writeBuffer(int file, std::size_t bytes)
{
    // A short write sets no errno; writing the rest names the cause.
    for (std::size_t done = 0; done < bytes;) {
        const ssize_t written = write(file, buffer.data() + done, bytes - done);
        copy::require(written > 0, "write");
        done += static_cast<std::size_t>(written);
    }
}

void seekToStart(int file)
{
    copy::require(lseek(file, 0, SEEK_SET) == 0, "lseek");
}

}

void fileCopy(std::size_t bufferBytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    std::iota(buffer.begin(), buffer.end(), static_cast<unsigned char>(0));
    const int source = openNamelessFile();
    const int destination = openNamelessFile();
    // The destination grows before the barrier: in a short sample its first sweep would weigh far more than in 30 s.
    for (const int file : {source, destination}) {
        for (int i = 0; i < buffersPerSweep; ++i) {
            writeBuffer(file, bufferBytes);
        }
        seekToStart(file);
    }
    const auto copyBuffer = [&] {
        ssize_t received = read(source, buffer.data(), bufferBytes);
        if (received == 0) {
            seekToStart(source);
            seekToStart(destination);
            received = read(source, buffer.data(), bufferBytes);
        }
        copy::require(received >= 0, "read");
        copy::verify(static_cast<std::size_t>(received) == bufferBytes, "bytes read");
        writeBuffer(destination, bufferBytes);
    };
    copy::measure(copyBuffer, static_cast<double>(bufferBytes) / 1024);
}

}
