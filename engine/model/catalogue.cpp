// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalogue.h"

#include <QHash>

namespace mitibench {

const QList<IndexTest> &indexTests()
{
    using namespace std::chrono_literals;
    static const QList<IndexTest> tests{
        {u"dhry2reg"_s, u"Dhrystone 2 using register variables"_s, u"lps"_s, 116700, 10s, 10},
        {u"whetstone-double"_s, u"Double-Precision Whetstone"_s, u"MWIPS"_s, 55, 10s, 10},
        {u"execl"_s, u"Execl Throughput"_s, u"lps"_s, 43, 30s, 3},
        {u"fstime"_s, u"File Copy 1024 bufsize 2000 maxblocks"_s, u"KBps"_s, 3960, 30s, 3},
        {u"fsbuffer"_s, u"File Copy 256 bufsize 500 maxblocks"_s, u"KBps"_s, 1655, 30s, 3},
        {u"fsdisk"_s, u"File Copy 4096 bufsize 8000 maxblocks"_s, u"KBps"_s, 5800, 30s, 3},
        {u"pipe"_s, u"Pipe Throughput"_s, u"lps"_s, 12440, 10s, 10},
        {u"context1"_s, u"Pipe-based Context Switching"_s, u"lps"_s, 4000, 10s, 10},
        {u"spawn"_s, u"Process Creation"_s, u"lps"_s, 126, 30s, 3},
        {u"shell1"_s, u"Shell Scripts (1 concurrent)"_s, u"lpm"_s, 42.4, 60s, 3},
        {u"shell8"_s, u"Shell Scripts (8 concurrent)"_s, u"lpm"_s, 6, 60s, 3},
        {u"syscall"_s, u"System Call Overhead"_s, u"lps"_s, 15000, 10s, 10},
    };
    return tests;
}

const IndexTest *findIndexTest(const QString &id)
{
    const auto found = std::ranges::find(indexTests(), id, &IndexTest::id);
    return found == indexTests().end() ? nullptr : &*found;
}

QString testId(Workload workload)
{
    return QString::fromLatin1(protocol::entryOf(workload).id);
}

TestGroup groupOf(const QString &id)
{
    if (!id.contains(u'.')) {
        return id == linpackId ? TestGroup::Linpack : TestGroup::UnixBench;
    }
    const auto startsAs = [&](Workload workload) {
        return id.startsWith(QLatin1StringView(protocol::entryOf(workload).id));
    };
    if (startsAs(Workload::Command)) {
        return TestGroup::Command;
    }
    return startsAs(Workload::Sweep) ? TestGroup::Sweep : TestGroup::Kernel;
}

const QStringList &testsOf(TestGroup group)
{
    static const auto tests = [] {
        std::array<QStringList, static_cast<std::size_t>(TestGroup::Linpack) + 1> byGroup;
        QStringList ids{linpackId};
        for (int workload = 0; workload < static_cast<int>(Workload::Sweep); ++workload) {
            ids << testId(static_cast<Workload>(workload));
        }
        for (const protocol::WorkingSet &set : protocol::workingSets) {
            // Down to where the call takes most of the time.
            for (int reads = set.mostReads; reads >= 16; reads /= 4) {
                ids << QString::fromStdString(std::string(set.idStart) + std::to_string(reads));
            }
        }
        for (const QString &id : std::as_const(ids)) {
            byGroup[static_cast<std::size_t>(groupOf(id))] << id;
        }
        return byGroup;
    }();
    return tests[static_cast<std::size_t>(group)];
}

QStringList defaultTests()
{
    return testsOf(TestGroup::UnixBench) + testsOf(TestGroup::Linpack);
}

bool isControlTest(const QString &id)
{
    static const QStringList controls{testId(Workload::Dhrystone), testId(Workload::Whetstone)};
    return controls.contains(id);
}

std::optional<SweepPoint> sweepPointOf(const QString &id)
{
    return protocol::sweepPointOf(id.toStdString());
}

int workloadVersionOf(const QString &id)
{
    const auto workload = protocol::workloadFromId(id.toStdString());
    return workload ? protocol::entryOf(*workload).version : protocol::linpackVersion;
}

QStringList expandTests(const QString &testOrGroup)
{
    if (testsOf(groupOf(testOrGroup)).contains(testOrGroup)) {
        return {testOrGroup};
    }
    const QStringList files{u"fstime"_s, u"fsbuffer"_s, u"fsdisk"_s};
    const QStringList shell{u"shell1"_s, u"shell8"_s};
    const QStringList oldSystem = files + QStringList{u"execl"_s, u"pipe"_s, u"context1"_s, u"spawn"_s, u"syscall"_s};
    const QHash<QString, QStringList> groups{
        {u"all"_s, defaultTests() + testsOf(TestGroup::Kernel)},
        {u"kernel"_s, testsOf(TestGroup::Kernel)},
        {u"sweep"_s, testsOf(TestGroup::Sweep)},
        {indexId, testsOf(TestGroup::UnixBench)},
        {u"system"_s, oldSystem + shell},
        {u"oldsystem"_s, oldSystem},
        {u"shell"_s, shell},
        {u"fs"_s, files},
        {u"dhry"_s, {u"dhry2reg"_s}},
        {u"dhrystone"_s, {u"dhry2reg"_s}},
        {u"whets"_s, {u"whetstone-double"_s}},
        {u"whetstone"_s, {u"whetstone-double"_s}},
    };
    return groups.value(testOrGroup);
}

}
