// SPDX-License-Identifier: GPL-3.0-or-later
// Execl Throughput: the program replaces itself until the deadline. Its arguments carry the state.
#include "copy.h"

#include <cinttypes>
#include <cstdlib>

namespace {
// The specification's program has a zero-filled array of this size, and code that never runs. Each exec maps both.
[[gnu::used]] std::array<char, 8192> untouched;
[[gnu::used]] const std::array<char, 8192> unread{1};

/// Its way to read a number, which touches more of libc than strtoll would.
long long numberIn(const char *text)
{
    long long number = 0;
    mitibench::copy::verify(std::sscanf(text, "%lld", &number) == 1, "argument");
    return number;
}

/// The count that a program hands on during the lead-in.
constexpr long long leadingIn = 0;
constexpr const char *usageFormat = "%" PRId64 " %" PRId64 " %" PRId64;

[[noreturn]] void replace(const char *program, long long deadline, long long count, const char *usageAtStart)
{
    std::array<char, 24> deadlineText{};
    std::array<char, 24> countText{};
    std::snprintf(deadlineText.data(), deadlineText.size(), "%lld", deadline);
    std::snprintf(countText.data(), countText.size(), "%lld", count);
    execl(program, program, deadlineText.data(), countText.data(), usageAtStart, nullptr);
    mitibench::copy::abandon(mitibench::protocol::failedLine, "execl", std::strerror(errno));
}

[[noreturn]] void leadInOrStart(const char *program, const mitibench::copy::TimedSpan &span)
{
    using namespace mitibench;
    if (copy::now() < span.start) {
        replace(program, span.deadline, leadingIn, "");
    }
    const copy::Usage used = copy::usageSoFar();
    std::array<char, 72> usedText{};
    std::snprintf(usedText.data(), usedText.size(), usageFormat, used.user, used.system, used.queued);
    protocol::Mark first = copy::firstMarkOf(span);
    copy::saveMarks(&first, 1);
    replace(program, span.deadline, 1, usedText.data());
}

mitibench::copy::Usage usageIn(const char *text)
{
    mitibench::copy::Usage used;
    mitibench::copy::verify(std::sscanf(text, usageFormat, &used.user, &used.system, &used.queued) == 3, "argument");
    return used;
}
}

int main(int argc, char **argv)
{
    using namespace mitibench;
    if (argc < 4) {
        leadInOrStart(argv[0], copy::waitAtBarrier());
    }
    const long long deadline = numberIn(argv[1]);
    const long long count = std::strtoll(argv[2], nullptr, 10);
    if (count == leadingIn) {
        leadInOrStart(argv[0], copy::readSpan());
    }
    // Each exec is a slice. A long sample needs no more marks than these.
    constexpr long long mostMarks = 4000;
    if (count < mostMarks) {
        protocol::Mark mark = protocol::takeReferences(1);
        copy::saveMarks(&mark, 1);
    }
    if (const copy::Nanoseconds end = copy::now(); end >= deadline) {
        copy::finish({.work = static_cast<double>(count),
                      .end = end,
                      .operations = static_cast<std::uint64_t>(count),
                      .usage = copy::usageSince(usageIn(argv[3]))});
    }
    replace(argv[0], deadline, count + 1, argv[3]);
}
