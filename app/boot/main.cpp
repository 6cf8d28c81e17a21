// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-boot, the only part that runs as root. It prints an error as JSON, for its caller to put into words.

#include "engine/boot/notices.h"
#include "engine/storage/runjson.h"
#include "engine/wording/language.h"
#include "sequence.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdio>
#include <sys/stat.h>
#include <unistd.h>

using namespace mitibench;

namespace {

/// pkexec and sudo each set their own variable, in an environment that they have cleaned.
uid_t callingUser()
{
    return qgetenv(qEnvironmentVariableIsSet("PKEXEC_UID") ? "PKEXEC_UID" : "SUDO_UID").toUInt();
}

Status dispatch(const QStringList &words)
{
    if (geteuid() != 0) {
        return notices::notAuthorized({});
    }
    if (words.value(0) == "begin"_L1) {
        const Result<BootRequest> request = parseBootRequest(words.sliced(1), readBootSetup(SystemRoot()).kernels);
        return request ? boot::begin(*request, callingUser()) : request.error();
    }
    if (words == QStringList{u"cancel"_s} || words == QStringList{u"stay"_s}) {
        return words.first() == "stay"_L1 ? boot::cancelAndStay() : boot::cancel();
    }
    // The other two are for systemd, which sets this variable.
    const bool isService = qEnvironmentVariableIsSet("INVOCATION_ID");
    if (words == QStringList{u"continue"_s} && isService) {
        return boot::carryOn();
    }
    if (words == QStringList{u"request"_s} && isService) {
        return boot::requestStagedBoot();
    }
    return notices::refusedArgument(words.join(u' '));
}

}

int main(int argc, char **argv)
{
    // Users must be able to see that an experiment is under way, whatever their own mask is.
    umask(S_IWGRP | S_IWOTH);
    const Language language = systemLanguage();
    qputenv("LC_ALL", "C.UTF-8");
    // A reboot must go through the boot loader, whatever else has been loaded.
    qputenv("SYSTEMCTL_SKIP_AUTO_KEXEC", "1");
    qputenv("SYSTEMCTL_SKIP_AUTO_SOFT_REBOOT", "1");
    // Qt gets no arguments, since it would act on some of them.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    setLanguage(language);
    QStringList words;
    for (int i = 1; i < argc; ++i) {
        words << QString::fromUtf8(argv[i]);
    }
    const Status status = dispatch(words);
    if (!status) {
        std::puts(QJsonDocument(toJson(status.error())).toJson(QJsonDocument::Compact).constData());
    }
    return status ? 0 : 1;
}
