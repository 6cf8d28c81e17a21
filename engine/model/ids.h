// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <array>
#include <optional>
#include <type_traits>

namespace mitibench {

using namespace Qt::StringLiterals;

/// An enum with an `idsOf` overload, which lists its stable, untranslated ids in the order of its values.
template<typename Enum>
concept Identified = std::is_enum_v<Enum> && requires(Enum value)
{
    idsOf(value);
};

template<Identified Enum>
QString idOf(Enum value)
{
    return QString::fromLatin1(idsOf(value)[static_cast<std::size_t>(value)]);
}

template<Identified Enum>
std::optional<Enum> fromId(const QString &id)
{
    const auto ids = idsOf(Enum{});
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (id == QLatin1StringView(ids[i])) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

}
