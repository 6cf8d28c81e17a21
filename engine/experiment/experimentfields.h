// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootfields.h"
#include "experiment.h"

namespace mitibench {

// An experiment is saved across reboots, and so across updates. Members that are added must be optional.

void fields(auto &field, Question &question)
{
    field("mitigation", question.mitigation);
    field("kernel", question.kernel);
    field.ifSet("parameters", question.parameters);
}

void fields(auto &field, ExperimentSide &side)
{
    field("label", side.label);
    fields(field, side.boot);
    field.ifSet("image", side.image);
}

void fields(auto &field, MeasuredBoot &boot)
{
    field("run", boot.run);
    field("bootId", boot.bootId);
    field("statusLines", boot.statusLines);
}

void fields(auto &field, Experiment &experiment)
{
    field("question", experiment.question);
    field("way", experiment.way);
    field("bootsPerSide", experiment.bootsPerSide);
    field("plan", experiment.plan);
    field("notes", experiment.plan.notes);
    field("pauseSeconds", experiment.pause);
    field.ifSet("emulated", experiment.isEmulated);
    field.ifSet("stopsWhenSettled", experiment.stopsWhenSettled);
    field.ifSet("balanced", experiment.isBalanced);
    field("normal", experiment.normal);
    field("sides", experiment.sides);
    field("measured", experiment.measured);
    field("stopReason", experiment.stopReason);
    field("rebootTime", experiment.rebootTime);
}

void fields(auto &field, Standing &standing)
{
    field("experiment", standing.experiment);
    field("phase", standing.phase);
    field("side", standing.side);
    field("newBoot", standing.isNewBoot);
    field("turnedOff", standing.turnedOff);
    field("bootId", standing.bootId);
    field("unprotected", standing.unprotected);
    field("mayReboot", standing.mayReboot);
    field("secondsUntilReboot", standing.untilReboot);
}

}
