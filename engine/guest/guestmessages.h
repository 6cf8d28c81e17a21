// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/executorfields.h"

/// What a host and its guest say on a serial line: JSON, one object on each line. The guest begins with an empty
/// answer. Both ends are the same program.
namespace mitibench {

/// To prepare a plan, or to measure a step.
struct GuestRequest {
    std::optional<RunPlan> plan;
    QStringList environment; ///< With a plan, for its commands.
    std::optional<Step> step;
};

struct GuestAnswer {
    std::optional<Notice> error;
    std::optional<Setting> setting;
    std::optional<Measurement> measurement;
    bool isReady = true; ///< Tells an answer from noise on the line.
};

void fields(auto &field, GuestRequest &request)
{
    field.ifSet("plan", request.plan);
    field("environment", request.environment);
    field.ifSet("step", request.step);
}

void fields(auto &field, GuestAnswer &answer)
{
    field.ifSet("error", answer.error);
    field.ifSet("setting", answer.setting);
    field.ifSet("measurement", answer.measurement);
    field("ready", answer.isReady);
}

/// Inside a guest, on standard input and output, until the input ends.
void serveHost();

}
