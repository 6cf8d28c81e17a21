// SPDX-License-Identifier: GPL-3.0-or-later
#include "trial.h"

#include "engine/model/fixedduration.h"

namespace mitibench {

Result<Trial> tryCommand(Executor &executor, const UserCommand &command, const KeepGoing &keepGoing, int mostExecutions)
{
    if (const Result<Setting> setting = executor.prepare({.commands = {command}}); !setting) {
        return setting.error();
    }
    const Step step{
        .row = {command.id(), 1}, .length = Seconds(1e-9), .command = command, .readsOutput = !command.isTimed};
    TestResult timed{.key = step.row, .unit = runsPerSecond, .command = command};
    Result<Measurement> measurement;
    bool seemsFixed = true;
    while (seemsFixed && timed.samples.size() < mostExecutions && (measurement = executor.measure(step, keepGoing))) {
        timed.samples << measurement->rate;
        timed.conditions << measurement->conditions;
        seemsFixed = measurement->figures.isEmpty() && seemsOfFixedDuration(timed);
    }
    const QList<Notice> ofCleanup = executor.cleanUp();
    if (!measurement) {
        return measurement.error().about(command.name);
    }
    return Trial{measurement->figures, measurement->conditions.length, measurement->conditions.watched, seemsFixed,
                 measurement->warnings + ofCleanup};
}

}
