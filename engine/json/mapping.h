// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/catalogue.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <cmath>

/// Maps structs to JSON and back from one description: `fields(auto &field, T &value)`, found beside T, calls
/// `field("key", value.member)` for each member. An absent optional is null; any other member is required. A struct
/// with a member `unknown` keeps there what its description does not name.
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
inline constexpr bool isScalar =
    !std::is_class_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, QDateTime> || std::is_same_v<T, Seconds>;

template<typename T>
concept KeepsUnknown = requires(T value)
{
    value.unknown;
};
template<typename T>
concept HasFallback = requires
{
    T::Unknown;
};

/// The same text, in the memory of an equal one that was read lately. A fleet's runs repeat their names.
inline QString sharedText(const QString &text)
{
    constexpr qsizetype mostKept = 1000;
    constexpr qsizetype longestKept = 200;
    static thread_local QSet<QString> kept;
    if (kept.size() > mostKept) {
        kept.clear();
    }
    const auto equal = kept.constFind(text);
    return equal != kept.cend() ? *equal : text.size() > longestKept ? text : *kept.insert(text);
}

template<typename T>
QJsonValue write(const T &value);

template<typename T>
bool isSet(const T &member)
{
    if constexpr (isOptional<T>) {
        return member.has_value();
    } else {
        return member != T();
    }
}

struct Writer {
    QJsonObject object;

    void operator()(const char *key, const auto &member) { object[QLatin1StringView(key)] = write(member); }

    /// Left out, and not null, where it is absent, empty or false.
    void ifSet(const char *key, const auto &member)
    {
        if (isSet(member)) {
            (*this)(key, member);
        }
    }

    /// Written for other programs, and ignored on reading.
    void derived(const char *key, const auto &compute) { (*this)(key, compute()); }
    void derivedIfSet(const char *key, const auto &compute) { ifSet(key, compute()); }
};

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
        Writer writer;
        fields(writer, const_cast<T &>(value));
        if constexpr (KeepsUnknown<T>) {
            for (auto member = value.unknown.begin(); member != value.unknown.end(); ++member) {
                writer.object[member.key()] = member.value();
            }
        }
        return writer.object;
    }
}

template<typename T>
bool readScalar(const QJsonValue &json, T &value)
{
    if constexpr (Identified<T>) {
        const auto known = fromId<T>(json.toString());
        value = known.value_or(value);
        return known.has_value();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(json.toString(), Qt::ISODate);
        if (!value.isValid()) {
            // A log's date has no offset, and summer time may skip that hour here.
            value = QDateTime::fromString(QString(json.toString() + u'Z'), Qt::ISODate);
        }
        return value.isValid();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = sharedText(json.toString());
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

struct Flaw {
    QString path; ///< Of the member that is missing or of the wrong type, such as ".results[2].unit".
    bool isUnknownId = false; ///< A later release may have given the enum another value.
};

using Fault = std::optional<Flaw>;

template<typename T>
Fault read(const QJsonValue &json, T &value);

/// Takes the members that a description names out of an object.
struct Eraser {
    QJsonObject rest;

    void operator()(const char *key, const auto & /*member*/) { rest.remove(QLatin1StringView(key)); }
    void ifSet(const char *key, const auto &member) { (*this)(key, member); }
    void derived(const char *key, const auto &compute) { (*this)(key, compute); }
    void derivedIfSet(const char *key, const auto &compute) { (*this)(key, compute); }
};

struct Reader {
    static constexpr bool isReader = true;

    const QJsonObject object;
    Fault fault;
    qsizetype found = 0;
    QJsonObject withUnknownIds;

    template<typename T>
    void operator()(const char *name, T &member)
    {
        const QLatin1StringView key(name);
        const QJsonValue json = object[key];
        found += json.isUndefined() ? 0 : 1;
        const Fault own = fault ? Fault() : read(json, member);
        if (own && own->isUnknownId && (isOptional<T> || HasFallback<T>)) {
            withUnknownIds[key] = json;
            if constexpr (isOptional<T>) {
                member.reset();
            }
        } else if (own) {
            fault = Flaw{u'.' + key + own->path, own->isUnknownId};
        }
    }

    void ifSet(const char *key, auto &member)
    {
        if (object.contains(QLatin1StringView(key))) {
            (*this)(key, member);
        }
    }

    void derived(const char *key, const auto & /*compute*/)
    {
        found += object.contains(QLatin1StringView(key)) ? 1 : 0;
    }
    void derivedIfSet(const char *key, const auto &compute) { derived(key, compute); }
};

template<typename T>
Fault readList(const QJsonArray &array, QList<T> &list)
{
    list.reserve(array.size());
    for (const QJsonValue item : array) {
        if (const Fault fault = read(item, list.emplace_back())) {
            return Flaw{u"[%1]"_s.arg(list.size() - 1) + fault->path, fault->isUnknownId};
        }
    }
    return std::nullopt;
}

template<typename T>
Fault readMap(const QJsonObject &object, QMap<QString, T> &map)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (const Fault fault = read(member.value(), map[member.key()])) {
            return Flaw{u'.' + member.key() + fault->path, fault->isUnknownId};
        }
    }
    return std::nullopt;
}

template<typename T>
Fault readStruct(const QJsonObject &object, T &value)
{
    Reader reader{object};
    fields(reader, value);
    if constexpr (KeepsUnknown<T>) {
        Eraser eraser{object};
        if (reader.found < object.size()) {
            fields(eraser, value);
            value.unknown = eraser.rest;
        }
        for (const QString &key : reader.withUnknownIds.keys()) {
            value.unknown[key] = object[key];
        }
    }
    return reader.fault;
}

template<typename T>
Fault read(const QJsonValue &json, T &value)
{
    if constexpr (isOptional<T>) {
        return json.isNull() || json.isUndefined() ? Fault() : read(json, value.emplace());
    } else if constexpr (isList<T>) {
        return json.isArray() ? readList(json.toArray(), value) : Flaw();
    } else if constexpr (isMap<T>) {
        return json.isObject() ? readMap(json.toObject(), value) : Flaw();
    } else if constexpr (isScalar<T>) {
        return readScalar(json, value) ? Fault() : Flaw{{}, Identified<T> && json.isString()};
    } else {
        return json.isObject() ? readStruct(json.toObject(), value) : Flaw();
    }
}

}
