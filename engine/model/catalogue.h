// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"
#include "ids.h"

#include <QList>

#include <chrono>

namespace mitibench {

using Seconds = std::chrono::duration<double>;
using protocol::SweepPoint;
using protocol::Workload;

inline constexpr QLatin1StringView linpackId{"linpack"};
/// Stands for the overall score where a test's id is expected.
inline constexpr QLatin1StringView indexId{"index"};

/// In the order of reports. Whatever else a log holds counts as UnixBench's.
enum class TestGroup { UnixBench, Kernel, Command, Sweep, Linpack };

/// One of UnixBench's twelve index tests.
struct IndexTest {
    QString id;
    QString name;
    QString unit;
    double baseline;
    Seconds classicLength;
    int classicSamples;
};

/// In the order of UnixBench's reports.
const QList<IndexTest> &indexTests();
const IndexTest *findIndexTest(const QString &id);

/// For the sweep and commands, what their ids start with.
QString testId(Workload workload);
TestGroup groupOf(const QString &id);
/// In run order. Commands are the user's, so there are none.
const QStringList &testsOf(TestGroup group);
/// What a run measures unless told otherwise: the twelve, then LINPACK.
QStringList defaultTests();
/// The tests that a test id or a group stands for; empty when it is neither.
QStringList expandTests(const QString &testOrGroup);

/// Whether it hardly enters the kernel, and so reveals drift.
bool isControlTest(const QString &id);
std::optional<SweepPoint> sweepPointOf(const QString &id);
/// As this Mitibench measures it.
int workloadVersionOf(const QString &id);

}
