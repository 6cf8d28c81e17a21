// SPDX-License-Identifier: GPL-3.0-or-later
#include "runlibrary.h"

namespace mitibench {

RunLibrary::RunLibrary(RunStore store)
    : m_store(std::move(store))
    , m_index(m_store)
{
}

RunLibrary::~RunLibrary()
{
    m_isClosing = true;
}

QList<Run> RunLibrary::load(const QStringList &ids) const
{
    QList<Run> runs;
    for (const QString &id : ids) {
        if (const Result<Run> run = m_store.load(id)) {
            runs << *run;
        }
    }
    return runs;
}

QStringList RunLibrary::inOrderOfDate(const QStringList &ids) const
{
    QStringList dated;
    for (const RunSummary &run : runs()) {
        if (run.started && ids.contains(run.id)) {
            dated << run.id;
        }
    }
    return dated.size() == ids.size() ? dated : ids;
}

QStringList RunLibrary::latestLabelled(const QString &label) const
{
    QStringList ids;
    for (const RunSummary &run : runs()) {
        if (run.label == label) {
            ids << run.id;
        }
    }
    return ids.last(std::min<qsizetype>(20, ids.size()));
}

void RunLibrary::reload()
{
    runThenReload([this] {
        m_store.tidy();
        return Report();
    });
}

void RunLibrary::edit(const QStringList &ids, const std::function<Status(Run &)> &change)
{
    runThenReload([this, ids, change] {
        Report report;
        for (const QString &id : ids) {
            Result<Run> run = m_store.loadToChange(id);
            Status status = run ? change(*run) : run.error();
            status = status ? m_store.save(*run) : status;
            if (!status) {
                report.errors << status.error();
            }
        }
        return report;
    });
}

void RunLibrary::remove(const QList<RunSummary> &runs)
{
    runThenReload([this, runs] {
        Report report;
        for (const RunSummary &run : runs) {
            if (const Status removed = m_store.setAside(run.id); !removed) {
                report.errors << removed.error();
            } else {
                report.removed << run;
            }
        }
        return report;
    });
}

void RunLibrary::undoRemoval()
{
    if (m_removals.isEmpty()) {
        return;
    }
    runThenReload([this, runs = m_removals.takeLast()] {
        Report report;
        for (const RunSummary &run : runs) {
            if (const Status restored = m_store.restore(run.id); !restored) {
                report.errors << restored.error();
            }
        }
        return report;
    });
}

void RunLibrary::import(const ImportRequest &request)
{
    runThenReload([this, request] {
        const ImportOutcome outcome = importInto(m_store, request);
        Report report{outcome.errors, outcome.warnings, idsOfRuns(outcome.runs), outcome.ambiguousTables};
        report.errors.removeIf([](const Notice &error) { return error.code == NoticeCode::AmbiguousTable; });
        return report;
    });
}

void RunLibrary::runThenReload(const std::function<Report()> &job)
{
    m_worker.start([this, job] {
        const Report report = job();
        const RunList whole = m_index.refresh([this](const RunList &part) {
            m_worker.reply([this, part] { publish({part.runs, m_list.unreadable}, {}); });
            return !m_isClosing;
        });
        m_worker.reply([this, report, whole] { publish(whole, report); });
    });
}

void RunLibrary::publish(const RunList &list, const Report &report)
{
    const bool areNew = std::exchange(m_list, list).unreadable != list.unreadable;
    if (!report.removed.isEmpty()) {
        m_removals << report.removed;
    }
    Q_EMIT changed();
    const QList<Notice> warnings = areNew ? report.warnings + list.unreadable : report.warnings;
    if (!report.errors.isEmpty() || !warnings.isEmpty() || report.importedIds) {
        Q_EMIT noticed(report.errors, warnings);
    }
    if (report.importedIds) {
        Q_EMIT imported(*report.importedIds, report.ambiguousTables);
    }
}

}
