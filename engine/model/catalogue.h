// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"
#include "testtable.h"

namespace mitibench {

using protocol::SweepPoint;

/// Stands for the overall score where a test's id is expected.
inline constexpr QLatin1StringView indexId{"index"};
/// The one result of a run that has only UnixBench's overall score.
inline constexpr QLatin1StringView printedScoreId{"printed-score"};
/// Starts the id of each test of another tool.
inline constexpr QLatin1StringView toolTestPrefix{"tool."};

struct GroupSpec {
    QLatin1StringView id; ///< Selects its tests on the command line.
    bool isDefault = false;
    bool countsOperations = false; ///< Its rates are operations a second, so that each has a time.
    bool hasSizes = false; ///< It has a row for each problem size, and its copies are threads of one process.
    QLatin1StringView overallId; ///< Of the row with its geometric mean, if it has one.
};

const GroupSpec &specOf(TestGroup group);
/// A test that this Mitibench does not know, as from a log, has only a group.
const TestSpec &specOf(const QString &id);

/// UnixBench's twelve.
const QList<TestSpec> &indexTests();
const TestSpec *findIndexTest(const QString &id);

/// In run order. Commands are the user's, so there are none.
const QStringList &testsOf(TestGroup group);
/// All that can be run, in run order.
const QStringList &allTests();
/// What a run measures unless told otherwise.
QStringList defaultTests();
/// A dozen that stand for all areas, where a side is measured many times.
QStringList briefTests();
/// The tests that a test's id, a group's id or an alias stands for; empty when it is none of them.
QStringList expandTests(const QString &testOrGroup);
/// All the names that stand for one or more tests, beside their ids.
QStringList groupNames();
/// The clearest first.
QStringList testsUnder(Stress stress);
std::optional<SweepPoint> sweepPointOf(const QString &id);

enum class Wording { English, Translated };

/// Empty for a test that Mitibench does not know. UnixBench's names have no translation.
QString nameOfTest(const QString &id, Wording wording = Wording::Translated);
/// A few words for a newcomer. Empty where the name is plain enough.
QString plainNameOfTest(const QString &id);
/// One sentence on what it does.
QString descriptionOfTest(const QString &id);
/// "16 KiB"
QString workingSetText(const SweepPoint &point);

}
