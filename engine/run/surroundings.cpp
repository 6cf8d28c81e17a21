// SPDX-License-Identifier: GPL-3.0-or-later
#include "surroundings.h"

#include "engine/storage/files.h"

#include <QDir>
#include <QStandardPaths>

#include <clocale>
#include <filesystem>

namespace mitibench {
namespace {

constexpr const char *unixBenchLocale = "en_US.utf8";

}

QProcessEnvironment workloadEnvironment()
{
    QProcessEnvironment environment;
    environment.insert(u"PATH"_s, u"/usr/local/bin:/usr/bin:/bin:/run/current-system/sw/bin"_s);
    environment.insert(u"LANG"_s, QString::fromLatin1(unixBenchLocale));
    return environment;
}

QString localeInEffect()
{
    locale_t locale = newlocale(LC_ALL_MASK, unixBenchLocale, nullptr);
    if (locale == nullptr) {
        return u"C"_s;
    }
    freelocale(locale);
    return QString::fromLatin1(unixBenchLocale);
}

QString providerOfUtilities()
{
    const QString name = u"sort"_s;
    const QString path = QStandardPaths::findExecutable(name, workloadEnvironment().value(u"PATH"_s).split(u':'));
    const QString target = QFileInfo(path).canonicalFilePath().section(u'/', -1);
    std::error_code ignored;
    if (std::filesystem::equivalent(path.toStdString(), "/bin/busybox", ignored)) {
        return u"busybox"_s;
    }
    return target == name ? QString() : target;
}

QString defaultScratchFolder()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    for (const QString &folder : {cache, u"/var/tmp"_s}) {
        if (createFolder(folder) && checkWritable(folder)) {
            return folder;
        }
    }
    return QDir::tempPath();
}

}
