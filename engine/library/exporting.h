// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/files.h"
#include "engine/storage/runstore.h"

#include <QRegularExpression>

namespace mitibench {

/// Writes a file that the user named. It never replaces a saved run, and writes into a pipe or a device.
Status writeExport(const QString &path, const QByteArray &bytes, const RunStore &store = RunStore());
Status writeExport(const QString &path, const Content &content, const RunStore &store = RunStore());

/// For a text that users go on to edit. Its last line is a checksum, and only a file that still fits its own is
/// replaced.
Status writePage(const QString &path, const QByteArray &page);

/// A page, and the images that it shows.
struct ExportFolder {
    QString pageName;
    QByteArray page;
    QMap<QString, QByteArray> images; ///< By file name.
    QRegularExpression imageLink; ///< Captures the name of an image in such a page.
};

/// Creates the folder if need be. The images of the page that it replaces are removed, and no other file.
Status writeExport(const QString &path, const ExportFolder &folder);

}
