// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

namespace mitibench {

/// A kernel that a guest can boot.
struct KernelImage {
    QString path; ///< Absolute.
    QString release;

    /// Where its configuration may be. It is installed, or lies as in an unpacked package or a build tree.
    [[nodiscard]] QStringList configurationFiles() const;
    /// The files of the modules that mount the host's files, in the order of loading.
    [[nodiscard]] Result<QStringList> modulesForHostFiles() const;
};

/// Takes the release from the image's own header.
Result<KernelImage> readKernelImage(const QString &path);

}
