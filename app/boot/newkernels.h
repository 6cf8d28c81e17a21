// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootrequest.h"

/// Unless a file names the command line, kernel-install and its kin give a new kernel that of the running boot. In a
/// boot with mitigations off, that would turn them off for good.
namespace mitibench::boot {

Status pinCommandLine(const QString &normalCommandLine);
/// In a boot of the experiment, that waits until the shutdown. A file that somebody has changed since is theirs.
void unpinCommandLine(const QString &normalCommandLine);
/// Takes the words that those boots were given out of every boot entry that has inherited them all the same.
Status mendEntries(const QList<Boot> &boots);

}
