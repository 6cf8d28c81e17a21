// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/testtable.h"

/// Every number that an interval or a verdict rests on. docs/figures.md gives the evidence, and benchmark-verdicts
/// checks them.
namespace mitibench {

/// How far the logarithm of a figure scatters, as standard deviations, until the compared runs show otherwise.
struct Prior {
    double weight = 1; ///< In its area.
    double boot = 0; ///< By itself.
    double commonBoot = 0; ///< Together with the other tests.
    double run = 0; ///< By itself, and as much again with the others.
    /// The same, as a share of the variance of one sample or process. What disturbs those disturbs whole runs too.
    double drift = 0;
};

/// Every mean takes the last line.
constexpr Prior priorOf(Bound bound)
{
    // clang-format off
    constexpr auto table = std::to_array<Prior>({
        {1,    0.004, 0.003, 0.002, 0},   // Arithmetic
        {1,    0.010, 0.007, 0.002, 0},   // Core
        {1,    0.007, 0.007, 0.002, 0},   // Mixture
        {1,    0.010, 0.007, 0.005, 0},   // Memory
        {0.01, 0.030, 0.007, 0.010, 0.4}, // Neighbours
        {0.01, 0.080, 0.007, 0.020, 0.4}, // FileSystem
        {0.01, 0.010, 0.007, 0.002, 0.4}, // Unsliced
    });
    // clang-format on
    return table[static_cast<std::size_t>(bound)];
}

/// A wait depends on where the scheduler, or a guest's host, happens to put things.
inline constexpr Prior latencyPrior{0.01, 0.050, 0.007, 0.030, 0.4};
/// A server's rate. Public data of memcached has boots that differ by 2% and more.
inline constexpr Prior printedPrior{0.01, 0.020, 0.007, 0.002, 0.4};
/// Replaces Prior::run for a test that follows its neighbours, where a run did not time the memory.
inline constexpr double unwatchedRun = 0.035;
/// Replaces Prior::drift for a plain mean whose controls show the rest.
inline constexpr double driftBeyondControls = 0.015;
/// Tests that wait for memory drift this many times as far as the controls.
inline constexpr double reachOfDrift = 1.5;

// What a prior weighs, in degrees of freedom. Few of them give long tails.
inline constexpr double commonDegrees = 30;
inline constexpr double ownDegrees = 15;
inline constexpr double looseDegrees = 4; ///< For a level that differs much from machine to machine.
/// Fewer tests, or machines, tell too little of each other.
inline constexpr int fewestWitnesses = 5;
/// A machine this many standard deviations from its peers has really changed.
inline constexpr double outlierDeviations = 4;
/// Within hours, one boot of a virtual machine can move as far as a reboot moves it.
inline constexpr Seconds longestPeriod{1800};
/// Samples that scatter less than this show a machine without slow drift.
inline constexpr double calmScatter = 0.02;

// What the sides differ in by a known amount moves a figure by an unknown one. These are its standard deviations.
inline constexpr double slopeScatter = 0.5; ///< As a share of a change in the clock or in the memory's speed.
/// The same for the sharing, whose cost depends on what the core's other thread does.
inline constexpr double sharingScatter = 1.1;
/// The same for the clock, the sharing and the steal time, after a mean was corrected for them.
inline constexpr std::array slopeErrors{0.2, 0.8, 0.2};
inline constexpr double busyCycles = 0.015; ///< Waking a task costs less while no CPU is idle.
inline constexpr double busyMean = 0.5; ///< At the least.
/// How a rate follows the clock, the sharing and the time that was not stolen, where its samples do not tell.
inline constexpr std::array usualSlopes{0.8, -0.3, 1.0};

/// The chance of any "slower" or "faster" in a comparison of an unchanged machine.
inline constexpr double falseAlarmRate = 0.05;
inline constexpr double shareOfAreas = 0.8; ///< Of that chance. The rows get the rest.
inline constexpr double shareOfCommands = 0.5; ///< Of both, so that the user's own work is not lost among the tests.
/// A guard states a doubt as a fact, and dozens of rows could raise one by chance.
inline constexpr double doubtAlpha = 0.0005;
inline constexpr double suspicionAlpha = 0.01; ///< Widens an interval, or confirms a change of the clock.

/// The time that a mitigation adds to a call differs between programs by up to this factor.
inline constexpr double priceScatter = 2;

/// Guests stop once each area is known to within this, or to within that share of its change. Chance alone hardly
/// ever makes a change of four margins.
inline constexpr double settledMargin = 0.01;
inline constexpr double settledShare = 0.25;
/// A standard run goes on while twice its samples would narrow an area by this share.
inline constexpr double worthwhileNarrowing = 0.03;

/// "Same" means that the whole interval lies this close to 1.
inline constexpr double sameBand = 0.02;
/// A confirmed change that is smaller than this, and within the band, is "same" too.
inline constexpr double smallestChange = 0.01;
/// A loss that matters. An answer that cannot rule it out is unresolved.
inline constexpr double clearChange = 0.05;

}
