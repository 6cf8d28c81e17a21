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
    return m_store.loadReadable(ids);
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

QList<RunSummary> RunLibrary::lastImported() const
{
    QList<RunSummary> imported;
    std::ranges::copy_if(runs(), std::back_inserter(imported),
                         [this](const RunSummary &run) { return m_lastImported.contains(run.id); });
    return imported;
}

void RunLibrary::reload()
{
    runThenReload([this] {
        m_store.tidy();
        return Report();
    });
}

void RunLibrary::edit(const QStringList &ids, const RunEdit &edit)
{
    runThenReload([this, ids, edit] {
        const Result<QList<Run>> edited = editRuns(m_store, ids, edit);
        return edited ? Report() : Report{{edited.error()}};
    });
}

void RunLibrary::remove(const QList<RunSummary> &runs)
{
    runThenReload([this, runs] {
        const Status removed = m_store.remove(idsOfRuns(runs));
        return removed ? Report{.removed = runs} : Report{{removed.error()}};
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
            if (const Status restored = m_store.restore({run.id}); !restored) {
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
        return Report{outcome.errors, outcome.warnings, idsOfRuns(outcome.runs), outcome.newIds};
    });
}

void RunLibrary::runThenReload(const std::function<Report()> &job)
{
    m_worker.start([this, job] {
        const Report report = job();
        const RunList whole = m_index.list([this](const RunList &part) {
            m_worker.reply([this, part] { publishPart(part.runs); });
            return !m_isClosing;
        });
        m_worker.reply([this, report, whole] { publish(whole, report); });
    });
}

void RunLibrary::publishPart(const QList<RunSummary> &part)
{
    // A part lacks the runs that are still to be read again, and they must not seem deleted meanwhile.
    const QStringList ids = idsOfRuns(part);
    const QSet<QString> inPart(ids.begin(), ids.end());
    if (std::ranges::all_of(runs(), [&](const RunSummary &run) { return inPart.contains(run.id); })) {
        publish({part, m_list.unreadable}, {});
    }
}

void RunLibrary::publish(const RunList &list, const Report &report)
{
    const bool areNew = std::exchange(m_list, list).unreadable != list.unreadable;
    if (!report.removed.isEmpty()) {
        m_removals << report.removed;
    }
    if (report.importedIds) {
        m_lastImported = {report.newIds.begin(), report.newIds.end()};
    }
    Q_EMIT changed();
    const QList<Notice> warnings = areNew ? report.warnings + list.unreadable : report.warnings;
    if (!report.errors.isEmpty() || !warnings.isEmpty() || report.importedIds || !report.removed.isEmpty()) {
        Q_EMIT noticed(report.errors, warnings);
    }
    if (report.importedIds) {
        Q_EMIT imported(*report.importedIds);
    }
}
}
