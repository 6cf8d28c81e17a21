// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/system/systemroot.h"
#include "guestmessages.h"
#include "kernelimage.h"

#include <QFile>
#include <QProcess>

namespace mitibench {

enum class Accelerator { Kvm, Emulation };

struct GuestBoot {
    KernelImage kernel;
    QStringList parameters;
    Accelerator accelerator = Accelerator::Kvm;
};

/// What can be told without starting one.
Status checkGuestsPossible(Accelerator accelerator, const SystemRoot &host);

/// One boot in QEMU, with no network, no disk and no file. It ends with this object, or with the thread that booted it.
class Guest
{
public:
    Guest() = default;
    ~Guest();
    Guest(const Guest &) = delete;
    Guest &operator=(const Guest &) = delete;

    /// With what that plan needs. Returns once it listens.
    Status boot(const GuestBoot &boot, const RunPlan &plan, const KeepGoing &keepGoing);
    /// Its snapshot has the host's too.
    Result<Setting> prepare(const RunPlan &plan, const KeepGoing &keepGoing);
    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing);
    /// Why it can be asked nothing more.
    [[nodiscard]] const std::optional<Notice> &fault() const { return m_fault; }

private:
    Result<GuestAnswer> ask(const GuestRequest &request, Seconds patience, const KeepGoing &keepGoing);
    /// Sets the fault if none comes.
    std::optional<GuestAnswer> awaitAnswer(Seconds patience, const KeepGoing &keepGoing);
    [[nodiscard]] QString lastWords() const;
    void pinCpus(const QList<int> &cpus) const;

    GuestBoot m_boot;
    SystemInfo m_host;
    QFile m_initramfs;
    QProcess m_qemu;
    QByteArray m_console;
    std::optional<Notice> m_fault;
};

}
