// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"
#include "engine/system/systemroot.h"

namespace mitibench {

/// Where an administrator's password may be asked for: in polkit's dialog, or by sudo.
enum class Prompt { Desktop, Terminal };

/// The way to mitibench-boot, and to logind. Tests put a fake here.
class Privileged
{
public:
    virtual ~Privileged() = default;

    /// It is looked for only where it is installed, so nothing in a build folder can change how a machine boots.
    [[nodiscard]] virtual bool isInstalled() const;
    /// Waits for the password, and for the program.
    virtual Status call(const QStringList &arguments, Prompt prompt) const;
    /// After the usual countdown, of which logind tells everyone. Whoever sits at the machine may ask for it.
    virtual Status scheduleReboot(const SystemRoot &root) const;
    virtual Status withdrawReboot(const SystemRoot &root) const;
};

}
