// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace mitibench::testing {

/// The header of a bzImage, and no more.
inline QByteArray imageOfKernel(const QByteArray &release)
{
    return QByteArray(0x400, '\0').replace(0x202, 4, "HdrS").replace(0x20e, 2, QByteArray("\0\2", 2)) + release
        + " (me@here) #1";
}

}
