// SPDX-License-Identifier: GPL-3.0-or-later
// benchmark-fleet gate [SEED]: how often the gate trips on simulated fleets.
// benchmark-fleet speed HOSTS [RUN FILE]: importing and comparing that many a side, as copies of a real run if one is
// given. Needs GNU time.
#include "engine/storage/runjson.h"
#include "tests/support/fixtures.h"
#include "timedcall.h"

#include <QCoreApplication>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

void simulateGate(unsigned seed)
{
    // Samples, each test's boot and the whole boot each scatter by 1%.
    RunFactory factory{.random = std::mt19937(seed), .sampleNoise = 0.01, .bootNoise = 0.01, .sharedBootNoise = 0.01};
    for (const auto &[hosts, trials, speed] :
         {std::tuple(500, 100, 1.0), {500, 100, 0.9}, {50, 400, 1.0}, {5, 1000, 1.0}}) {
        int tripped = 0;
        int trippedAtFive = 0;
        for (int trial = 0; trial < trials; ++trial) {
            QList<Run> runs = factory.fleet("before", hosts) + factory.fleet("after", hosts);
            scale(runs.last(), speed, [](const RowKey &) { return true; });
            if (gateOf(runs, 0) == Gate::Outcome::Tripped) {
                ++tripped;
                trippedAtFive += gateOf(runs, 0.05) == Gate::Outcome::Tripped ? 1 : 0;
            }
        }
        std::printf("%d hosts, one at %.0f%%: of %d fleets, %d trip a gate of 0%% and %d one of 5%%\n", hosts,
                    100 * speed, trials, tripped, trippedAtFive);
        std::fflush(stdout);
    }
}

void timeFleet(int hosts, const QString &modelPath)
{
    const Folder home;
    RunFactory factory{.sampleNoise = 0.01};
    const Result<QList<Run>> model = modelPath.isEmpty() ? QList<Run>() : runsFromJson(readFile(modelPath), modelPath);
    if (!model) {
        qFatal("That is no run file.");
    }
    QStringList files;
    for (const char *label : {"before", "after"}) {
        for (Run run : factory.fleet(label, hosts)) {
            if (!model->isEmpty()) {
                run.results = model->first().results;
                run.plan = model->first().plan;
            }
            home.write(files.emplace_back(run.id), savedForm(run));
        }
    }
    printTimedCall(u"import, %1 a side"_s.arg(hosts), home, "import " + files.join(' '));
    printTimedCall(u"compare, %1 a side"_s.arg(hosts), home, "compare before after --fail-on-slowdown 5");
}

}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (words.value(0) == "gate") {
        simulateGate(words.value(1, "1").toUInt());
    } else if (words.value(0) == "speed" && words.value(1).toInt() > 0) {
        timeFleet(words[1].toInt(), words.value(2));
    } else {
        std::fputs("Usage: benchmark-fleet gate [SEED] | speed HOSTS [RUN FILE]\n", stderr);
        return 2;
    }
}
