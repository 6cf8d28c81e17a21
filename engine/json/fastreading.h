// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mapping.h"

#include <QJsonDocument>

#include <simdjson.h>

/// Reads numbers and whole structs without Qt's tree, which takes most of the time over a fleet's runs. Anything else
/// goes through json::read, so that both give the same values.
namespace mitibench::json {

inline QJsonValue treeOf(simdjson::dom::element element)
{
    if (std::string_view text; element.get(text) == simdjson::SUCCESS) {
        return QString::fromUtf8(text.data(), std::ssize(text));
    }
    return QJsonDocument::fromJson('[' + QByteArray::fromStdString(simdjson::minify(element)) + ']').array().first();
}

template<typename T>
bool readFast(simdjson::dom::element element, T &value);

struct FastReader {
    static constexpr bool isReader = true;

    simdjson::dom::object object;
    std::size_t found = 0;
    bool isWhole = true;

    template<typename T>
    void operator()(std::string_view key, T &member, bool mayBeAbsent = isOptional<T>)
    {
        simdjson::dom::element element;
        const bool isPresent = object[key].get(element) == simdjson::SUCCESS;
        found += isPresent ? 1 : 0;
        isWhole = isWhole && (isPresent ? readFast(element, member) : mayBeAbsent);
    }

    void ifSet(std::string_view key, auto &member) { (*this)(key, member, true); }
    void derived(std::string_view key, const auto & /*compute*/)
    {
        found += object[key].error() == simdjson::SUCCESS ? 1 : 0;
    }
    void derivedIfSet(std::string_view key, const auto &compute) { derived(key, compute); }
};

/// Where it fails, json::read tells why.
template<typename T>
bool readFast(simdjson::dom::element element, T &value)
{
    if constexpr (isOptional<T>) {
        return element.is_null() || readFast(element, value.emplace());
    } else if constexpr (isList<T>) {
        simdjson::dom::array array;
        if (element.get(array) != simdjson::SUCCESS) {
            return false;
        }
        value.resize(static_cast<qsizetype>(array.size()));
        auto next = array.begin();
        return std::ranges::all_of(value, [&](auto &item) { return readFast(*next++, item); }) && next == array.end();
    } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Seconds>) {
        double number = 0;
        const bool isNumber = element.get(number) == simdjson::SUCCESS;
        value = T(number);
        return isNumber;
    } else if constexpr (std::is_same_v<T, int>) {
        std::int64_t number = 0;
        const bool isNumber = element.get(number) == simdjson::SUCCESS;
        value = static_cast<int>(number);
        return isNumber && value == number;
    } else if constexpr (isScalar<T> || isMap<T>) {
        return !read(treeOf(element), value);
    } else {
        FastReader reader;
        if (element.get(reader.object) != simdjson::SUCCESS) {
            return false;
        }
        fields(reader, value);
        return (reader.isWhole && reader.found == reader.object.size()) || !read(treeOf(element), value = T());
    }
}

}
