// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalogue.h"

#include "engine/protocol/protocol.h"

#include <QHash>

namespace mitibench {

const QList<IndexTest> &indexTests()
{
    using namespace std::chrono_literals;
    static const QList<IndexTest> tests{
        {u"dhry2reg"_s, u"Dhrystone 2 using register variables"_s, u"lps"_s, 116700, 10s, 10, true},
        {u"whetstone-double"_s, u"Double-Precision Whetstone"_s, u"MWIPS"_s, 55, 10s, 10, true},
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

QStringList allTestIds()
{
    QStringList ids;
    for (const protocol::WorkloadEntry &workload : protocol::workloads) {
        ids << QString::fromLatin1(workload.id);
    }
    return ids << linpackId;
}

int workloadVersionOf(const QString &id)
{
    const auto workload = protocol::workloadFromId(id.toStdString());
    return workload ? protocol::entryOf(*workload).version : protocol::linpackVersion;
}

QStringList expandTests(const QString &testOrGroup)
{
    const QStringList all = allTestIds();
    if (all.contains(testOrGroup)) {
        return {testOrGroup};
    }
    const QStringList files{u"fstime"_s, u"fsbuffer"_s, u"fsdisk"_s};
    const QStringList shell{u"shell1"_s, u"shell8"_s};
    const QStringList oldSystem = files + QStringList{u"execl"_s, u"pipe"_s, u"context1"_s, u"spawn"_s, u"syscall"_s};
    const QHash<QString, QStringList> groups{
        {u"all"_s, all},
        {indexId, all.first(indexTests().size())},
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
