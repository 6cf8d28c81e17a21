// SPDX-License-Identifier: GPL-3.0-or-later
#include "storytables.h"

#include "answer.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/wording/updates.h"
#include "shownwarnings.h"

namespace mitibench {
namespace {

QString dayOf(const Chapter &chapter)
{
    return chapter.firstRun.started.value_or(QDateTime()).date().toString(Qt::ISODate);
}

/// The new kernel, or else what else is new.
QString chapterName(const Chapter &chapter)
{
    for (const FactRow &row : chapter.update ? chapter.update->facts : QList<FactRow>()) {
        if (row.differs && row.fact.kind == FactKind::Kernel) {
            return valueOf(row.sides.last());
        }
    }
    for (const FactRow &row : chapter.update ? chapter.update->facts : QList<FactRow>()) {
        if (row.differs && row.fact.role == FactRole::Subject && row.fact.kind != FactKind::Vulnerability) {
            return titleOf(row.fact) + u' ' + valueOf(row.sides.last());
        }
    }
    return chapter.firstRun.kernel.value_or(chapter.firstRun.label);
}

std::optional<Change> changeIn(const Comparison &update, const TimelineSubject &subject)
{
    if (subject.isArea) {
        const Line *area = findArea(update.findings.first().areas, subject.key);
        return area != nullptr ? std::optional(area->change) : std::nullopt;
    }
    const auto row = std::ranges::find(update.rows, subject.key, &ComparisonRow::key);
    return row != update.rows.end() ? row->cells.last().change : std::nullopt;
}

}

Table updatesTable(const QList<Chapter> &story)
{
    Table table{{}, {{Text::tr("Date")}, {Text::tr("Update")}, {Text::tr("Cost"), true}, {Text::tr("Answer")}}};
    for (const Chapter &chapter : story.mid(1)) {
        Table::Row row{{dayOf(chapter),
                        chapterName(chapter),
                        u"–"_s,
                        {Text::tr("No test is common to both sides."), Tone::Muted}}};
        if (chapter.update) {
            const Answer answer = answerOf(*chapter.update);
            const QStringList warnings = underminingWarnings(*chapter.update);
            row.cells[1].toolTip = updateTexts(chapter.update->facts).join(u'\n');
            row.cells[2] = {answer.figure, answer.tone};
            row.cells[3] = warnings.isEmpty()
                ? TableCell(answer.gist.heading)
                : TableCell(Text::tr("%1 (with a warning)").arg(answer.gist.heading), Tone::Caution);
            row.cells[3].toolTip = warnings.join(u'\n');
            row.isTotal = answer.tone == Tone::Bad;
        }
        table.rows.prepend(row);
    }
    return table;
}

QList<TimelineSubject> subjectsOf(const QList<Chapter> &story)
{
    QMap<std::pair<bool, RowKey>, std::pair<double, QString>> found;
    for (const Chapter &chapter : story) {
        if (!chapter.update) {
            continue;
        }
        for (const Line &area : chapter.update->findings.first().areas) {
            if (area.area != Area::None) {
                auto &[loss, label] = found[{false, area.name.key}];
                loss += std::max(0.0, confirmedLossOf({area}));
                label = labelOf(area, *chapter.update);
            }
        }
        for (const ComparisonRow &row : chapter.update->rows) {
            if (!found.contains({false, {row.key.test}})) {
                found[{true, row.key}].second = distinctNameOf(row, *chapter.update);
            }
        }
    }
    QList<std::pair<bool, RowKey>> places = found.keys();
    std::ranges::stable_sort(places, {}, [&](const auto &place) {
        return std::tuple(place.first, -found.value(place).first, place.second.group() != TestGroup::Command,
                          place.second.test != idOf(Area::Kernel));
    });
    QList<TimelineSubject> subjects;
    for (const auto &place : std::as_const(places)) {
        subjects << TimelineSubject{found.value(place).second, place.second, !place.first};
    }
    return subjects;
}

QList<TimelineStep> timelineOf(const QList<Chapter> &story, const TimelineSubject &subject)
{
    QList<TimelineStep> steps;
    double speed = 1;
    for (const Chapter &chapter : story) {
        TimelineStep step{chapterName(chapter), dayOf(chapter)};
        step.change = chapter.update ? changeIn(*chapter.update, subject) : std::nullopt;
        if (step.change) {
            steps.last().speed = speed;
            step.speed = speed *= step.change->ratio;
        }
        steps << step;
    }
    return steps;
}

}
