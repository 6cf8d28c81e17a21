// SPDX-License-Identifier: GPL-3.0-or-later
#include "runlisting.h"

#include "engine/documents/runlist.h"
#include "engine/model/annotations.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"

#include <QCollator>

namespace mitibench {
namespace {

struct ListedRun {
    RunSummary run;
    Table::Row row;
};

QString annotationsOf(const RunSummary &run)
{
    const QStringList comment = run.comment ? QStringList{*run.comment} : QStringList();
    return withoutControls((comment + noteEntries(run.notes)).join("; "_L1));
}

/// The user's own work comes before the index.
QString resultsOf(const RunSummary &run)
{
    QStringList texts;
    for (const WorkloadFigure &figure : run.workloads) {
        texts << withoutControls(figure.name + u' ' + figureText(figure.rate, figure.unit));
    }
    if (!run.scores.isEmpty()) {
        const Score &score = run.scores.first();
        texts << (score.tests == indexTests().size() ? Text::tr("index %1") : Text::tr("partial index %1"))
                     .arg(roundedText(score.index));
    }
    return texts.isEmpty() ? u"–"_s : joinList(texts);
}

/// NFKC, because a Japanese input method types full-width letters and digits.
bool matches(const ListedRun &listed, const QString &search)
{
    const auto plain = [](const QString &text) { return text.normalized(QString::NormalizationForm_KC); };
    const QString text = plain((listed.row.texts() << listed.run.id).join(u'\n'));
    return std::ranges::all_of(plain(search).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QList<QList<ListedRun>> byConfiguration(const QList<ListedRun> &runs)
{
    QList<QList<ListedRun>> groups;
    QMap<std::pair<PoolName, QString>, qsizetype> places;
    for (const ListedRun &listed : runs) {
        const std::pair key(poolNameOf(listed.run), listed.run.updateState);
        if (!places.contains(key)) {
            places[key] = groups.size();
            groups.emplace_back();
        }
        groups[places[key]] << listed;
    }
    return groups;
}

void addGroup(RunListing &listing, const QList<ListedRun> &group)
{
    if (group.size() > 1) {
        QList<RunSummary> &all = listing.runs.emplace_back();
        QSet<QString> boots;
        for (const ListedRun &listed : group) {
            all << listed.run;
            boots << listed.run.bootId.value_or(QString());
        }
        Table::Row &heading = listing.table.rows.emplace_back(Table::Row{{group.first().row.cells.first()}, true});
        heading.cells << Text::tr("%1 in %2")
                             .arg(Text::tr("%n run(s)", nullptr, static_cast<int>(all.size())),
                                  Text::tr("%n boot(s)", nullptr, static_cast<int>(boots.size())));
    }
    for (auto [run, row] : group) {
        row.isTotal = group.size() == 1;
        row.cells.first() = row.isTotal ? row.cells.first() : TableCell();
        listing.runs << QList{run};
        listing.table.rows << row;
    }
}

/// They come in order of date.
void sortRuns(QList<ListedRun> &runs, RunColumn column)
{
    // Numeric, so that kernel 6.9 comes before 6.10. The C locale cannot do that.
    QCollator collator{QLocale(languageCode())};
    collator.setNumericMode(true);
    const auto cell = static_cast<qsizetype>(column);
    std::stable_sort(runs.begin(), runs.end(), [&](const ListedRun &a, const ListedRun &b) {
        if (column == RunColumn::Score) {
            return a.run.scores.value(0).index < b.run.scores.value(0).index;
        }
        return column != RunColumn::Started && collator(a.row.cells[cell].text, b.row.cells[cell].text);
    });
}

}

RunListing listRuns(const QList<RunSummary> &runs, const QString &search, RunColumn sortedBy, Qt::SortOrder order)
{
    RunListing listing{runListTable(runs)};
    listing.table.columns.first() = {Text::tr("Configuration")};
    listing.table.columns[static_cast<qsizetype>(RunColumn::Score)] = {Text::tr("Result", "of a whole run")};
    listing.table.columns.last() = {Text::tr("Comment and notes")};
    listing.table.columns << Table::Column{Text::tr("Machine")};
    QList<ListedRun> listed;
    for (const RunSummary &run : runs) {
        ListedRun entry{run, listing.table.rows.takeFirst()};
        entry.row.cells.last() = annotationsOf(run);
        entry.row.cells[static_cast<qsizetype>(RunColumn::Score)] = resultsOf(run);
        entry.row.cells.first() = withoutControls(poolNameOf(run).shown);
        entry.row.cells << withoutControls(run.host.value_or(QString()));
        if (search.isEmpty() || matches(entry, search)) {
            listed << entry;
        }
    }
    sortRuns(listed, sortedBy);
    if (order == Qt::DescendingOrder) {
        std::ranges::reverse(listed);
    }
    for (const QList<ListedRun> &group : byConfiguration(listed)) {
        addGroup(listing, group);
    }
    return listing;
}

}
