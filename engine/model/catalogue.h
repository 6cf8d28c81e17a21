// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ids.h"

#include <QList>

#include <chrono>

namespace mitibench {

using Seconds = std::chrono::duration<double>;

inline constexpr QLatin1StringView linpackId{"linpack"};
/// Stands for the overall score where a test's id is expected.
inline constexpr QLatin1StringView indexId{"index"};

/// One of UnixBench's twelve index tests.
struct IndexTest {
    QString id;
    QString name;
    QString unit;
    double baseline;
    Seconds classicLength;
    int classicSamples;
    bool isControl = false; ///< Hardly enters the kernel, so it reveals drift.
};

/// In the order of UnixBench's reports.
const QList<IndexTest> &indexTests();
const IndexTest *findIndexTest(const QString &id);
/// The twelve in UnixBench's run order, then LINPACK.
QStringList allTestIds();
/// Of one of those, as this Mitibench measures it.
int workloadVersionOf(const QString &id);
/// The tests that a test id or a group stands for; empty when it is neither.
QStringList expandTests(const QString &testOrGroup);

}
