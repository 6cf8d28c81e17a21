// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "systeminfo.h"
#include "testtable.h"

namespace mitibench {

/// Something in a kernel's configuration that is known to cost time.
struct KnownCause {
    enum class Costs { WhenHigher, EitherWay };

    const char *id = "";
    const char *name = ""; ///< Untranslated, in the context "Text", as a noun that can stand within a sentence.
    /// Options without CONFIG_, each with its earlier names after a bar; or one sysctl.
    QStringList settings;
    QList<Stress> stresses;
    const char *source = ""; ///< The file of the kernel's tree that describes it.
    const char *undoing = nullptr; ///< The boot parameter that takes its cost away.
    Costs costs = Costs::WhenHigher;

    [[nodiscard]] bool isSysctl() const { return settings.first().contains(u'.'); }
};

const QList<KnownCause> &knownCauses();
QStringList knownSysctls();

using KernelOptions = QMap<QString, QString>;

/// Those that are set, without CONFIG_.
KernelOptions optionsIn(const QByteArray &configuration);
QString idOfConfiguration(const QByteArray &configuration);
/// Records its id, and the options that a known cause names. Does nothing for an empty one.
void noteConfiguration(KernelInfo &kernel, const QByteArray &configuration);

}
