// SPDX-License-Identifier: GPL-3.0-or-later
#include "plausibility.h"

#include "engine/model/plan.h"

#include <QRegularExpression>

#include <set>

namespace mitibench {
namespace {

constexpr qsizetype longestText = 10'000;
constexpr qsizetype mostEntries = 1000;

bool isPlausible(const TestResult &result)
{
    const RowKey &key = result.key;
    return key.test != indexId && key.copies.value_or(1) > 0 && key.copies.value_or(1) <= mostCopies
        && key.size.value_or(1) > 0 && key.size.value_or(1) <= largestLinpackSize
        && key.test.size() + result.name.size() + result.unit.size() <= longestText
        && key.isLinpack() == key.size.has_value() && isPlausibleRate(result.value.value_or(1))
        && isPlausibleRate(result.baseline.value_or(1)) && std::ranges::all_of(result.samples, isPlausibleRate);
}

}

std::optional<QString> implausiblePartOf(const Run &run)
{
    if (!isValidRunId(run.id)) {
        return u"id"_s;
    }
    const std::array<std::pair<const char *, bool>, 5> excesses{{
        {"label", run.label.size() > longestText},
        {"comment", run.comment.value_or(QString()).size() > longestText},
        {"notes", run.notes.size() > mostEntries},
        {"system.vulnerabilities", run.system.vulnerabilities.size() > mostEntries},
        {"results", run.results.size() > 10 * mostEntries},
    }};
    if (const auto *excess = std::ranges::find(excesses, true, &std::pair<const char *, bool>::second);
        excess != excesses.end()) {
        return QString::fromLatin1(excess->first);
    }
    std::set<RowKey> seen;
    for (const TestResult &result : run.results) {
        if (!isPlausible(result) || !seen.insert(result.key).second) {
            return u"results[%1]"_s.arg(seen.size());
        }
    }
    return std::nullopt;
}

bool isValidRunId(const QString &id)
{
    static const QRegularExpression valid(u"\\A[A-Za-z0-9][A-Za-z0-9-]{0,99}\\z"_s);
    return valid.match(id).hasMatch();
}

}
