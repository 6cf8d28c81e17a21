// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace mitibench {

/// Shows other threads and processes which runs of a folder are being measured. It is the kernel's lock on a byte of
/// the folder for each id, so it leaves no file and ends with the process. A file system without locks shows none.
class InProgressMark
{
public:
    InProgressMark(const QString &folder, const QStringList &ids);
    ~InProgressMark();
    InProgressMark(const InProgressMark &) = delete;
    InProgressMark &operator=(const InProgressMark &) = delete;

    /// By anybody but this object.
    [[nodiscard]] bool isMarkedElsewhere(const QString &id) const;

private:
    int m_folder;
};

}
