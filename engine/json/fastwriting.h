// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mapping.h"

#include <QJsonDocument>

#include <charconv>

/// Writes on one line what json::write gives, without building Qt's tree of it.
namespace mitibench::json {

inline QByteArray textOf(const QJsonValue &tree)
{
    return QJsonDocument(QJsonArray{tree}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

template<typename T>
void append(QByteArray &text, const T &value);

struct FastWriter {
    QByteArray &text;
    UnknownMembers instead;

    void operator()(const char *key, const auto &member)
    {
        if (instead.isEmpty() || !instead.contains(QLatin1StringView(key))) {
            text.append('"').append(key).append("\":");
            append(text, member);
            text += ',';
        }
    }

    void ifSet(const char *key, const auto &member)
    {
        if (isSet(member)) {
            (*this)(key, member);
        }
    }

    void derived(const char *key, const auto &compute) { (*this)(key, compute()); }
    void derivedIfSet(const char *key, const auto &compute) { ifSet(key, compute()); }
};

inline void appendNumber(QByteArray &text, double number)
{
    // A whole number has no exponent, so that scripts read it as an integer.
    const bool isWhole = std::abs(number) < 1e15 && number == std::floor(number);
    std::array<char, 32> digits{};
    const char *end = std::to_chars(digits.begin(), digits.end(), number,
                                    isWhole ? std::chars_format::fixed : std::chars_format::general)
                          .ptr;
    text.append(std::isfinite(number) ? QByteArrayView(digits.data(), end) : "null");
}

template<typename T>
void append(QByteArray &text, const T &value)
{
    if constexpr (isOptional<T>) {
        value ? append(text, *value) : void(text += "null");
    } else if constexpr (isList<T>) {
        text += '[';
        for (const auto &item : value) {
            append(text, item);
            text += ',';
        }
        text.chop(value.isEmpty() ? 0 : 1);
        text += ']';
    } else if constexpr (std::is_same_v<T, Seconds>) {
        appendNumber(text, value.count());
    } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, int>) {
        appendNumber(text, value);
    } else if constexpr (KeepsUnknown<T>) {
        FastWriter writer{text += '{', value.unknown};
        fields(writer, const_cast<T &>(value));
        text.chop(value.unknown.isEmpty() ? 1 : 0);
        text += value.unknown.isEmpty() ? QByteArray("}") : textOf(value.unknown).sliced(1);
    } else {
        text += textOf(write(value));
    }
}

}
