// SPDX-License-Identifier: GPL-3.0-or-later
#include "rowkey.h"

#include <QCoreApplication>

namespace mitibench {

bool RowKey::operator<(const RowKey &other) const
{
    // A fleet's comparison asks this many million times.
    static const auto places = [] {
        QHash<QString, std::pair<TestGroup, qsizetype>> byId;
        for (const QString &id : allTests()) {
            byId[id] = {specOf(id).group, byId.size()};
        }
        return byId;
    }();
    const auto rank = [](const RowKey &key) {
        const auto listed = places.find(key.test);
        const auto [group, place] = listed != places.end() ? *listed : std::pair(key.group(), places.size());
        return std::tuple(group, key.copies, !key.size && key.test == specOf(group).overallId, place, key.size,
                          QStringView(key.test));
    };
    return rank(*this) < rank(other);
}

bool RowKey::isLatency() const
{
    return spec().isLatency || (group() == TestGroup::Command && test.endsWith(latencySuffix));
}

std::optional<Seconds> RowKey::timePerOperation(std::optional<double> rate, const QString &unit) const
{
    return rate && (specOf(group()).countsOperations || unit == runsPerSecond)
        ? std::optional(Seconds(copies.value_or(1) / *rate))
        : std::nullopt;
}

QString TestName::text(Wording wording) const
{
    const bool isOurs = key.group() != TestGroup::UnixBench && key.group() != TestGroup::Command;
    const QString ours = isOurs || saved.isEmpty() ? nameOfTest(key.test, wording) : QString();
    const QString name = ours.isEmpty() ? saved : ours;
    if (key.group() == TestGroup::Command && key.isLatency() && !name.endsWith(latencySuffix)) {
        return wording == Wording::English ? name : QCoreApplication::translate("Test", "%1 latency").arg(name);
    }
    return key.size ? name + " N = "_L1 + QString::number(*key.size) : name;
}

}
