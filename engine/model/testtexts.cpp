// SPDX-License-Identifier: GPL-3.0-or-later
#include "testtexts.h"

#include <QCoreApplication>
#include <QLocale>

namespace mitibench {
namespace {

struct TestTexts {
    const char *name;
    const char *description;
};

// In the order of Workload. The others' names are UnixBench's, or made from the id.
// clang-format off
constexpr std::array<TestTexts, protocol::workloads.size()> testTexts{{
    {nullptr, QT_TRANSLATE_NOOP("Test", "Integer and string work that stays out of the kernel, so it serves as a control.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Floating-point work that stays out of the kernel, so it serves as a control.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "A process replaces itself with exec, again and again.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Copies a file in blocks of 1 KiB. It measures the page cache more than the disk.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Copies a file in blocks of 256 bytes. Its many calls make it sensitive to mitigations.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Copies a file in blocks of 4 KiB, where memory speed counts for more.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "One process writes 512 bytes to a pipe and reads them back.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Two processes pass a number back and forth. Much depends on whether they share a CPU.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Forks a child that exits at once, and waits for it.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Makes five cheap system calls in a loop. Despite the name, higher is faster.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Runs a script that works on a text with sort, od and grep.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "Runs eight such scripts at once, so even one copy uses several CPUs.")},
    {QT_TRANSLATE_NOOP("Test", "Null system call"),
     QT_TRANSLATE_NOOP("Test", "Calls getpid, which does little but enter and leave the kernel.")},
    {QT_TRANSLATE_NOOP("Test", "Page fault"),
     QT_TRANSLATE_NOOP("Test", "Writes to fresh pages of memory, which the kernel has to provide, and gives them back.")},
    {QT_TRANSLATE_NOOP("Test", "mmap and munmap"),
     QT_TRANSLATE_NOOP("Test", "Maps 64 KiB of memory and unmaps it untouched.")},
    {QT_TRANSLATE_NOOP("Test", "Context switch on one CPU"),
     QT_TRANSLATE_NOOP("Test", "Two processes on the same CPU take turns through pipes.")},
    {QT_TRANSLATE_NOOP("Test", "Context switch across two CPUs"),
     QT_TRANSLATE_NOOP("Test", "Two processes on different CPUs wake each other through pipes.")},
    {QT_TRANSLATE_NOOP("Test", "Thread creation"),
     QT_TRANSLATE_NOOP("Test", "Starts a thread that ends at once, and waits for it.")},
    {QT_TRANSLATE_NOOP("Test", "Futex wake"),
     QT_TRANSLATE_NOOP("Test", "Two threads on the same CPU wake each other, as on a contended lock.")},
    {QT_TRANSLATE_NOOP("Test", "Signal delivery"),
     QT_TRANSLATE_NOOP("Test", "A process sends itself a signal and handles it.")},
    {QT_TRANSLATE_NOOP("Test", "epoll event"),
     QT_TRANSLATE_NOOP("Test", "Raises an event and collects it with epoll, as a server's event loop does.")},
    {QT_TRANSLATE_NOOP("Test", "Unix socket round trip"),
     QT_TRANSLATE_NOOP("Test", "Two processes on the same CPU exchange a request and a reply.")},
    {QT_TRANSLATE_NOOP("Test", "Small read from the page cache"),
     QT_TRANSLATE_NOOP("Test", "Reads 64 bytes of a file that is in memory.")},
    {QT_TRANSLATE_NOOP("Test", "Small write with fsync"),
     QT_TRANSLATE_NOOP("Test", "Writes 512 bytes and waits for the disk, as a database's commit does.")},
    {QT_TRANSLATE_NOOP("Test", "Store forwarding"),
     QT_TRANSLATE_NOOP("Test", "Stores values and loads them again at once. SSBD slows this most.")},
    {QT_TRANSLATE_NOOP("Test", "Vector gather"),
     QT_TRANSLATE_NOOP("Test", "Collects scattered values with AVX2. The microcode against Downfall slows this.")},
    {QT_TRANSLATE_NOOP("Test", "RDRAND"),
     QT_TRANSLATE_NOOP("Test", "Draws random numbers from the CPU. The microcode against SRBDS slows this.")},
    {QT_TRANSLATE_NOOP("Test", "Register arithmetic"),
     QT_TRANSLATE_NOOP("Test", "Multiplies without touching memory or the kernel, so it serves as a control.")},
    {QT_TRANSLATE_NOOP("Test", "%1 reads per call, %2 working set"),
     QT_TRANSLATE_NOOP("Test", "Does more or less work between system calls, for a curve of slowdown against their rate.")},
    {nullptr, QT_TRANSLATE_NOOP("Test", "A command of your own.")},
}};
// clang-format on

static_assert(testTexts.back().description != nullptr, "one entry for each workload");

const TestTexts *textsOf(const QString &id)
{
    const auto workload = protocol::workloadFromId(id.toStdString());
    return workload ? &testTexts[static_cast<std::size_t>(*workload)] : nullptr;
}

}

QString nameOfTest(const QString &id, Wording wording)
{
    const auto worded = [&] {
        const char *name = textsOf(id)->name;
        return wording == Wording::English ? QString::fromUtf8(name) : QCoreApplication::translate("Test", name);
    };
    switch (groupOf(id)) {
    case TestGroup::UnixBench:
        return findIndexTest(id) != nullptr ? findIndexTest(id)->name : QString();
    case TestGroup::Kernel:
        return textsOf(id) != nullptr ? worded() : QString();
    case TestGroup::Command:
        return id.section(u'.', 1);
    case TestGroup::Sweep:
        if (const auto point = sweepPointOf(id)) {
            return worded().arg(QLocale(QLocale::English).toString(point->readsPerCall), workingSetText(*point));
        }
        return {};
    case TestGroup::Linpack:
        break;
    }
    return u"LINPACK"_s;
}

QString descriptionOfTest(const QString &id)
{
    if (id == linpackId) {
        return QCoreApplication::translate("Test",
                                           "Solves a dense system of equations with OpenBLAS and checks the solution.");
    }
    const TestTexts *texts = textsOf(id);
    return texts != nullptr ? QCoreApplication::translate("Test", texts->description) : QString();
}

QString workingSetText(const SweepPoint &point)
{
    return QLocale::c().formattedDataSize(static_cast<qint64>(point.workingSetBytes), 0);
}

}
