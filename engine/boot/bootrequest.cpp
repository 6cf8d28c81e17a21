// SPDX-License-Identifier: GPL-3.0-or-later
#include "bootrequest.h"

#include "engine/model/cheapermodes.h"
#include "notices.h"

#include <QRegularExpression>

namespace mitibench {
namespace {

constexpr QLatin1StringView bootMarker{"mitibench.boot="};

/// As the kernel cuts them: a space within double quotes does not.
QStringList wordsOfCommandLine(const QString &line)
{
    static const QRegularExpression word(uR"((?:[^\s"]|"[^"]*"?)+)"_s);
    QStringList words;
    for (const auto &match : word.globalMatch(line)) {
        words << match.captured();
    }
    return words;
}

Result<Boot> parseBoot(const QString &argument, const QStringList &installedKernels)
{
    const QStringList words = argument.split(u' ');
    const Boot boot{words.first(), words.sliced(1)};
    if (!installedKernels.contains(boot.kernel)) {
        return notices::kernelNotInstalled(boot.kernel, installedKernels.join(", "_L1));
    }
    for (const QString &parameter : boot.parameters) {
        if (!weakeningParameters().contains(parameter) || boot.parameters.count(parameter) > 1) {
            return notices::refusedArgument(parameter);
        }
    }
    return boot;
}

}

QStringList argumentsOf(const BootRequest &request)
{
    QStringList arguments{idOf(request.way), request.dataFolder};
    for (const Boot &boot : request.boots) {
        arguments << (QStringList{boot.kernel} + boot.parameters).join(u' ');
    }
    return arguments;
}

Result<BootRequest> parseBootRequest(const QStringList &arguments, const QStringList &installedKernels)
{
    constexpr qsizetype longestPath = 4096;
    BootRequest request{fromId<BootWay>(arguments.value(0)).value_or(BootWay::Guided), arguments.value(1)};
    if (std::ranges::count(automaticWays, request.way) == 0) {
        return notices::refusedArgument(arguments.value(0));
    }
    if (!request.dataFolder.startsWith(u'/') || request.dataFolder.size() > longestPath) {
        return notices::refusedArgument(request.dataFolder);
    }
    const QStringList boots = arguments.sliced(2);
    if (boots.isEmpty() || boots.size() > mostBoots) {
        return notices::tooManyBoots(mostBoots);
    }
    for (const QString &argument : boots) {
        const Result<Boot> boot = parseBoot(argument, installedKernels);
        if (!boot) {
            return boot.error();
        }
        request.boots << *boot;
    }
    return request;
}

QStringList ownWordsOf(const QString &commandLine)
{
    QStringList words = wordsOfCommandLine(commandLine);
    words.removeIf(
        [](const QString &word) { return word.startsWith("BOOT_IMAGE="_L1) || word.startsWith("initrd="_L1); });
    return words;
}

QStringList addedWordsOf(const Boot &boot, int number)
{
    // Debian's initramfs follows panic=, and dracut has parameters of its own.
    return boot.parameters
        + QStringList{u"panic=10"_s, u"rd.shell=0"_s, u"rd.emergency=reboot"_s, bootMarker + QString::number(number)};
}

QStringList commandLineFor(const Boot &boot, int number, const QString &normalCommandLine)
{
    const QStringList words = ownWordsOf(normalCommandLine);
    const qsizetype forKernel = words.contains("--"_L1) ? words.indexOf("--"_L1) : words.size();
    return words.first(forKernel) + addedWordsOf(boot, number) + words.sliced(forKernel);
}

std::optional<int> numberOfOneShotBoot(const SystemRoot &root)
{
    for (const QString &word : wordsOfCommandLine(root.text(u"proc/cmdline"_s).value_or(QString()))) {
        if (word.startsWith(bootMarker)) {
            return word.sliced(bootMarker.size()).toInt();
        }
    }
    return std::nullopt;
}

QStringList offInOneShotBoot(const SystemRoot &root)
{
    QStringList words = wordsOfCommandLine(root.text(u"proc/cmdline"_s).value_or(QString()));
    words.removeIf([off = weakeningParameters()](const QString &word) { return !off.contains(word); });
    return numberOfOneShotBoot(root) ? words : QStringList();
}

}
