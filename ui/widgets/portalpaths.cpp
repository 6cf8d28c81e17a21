// SPDX-License-Identifier: GPL-3.0-or-later
#include "portalpaths.h"

#include "engine/model/ids.h"

#include <QFile>

#include <array>

#include <sys/xattr.h>

namespace mitibench {
namespace {

/// What follows the document's id, or nothing for an ordinary path.
QString withinDocument(const QString &path)
{
    for (const QString &root : {qEnvironmentVariable("XDG_RUNTIME_DIR"), u"/run/flatpak"_s}) {
        if (const QString documents = root + "/doc/"_L1; !root.isEmpty() && path.startsWith(documents)) {
            return path.sliced(documents.size()).section(u'/', 1);
        }
    }
    return {};
}

}

bool isPortalPath(const QString &path)
{
    return !withinDocument(path).isEmpty();
}

QString displayPath(const QString &path)
{
    if (!isPortalPath(path)) {
        return path;
    }
    std::array<char, 4096> hostPath{};
    const ssize_t length = getxattr(QFile::encodeName(path).constData(), "user.document-portal.host-path",
                                    hostPath.data(), hostPath.size() - 1);
    return length > 0 ? QFile::decodeName(hostPath.data()) : withinDocument(path);
}

}
