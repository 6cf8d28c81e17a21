// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

#include <functional>

namespace mitibench {

/// What to do with a file that can be written although its folder cannot, as a sandbox's file portal grants it.
enum class LockedFolder { WriteInPlace, Fail };

/// The file has its old content or all of the new, whatever happens, unless it is written in place.
Status writeAtomically(const QString &path, const QByteArray &bytes, LockedFolder locked = LockedFolder::WriteInPlace);
/// The same in parts, so that the whole need not be in memory.
using Sink = std::function<Status(const QByteArray &)>;
using Content = std::function<Status(const Sink &)>;
Status writeAtomically(const QString &path, const Content &content, LockedFolder locked = LockedFolder::WriteInPlace);
/// Atomically, and for the owner alone, since a command may hold a password.
Status writePrivately(const QString &path, const QByteArray &bytes);
/// Returns once it is on the disk. The file is for the owner alone.
Status appendDurably(const QString &path, const QByteArray &bytes);
/// For pipes and devices, which cannot be replaced.
Status writeInto(const QString &path, const Content &content);

inline constexpr qint64 largestRunBytes = qint64{256} << 20;
/// A larger file is refused without being read.
Result<QByteArray> readRunBytes(const QString &path);

/// With its parents. It may exist.
Status createFolder(const QString &path);
/// Takes the rights of others from a file or a folder and, if they had any, from all that is in it but links.
void closeToOthers(const QString &path);
/// Tries it, because permissions alone say nothing about root or a read-only mount.
Status checkWritable(const QString &folder);

}
