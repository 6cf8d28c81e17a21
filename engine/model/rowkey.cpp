// SPDX-License-Identifier: GPL-3.0-or-later
#include "rowkey.h"

#include <QCoreApplication>

namespace mitibench {

bool RowKey::operator<(const RowKey &other) const
{
    if (panel() != other.panel()) {
        return panel() < other.panel();
    }
    const auto rank = [](const RowKey &key) {
        // Unsigned, so that a test that is not listed comes last.
        const auto position = static_cast<std::size_t>(testsOf(key.group()).indexOf(key.test));
        return std::tuple(key.isOverall(), position, key.size, QStringView(key.test));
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
