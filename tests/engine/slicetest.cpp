// SPDX-License-Identifier: GPL-3.0-or-later
// What one process makes of its slices, on invented marks.
#include "engine/protocol/slicesummary.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

using namespace protocol;

constexpr int operations = 300;
constexpr double cyclesEach = 1000;

/// One slice and its mark. The first two are factors.
struct Spell {
    double sharing = 1;
    double work = 1;
    double megahertz = 3000;
};

std::vector<Mark> marksOf(const std::function<Spell(int)> &spellAt, Nanoseconds clockCall = 0)
{
    std::vector<Mark> marks;
    Nanoseconds time = 0;
    for (int i = 0; i < 200; ++i) {
        const Spell spell = spellAt(i);
        const double cycle = 1000 / spell.megahertz;
        const Nanoseconds entered =
            time + std::llround(operations * cyclesEach * spell.work * cycle) + (i > 0 ? clockCall : 0);
        const auto chain = static_cast<float>(chainCycles * cycle + static_cast<double>(clockCall));
        const auto wide =
            static_cast<float>(chainCycles * cycle * 0.8 * spell.sharing + static_cast<double>(clockCall));
        time = entered + std::llround(chain + wide) + clockCall;
        marks.push_back({entered, time, chain, wide, operations});
    }
    return marks;
}

}

class SliceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyTheUnsharedSlicesCount()
    {
        const auto quiet = summariseSlices(marksOf([](int i) {
                               return i % 50 < 40 ? Spell{1.5, 1.7} : Spell();
                           })).quiet;
        QVERIFY(isNear(quiet.value().sharing, 0.8, 0.001));
        QVERIFY(isNear(quiet->megahertz, 3000, 1));
        QVERIFY(isNear(quiet->cycles, cyclesEach, 1));
    }

    void cyclesDoNotFollowTheClock()
    {
        const auto quiet = summariseSlices(marksOf([](int) { return Spell{.megahertz = 2000}; })).quiet;
        QVERIFY(isNear(quiet.value().megahertz, 2000, 1));
        QVERIFY(isNear(quiet->cycles, cyclesEach, 1));
    }

    void aRareCostShowsInTheMeanOfTheQuietSlices()
    {
        const auto quiet = summariseSlices(marksOf([](int i) { return Spell{.work = i % 10 == 0 ? 2.0 : 1.0}; })).quiet;
        QVERIFY(isNear(quiet.value().cycles, cyclesEach, 1));
        QVERIFY(isNear(quiet->meanCycles, 1.1 * cyclesEach, 5));
    }

    void aStallIsCounted()
    {
        const double stalled =
            summariseSlices(marksOf([](int i) { return Spell{.work = i == 7 ? 101.0 : 1.0}; })).stalledSeconds;
        QVERIFY(isNear(stalled, 100 * operations * cyclesEach / 3e9, 1e-5));
    }

    void aCoreThatNeverSettlesHasNoQuietSlices()
    {
        QVERIFY(!summariseSlices(marksOf([](int i) { return Spell{.sharing = 1 + 0.1 * (i % 3)}; })).quiet);
    }

    void theReferencesAndTheClockCallStayOutOfTheScore()
    {
        constexpr Nanoseconds clockCall = 900;
        const std::vector<Mark> marks = marksOf([](int) { return Spell(); }, clockCall);
        const auto timed = static_cast<double>(marks.back().left + clockCall - pausedTime(marks, nanosecondsPerSecond));
        QVERIFY(isNear(timed * 3 / (operations * 200), cyclesEach, 1));
        QVERIFY(isNear(summariseSlices(marks).quiet.value().cycles, cyclesEach, 1));
    }
};

QTEST_GUILESS_MAIN(SliceTest)
#include "slicetest.moc"
