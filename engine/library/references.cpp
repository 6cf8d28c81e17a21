// SPDX-License-Identifier: GPL-3.0-or-later
#include "references.h"

#include "engine/model/parallel.h"
#include "notices.h"

namespace mitibench {

References::References(const RunStore &store, OpenOptions options)
    : m_store(store)
    , m_index(store)
    , m_options(std::move(options))
{
}

Result<QStringList> References::savedIds(const QString &reference)
{
    if (m_store.contains(reference)) {
        return QStringList{reference};
    }
    const RunList labelled = m_index.labelled(reference);
    if (labelled.runs.isEmpty()) {
        return notices::noSuchSavedRun(reference);
    }
    m_unreadable = {{}, labelled.unreadable, labelled.unreadableIds};
    return idsOfRuns(labelled.runs);
}

Result<Run> References::saved(const QString &id) const
{
    Result<Run> run = m_store.load(id);
    const Status set = run && m_options.copies ? setUnknownCopies(*run, *m_options.copies) : Status();
    return set ? run : set.error();
}

Result<RunGroup> References::group(const QString &reference, const std::function<Run(Run)> &reduce)
{
    const Result<QStringList> ids = savedIds(reference);
    if (!ids) {
        return runsOfFile(reference);
    }
    const auto load = [&](const QString &id) {
        const Result<Run> run = saved(id);
        return run ? Result(reduce(*run)) : run;
    };
    RunGroup found;
    for (const Result<Run> &run : mapInParallel(*ids, load)) {
        if (!run) {
            return run.error();
        }
        found.runs << *run;
    }
    return found;
}

Result<RunGroup> References::runsOfFile(const QString &path) const
{
    if (!inputExists(path)) {
        return notices::noSuchRun(path);
    }
    const Result<Input> input = readInput(path);
    if (!input) {
        return input.error();
    }
    const Result<Imported> imported = openInput(*input, m_options);
    if (!imported) {
        return imported.error();
    }
    return imported->runs.isEmpty() ? notices::onlyEvidence().about(input->name)
                                    : Result(RunGroup{imported->runs, Pooling::Never});
}

}
