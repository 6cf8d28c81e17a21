// SPDX-License-Identifier: GPL-3.0-or-later
#include "ownership.h"

#include <QFile>
#include <QFileInfo>

#include <sys/stat.h>

namespace mitibench {

std::optional<QString> openToOthers(const QString &path, Lasting lasting)
{
    for (QFileInfo step(QFileInfo(path).absoluteFilePath());; step = QFileInfo(step.path())) {
        struct stat file = {};
        if (lstat(QFile::encodeName(step.filePath()).constData(), &file) == 0) {
            const bool isShared = (file.st_mode & S_IWOTH) != 0 || (file.st_gid != 0 && (file.st_mode & S_IWGRP) != 0);
            const bool isGuarded =
                S_ISLNK(file.st_mode) || (lasting == Lasting::ForNow && (file.st_mode & S_ISVTX) != 0);
            if (file.st_uid != 0 || (isShared && !isGuarded)) {
                return step.filePath();
            }
        }
        // A loop of links does not exist.
        if (auto target =
                step.isSymLink() && step.exists() ? openToOthers(step.symLinkTarget(), lasting) : std::nullopt) {
            return target;
        }
        if (step.path() == step.filePath()) {
            return std::nullopt;
        }
    }
}

}
