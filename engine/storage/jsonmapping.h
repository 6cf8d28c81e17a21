// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/catalogue.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <cmath>

/// Maps structs to JSON and back from one description: `fields(auto &field, T &value)`, found beside T, calls
/// `field("key", value.member)` for each member. An absent optional is null; any other member is required.
namespace mitibench::json {

template<typename T>
inline constexpr bool isOptional = false;
template<typename T>
inline constexpr bool isOptional<std::optional<T>> = true;
template<typename T>
inline constexpr bool isList = false;
template<typename T>
inline constexpr bool isList<QList<T>> = true;
template<typename T>
inline constexpr bool isMap = false;
template<typename T>
inline constexpr bool isMap<QMap<QString, T>> = true;

template<typename T>
QJsonValue write(const T &value)
{
    if constexpr (isOptional<T>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto &item : value) {
            array << write(item);
        }
        return array;
    } else if constexpr (isMap<T>) {
        QJsonObject object;
        for (const auto &[key, item] : value.asKeyValueRange()) {
            object[key] = write(item);
        }
        return object;
    } else if constexpr (Identified<T>) {
        return idOf(value);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return value.count();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toString(value.time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
        return value;
    } else {
        QJsonObject object;
        auto field = [&](const char *key, const auto &member) { object[QLatin1StringView(key)] = write(member); };
        fields(field, const_cast<T &>(value));
        return object;
    }
}

template<typename T>
bool readScalar(const QJsonValue &json, T &value)
{
    if constexpr (Identified<T>) {
        const auto known = fromId<T>(json.toString());
        value = known.value_or(T{});
        return known.has_value();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(json.toString(), Qt::ISODate);
        if (!value.isValid()) {
            // A log's date has no offset, and summer time may skip that hour here.
            value = QDateTime::fromString(QString(json.toString() + u'Z'), Qt::ISODate);
        }
        return value.isValid();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
        return json.isString();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
        return json.isBool();
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(json.toInteger());
        return json.isDouble() && static_cast<double>(value) == json.toDouble();
    } else {
        value = T(json.toDouble());
        return json.isDouble() && std::isfinite(json.toDouble());
    }
}

/// The path of the first member that is missing or of the wrong type, such as ".results[2].unit".
using Fault = std::optional<QString>;

template<typename T>
Fault read(const QJsonValue &json, T &value);

template<typename T>
Fault readList(const QJsonArray &array, QList<T> &list)
{
    for (const QJsonValue item : array) {
        if (const Fault fault = read(item, list.emplace_back())) {
            return u"[%1]"_s.arg(list.size() - 1) + *fault;
        }
    }
    return std::nullopt;
}

template<typename T>
Fault readObject(const QJsonObject &object, T &value)
{
    Fault first;
    auto field = [&](const QString &name, auto &member) {
        if (const Fault fault = first ? Fault() : read(object[name], member)) {
            first = u'.' + name + *fault;
        }
    };
    if constexpr (isMap<T>) {
        for (const QString &key : object.keys()) {
            field(key, value[key]);
        }
    } else {
        auto namedField = [&](const char *key, auto &member) { field(QLatin1StringView(key), member); };
        fields(namedField, value);
    }
    return first;
}

template<typename T>
Fault read(const QJsonValue &json, T &value)
{
    if constexpr (isOptional<T>) {
        return json.isNull() || json.isUndefined() ? Fault() : read(json, value.emplace());
    } else if constexpr (isList<T>) {
        return json.isArray() ? readList(json.toArray(), value) : QString();
    } else if constexpr (
        !std::is_class_v<
            T> || std::is_same_v<T, QString> || std::is_same_v<T, QDateTime> || std::is_same_v<T, Seconds>) {
        return readScalar(json, value) ? Fault() : QString();
    } else {
        return json.isObject() ? readObject(json.toObject(), value) : QString();
    }
}

}
