// SPDX-License-Identifier: GPL-3.0-or-later
#include "runlibrary.h"

namespace mitibench {

RunLibrary::RunLibrary(RunStore store)
    : m_store(std::move(store))
{
    m_worker.setMaxThreadCount(1);
}

QStringList RunLibrary::inOrderOfDate(const QStringList &ids) const
{
    QList<Run> dated = m_runs;
    dated.removeIf([&](const Run &run) { return !run.started || !ids.contains(run.id); });
    return dated.size() == ids.size() ? idsOfRuns(dated) : ids;
}

void RunLibrary::reload()
{
    runThenReload([] { return Report(); });
}

void RunLibrary::edit(const QStringList &ids, const std::function<Status(Run &)> &change)
{
    runThenReload([this, ids, change] {
        Report report;
        for (const QString &id : ids) {
            Result<Run> run = m_store.load(id);
            Status status = run ? change(*run) : run.error();
            status = status ? m_store.save(*run) : status;
            if (!status) {
                report.errors << status.error();
            }
        }
        return report;
    });
}

void RunLibrary::remove(const QStringList &ids)
{
    runThenReload([this, ids] {
        Report report;
        for (const QString &id : ids) {
            if (const Status removed = m_store.remove(id); !removed) {
                report.errors << removed.error();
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
        QMetaObject::invokeMethod(this, [this, report, saved = m_store.loadAll()] { publish(saved, report); });
    });
}

void RunLibrary::publish(const SavedRuns &saved, const Report &report)
{
    m_runs = saved.runs;
    Q_EMIT changed();
    const bool areNew = std::exchange(m_unreadable, saved.unreadable) != saved.unreadable;
    const QList<Notice> warnings = areNew ? report.warnings + saved.unreadable : report.warnings;
    if (!report.errors.isEmpty() || !warnings.isEmpty() || report.importedIds) {
        Q_EMIT noticed(report.errors, warnings);
    }
    if (report.importedIds) {
        Q_EMIT imported(*report.importedIds, report.ambiguousTables);
    }
}

}
