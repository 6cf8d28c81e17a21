// SPDX-License-Identifier: GPL-3.0-or-later
// benchmark-growth: time, memory and bytes written, at a usual size and at ten times it. Needs GNU time.
#include "engine/storage/runjson.h"
#include "tests/support/fixtures.h"
#include "timedcall.h"

#include <QCoreApplication>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

void put(const Folder &home, const Run &run)
{
    home.write("mitibench/runs/" + run.id + ".json", savedForm(run));
}

void growSamples(int samples)
{
    printTimedCall(u"a run of %1 samples"_s.arg(samples), Folder(),
                   u"run syscall -c 1 --seconds 0.001 -i %1"_s.arg(samples));
}

void growPool(int runs)
{
    const Folder home;
    RunFactory factory;
    for (int run = 0; run <= runs; ++run) {
        put(home, factory.make(run == 0 ? "before" : "after"));
    }
    printTimedCall(u"a pool of %1 runs"_s.arg(runs), home, "compare before after --json");
}

void growRows(int rows)
{
    const Folder home;
    RunFactory factory;
    for (const char *label : {"before", "after"}) {
        Run run = factory.make(label);
        const QList<TestResult> measured = std::exchange(run.results, {});
        for (int row = 0; row < rows; ++row) {
            run.results << resultWith({allTests()[row % 40], 1 + row / 40}, measured[row % 24].samples);
        }
        put(home, run);
    }
    printTimedCall(u"a comparison of %1 rows"_s.arg(rows), home, "compare before after --json");
}

void growStore(int runs)
{
    const Folder home;
    RunFactory factory;
    for (int run = 0; run < runs; ++run) {
        put(home, factory.make(u"label-%1"_s.arg(run)));
    }
    for (const char *line : {"list", "show label-1", "compare label-1 label-2", "list --json"}) {
        printTimedCall(u"%1 runs: %2"_s.arg(runs).arg(line), home, line);
    }
}

}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    for (const auto &[grow, usual] :
         {std::pair(&growSamples, 400), {&growPool, 150}, {&growRows, 1000}, {&growStore, 1000}}) {
        grow(usual);
        grow(10 * usual);
    }
}
