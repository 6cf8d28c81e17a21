// SPDX-License-Identifier: GPL-3.0-or-later
// What the lines around the tables of a text say of them.
#include "roles.h"

namespace mitibench {
namespace {

/// Only the first of several tables may state the count: where they share no test, or where it stands above that
/// table's own heading, and the next has nothing but such a heading.
bool continuesCopies(const TypedTable &table, const TypedTable &before, bool isForSection)
{
    const auto isShared = [&](const QString &test) { return before.columns.first().entries.contains(test); };
    return std::ranges::none_of(table.columns.first().entries.keys(), isShared)
        || (isForSection && table.caption.size() == 1);
}

/// "4 threads" may describe a machine, but not where another title says "1 thread".
Cores coresInTitles(const QList<TypedTable> &tables)
{
    static const QRegularExpression one(uR"((?i)(?<![\w.])1[ -]?(?:thread\b|process\b|スレッド|プロセス))"_s);
    return std::ranges::any_of(tables, [](const TypedTable &table) { return table.caption.value(0).contains(one); })
        ? Cores::AreCopies
        : Cores::OnlyAlone;
}

}

void giveCopies(QList<TypedTable> &tables)
{
    const bool areBelow = !tables.isEmpty() && !copiesInCaption(tables.first().caption)
        && std::ranges::all_of(tables, [](const TypedTable &table) {
               return !table.below.startsWith(u'#') && copiesInCaption({table.below});
           });
    const Cores cores = coresInTitles(tables);
    bool isForSection = false;
    for (qsizetype i = 0; i < tables.size(); ++i) {
        Heading &heading = tables[i].heading;
        const QStringList caption = areBelow ? QStringList{tables[i].below} : tables[i].caption;
        if (!heading.statesCopies()) {
            heading.copies = copiesInCaption(caption, cores);
            heading.hasManyCopies = readHeading(caption.mid(0, 1)).hasManyCopies;
            isForSection = heading.copies ? !copiesInCaption(caption.mid(0, 1), cores) : isForSection;
        }
        if (!heading.statesCopies() && i > 0 && continuesCopies(tables[i], tables[i - 1], isForSection)) {
            heading.copies = tables[i - 1].heading.copies;
        }
        for (TableColumn &column : tables[i].columns) {
            column.heading.copies = column.heading.statesCopies() ? column.heading.copies : heading.copies;
        }
    }
}

QString subjectOf(const TypedTable &table)
{
    static const QRegularExpression name(uR"(^(?!unix|all\b|with\b|run|tab|fig)[a-z][\w-]*$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const Heading heading = readHeading(table.caption.mid(0, 1));
    return heading.copies && heading.label.contains(name) && testOfCaption(heading.label).isEmpty() ? heading.label
                                                                                                    : QString();
}

}
