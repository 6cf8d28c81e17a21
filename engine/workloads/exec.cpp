// SPDX-License-Identifier: GPL-3.0-or-later
// Execl Throughput: the program replaces itself until the deadline. Its arguments carry the state.
#include "copy.h"

#include <cstdlib>

namespace {
// The specification's program has a zero-filled segment of this size, which costs a mapping at each exec.
[[gnu::used]] std::array<char, 8192> untouched;
}

int main(int argc, char **argv)
{
    using namespace mitibench;
    const bool isFirst = argc < 3;
    const long long deadline = isFirst ? copy::waitAtBarrier() : std::strtoll(argv[1], nullptr, 10);
    const long long count = isFirst ? 0 : std::strtoll(argv[2], nullptr, 10);
    if (count > 0 && copy::now() >= deadline) {
        copy::finish(static_cast<double>(count));
    }
    std::array<char, 24> deadlineText{};
    std::array<char, 24> countText{};
    std::snprintf(deadlineText.data(), deadlineText.size(), "%lld", deadline);
    std::snprintf(countText.data(), countText.size(), "%lld", count + 1);
    execl(argv[0], argv[0], deadlineText.data(), countText.data(), nullptr);
    copy::require(false, "execl");
}
