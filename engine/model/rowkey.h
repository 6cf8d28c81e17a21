// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalogue.h"

#include <functional>

namespace mitibench {

/// What a result measures. For LINPACK, `copies` is threads.
struct RowKey {
    QString test;
    std::optional<int> copies;
    std::optional<int> size;

    bool operator==(const RowKey &) const = default;
    /// The order of reports: by group, then by copy count; the overall row last in each.
    bool operator<(const RowKey &other) const;
    [[nodiscard]] const TestSpec &spec() const { return specOf(test); }
    [[nodiscard]] TestGroup group() const { return spec().group; }
    [[nodiscard]] bool hasSizes() const { return specOf(group()).hasSizes; }
    /// A panel is the tests of one group and copy count.
    [[nodiscard]] std::pair<TestGroup, std::optional<int>> panel() const { return {group(), copies}; }
    [[nodiscard]] bool isOverall() const { return !size && test == specOf(group()).overallId; }
    [[nodiscard]] bool isLatency() const;
    /// What one operation takes at that rate, for the tests that count operations, or runs, per second.
    [[nodiscard]] std::optional<Seconds> timePerOperation(std::optional<double> rate, const QString &unit = {}) const;
};

/// A test in a sentence or a table. It is put into words only for display.
struct TestName {
    RowKey key;
    QString saved; ///< For the tests whose names are a log's, a user's or a later Mitibench's.

    [[nodiscard]] QString text(Wording wording = Wording::Translated) const;
};

/// Splits rows that come in report order.
template<typename Row>
QList<QList<Row>> panelsOf(const QList<Row> &rows, const auto &keyOf)
{
    QList<QList<Row>> panels;
    for (const Row &row : rows) {
        if (panels.isEmpty() || std::invoke(keyOf, row).panel() != std::invoke(keyOf, panels.last().last()).panel()) {
            panels.emplace_back();
        }
        panels.last() << row;
    }
    return panels;
}

}
