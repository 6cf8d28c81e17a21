// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/ids.h"

#include <QMap>

/// What a reading found, in the pieces that a user can correct: the columns of typed tables, and other whole runs.
namespace mitibench {

/// What the numbers of a typed table are.
enum class TableValues { Results, Indices };
constexpr auto idsOf(TableValues /*overload*/)
{
    return std::array{"results", "index"};
}

enum class PartRole {
    Results,
    Indices,
    Unclear, ///< One of those two.
    IndicesOfAnother, ///< They only check that column's results.
    Ratio,
    Baseline,
    Repeat, ///< Its numbers stand elsewhere in the text too.
    Other,
    WholeRun, ///< It is no column, so only its name and an unknown copy count can be corrected.
};

/// It stays the same under any correction.
struct PartId {
    qsizetype offset = 0; ///< Of its table; -1 for a log.
    qsizetype place = 0;

    bool operator==(const PartId &) const = default;
    bool operator<(const PartId &other) const
    {
        return std::pair(offset, place) < std::pair(other.offset, other.place);
    }
};

struct Part {
    PartId id;
    int line = 0;
    QString title; ///< As the source has it.
    QString example; ///< Its first cell.
    PartRole role = PartRole::Other;
    QString label;
    std::optional<int> copies;
    bool hasFixedCopies = false;
};

struct Correction {
    std::optional<PartRole> role;
    std::optional<QString> label;
    std::optional<int> copies;
};

/// What the user has said about one input.
struct Corrections {
    QMap<PartId, Correction> parts;
    std::optional<QString> encoding;
    std::optional<QChar> decimalMark; ///< For tables that do not show it.
};

}
