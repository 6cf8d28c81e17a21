// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/library/editing.h"
#include "engine/library/importing.h"
#include "engine/storage/runindex.h"
#include "engine/workflow/worker.h"
#include "engine/workflow/workflow.h"

#include <QObject>
#include <QSet>

namespace mitibench {

/// The saved runs, for the window. It holds their summaries. Listing and writing happen in order on another thread.
class RunLibrary : public QObject
{
    Q_OBJECT

public:
    explicit RunLibrary(RunStore store);
    ~RunLibrary() override;

    /// The oldest first.
    [[nodiscard]] const QList<RunSummary> &runs() const { return m_list.runs; }
    [[nodiscard]] const QStringList &unreadableIds() const { return m_list.unreadableIds; }
    [[nodiscard]] const RunStore &store() const { return m_store; }
    /// Reads them now, in that order. What has gone since it was listed is left out.
    [[nodiscard]] QList<Run> load(const QStringList &ids) const;
    /// As they are given, if one of them has no date.
    [[nodiscard]] QStringList inOrderOfDate(const QStringList &ids) const;

    /// What `undoRemoval` would bring back.
    [[nodiscard]] QList<RunSummary> lastRemoved() const { return m_removals.value(m_removals.size() - 1); }

    /// The runs that the latest import added, as far as they are still there.
    [[nodiscard]] QList<RunSummary> lastImported() const;

    /// Does a job that reads saved runs on the library's thread, and hands its result to `use` on this one.
    template<typename Job, typename Use>
    void inBackground(Job job, Use use)
    {
        m_worker.start([this, job, use] { m_worker.reply([use, result = job()] { use(result); }); });
    }

    void reload();
    void edit(const QStringList &ids, const RunEdit &edit);
    void remove(const QList<RunSummary> &runs);
    void undoRemoval();
    void import(const ImportRequest &request);

Q_SIGNALS:
    void changed();
    /// After `changed`.
    void imported(const QStringList &ids);
    void noticed(const QList<mitibench::Notice> &errors, const QList<mitibench::Notice> &warnings);

private:
    struct Report {
        QList<Notice> errors;
        QList<Notice> warnings;
        std::optional<QStringList> importedIds;
        QStringList newIds;
        QList<RunSummary> removed;
    };

    void runThenReload(const std::function<Report()> &job);
    void publishPart(const QList<RunSummary> &part);
    void publish(const RunList &list, const Report &report);

    RunStore m_store;
    RunIndex m_index; ///< The worker's.
    RunList m_list;
    QList<QList<RunSummary>> m_removals;
    QSet<QString> m_lastImported;
    std::atomic<bool> m_isClosing = false;
    Worker m_worker;
};

}
