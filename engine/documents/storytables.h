// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/workflow/story.h"

/// A machine's story in words and figures.
namespace mitibench {

/// A row for each chapter but the first, the newest on top.
Table updatesTable(const QList<Chapter> &story);

struct TimelineSubject {
    QString label;
    RowKey key;
    bool isArea = false;
};

struct TimelineStep {
    QString name;
    QString date;
    std::optional<double> speed; ///< With the first chapter's as 1. Absent where the subject was not measured.
    std::optional<Change> change; ///< Against the chapter before.
};

/// The workloads and areas first, and among them first the one that lost most.
QList<TimelineSubject> subjectsOf(const QList<Chapter> &story);
QList<TimelineStep> timelineOf(const QList<Chapter> &story, const TimelineSubject &subject);

}
