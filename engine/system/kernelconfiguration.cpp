// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelconfiguration.h"

#include <QFile>

#include <zlib.h>

namespace mitibench {

QStringList configurationFilesOf(const QString &release)
{
    return {u"/proc/config.gz"_s, "/boot/config-"_L1 + release, u"/lib/modules/%1/config"_s.arg(release)};
}

QByteArray readKernelConfiguration(const QStringList &paths)
{
    // A distribution's has a tenth of that.
    constexpr int mostBytes = 3 << 20;
    for (const QString &path : paths) {
        if (gzFile file = gzopen(QFile::encodeName(path).constData(), "rbe")) {
            QByteArray text(mostBytes, Qt::Uninitialized);
            const int size = gzread(file, text.data(), mostBytes);
            // The half of one would seem to have the other half turned off.
            if (gzclose(file) == Z_OK && size > 0 && size < mostBytes && text.first(size).contains("CONFIG_")) {
                return text.first(size);
            }
        }
    }
    return {};
}

}
