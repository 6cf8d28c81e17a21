// SPDX-License-Identifier: GPL-3.0-or-later
#include "references.h"

#include <QFile>

namespace mitibench {

References::References(RunStore store, OpenOptions options)
    : m_store(std::move(store))
    , m_options(options)
{
}

Result<QList<Run>> References::savedRuns(const QString &reference)
{
    if (m_store.contains(reference)) {
        const Result<Run> run = m_store.load(reference);
        return run ? Result(QList{*run}) : run.error();
    }
    if (!m_saved) {
        m_saved = m_store.loadAll();
    }
    QList<Run> labelled = m_saved->runs;
    labelled.removeIf([&](const Run &run) { return run.label != reference; });
    m_hasFoundLabel = m_hasFoundLabel || !labelled.isEmpty();
    return labelled.isEmpty() ? Notice{NoticeCode::NoSuchSavedRun, {reference}} : Result(labelled);
}

Result<QList<Run>> References::runs(const QString &reference)
{
    Result<QList<Run>> saved = savedRuns(reference);
    if (!saved) {
        return saved.error().code == NoticeCode::NoSuchSavedRun ? runsOfFile(reference) : saved;
    }
    for (Run &run : *saved) {
        if (const Status set = m_options.copies ? setUnknownCopies(run, *m_options.copies) : Status(); !set) {
            return set.error();
        }
    }
    return saved;
}

Result<QList<Configuration>> References::configurations(const QString &reference)
{
    const Result<QList<Run>> found = runs(reference);
    if (!found) {
        return found.error();
    }
    return savedRuns(reference) ? poolByLabel(*found) : unpooled(*found);
}

Result<QList<Run>> References::runsOfFile(const QString &path) const
{
    if (path != "-"_L1 && !QFile::exists(path)) {
        return Notice{NoticeCode::NoSuchRun, {path}};
    }
    const Result<Input> input = readInput(path);
    if (!input) {
        return input.error();
    }
    const Result<Imported> imported = openInput(*input, m_options);
    if (!imported) {
        return imported.error();
    }
    return imported->runs.isEmpty() ? Notice{.code = NoticeCode::OnlyEvidence, .subject = input->name}
                                    : Result(imported->runs);
}

}
