// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "loader.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mitibench::boot {
namespace {

/// Without a default, the first entry boots. With no sort key and no version, this name sorts after the usual ones.
constexpr QLatin1StringView copyId{"a-mitibench-once.conf"};
constexpr QLatin1StringView copyTitle{"Mitibench: one boot"};

struct Entry {
    QString id;
    QString file;
    QString partition; ///< Where it is mounted.
    QString version;
    QString image; ///< Empty for a unified kernel image.
    QStringList initrds;
    QString deviceTree;
};

Result<QList<Entry>> readEntries()
{
    const Result<QString> listed = runSystemTool(u"bootctl"_s, {u"list"_s, u"--json=short"_s});
    if (!listed) {
        return listed.error();
    }
    // Depending on its release, it prints an array, or objects on lines of their own.
    const QString array = listed->startsWith(u'[') ? *listed : u'[' + listed->split(u'\n').join(u',') + u']';
    QList<Entry> entries;
    for (const QJsonValue entry : QJsonDocument::fromJson(array.toUtf8()).array()) {
        const bool isPlain = entry["path"_L1].toString().endsWith(".conf"_L1);
        entries << Entry{entry["id"_L1].toString(),
                         entry["path"_L1].toString(),
                         entry["root"_L1].toString(),
                         entry["version"_L1].toString(),
                         isPlain ? entry["linux"_L1].toString() : QString(),
                         entry["initrd"_L1].toVariant().toStringList(),
                         entry["devicetree"_L1].toString()};
    }
    return entries;
}

/// Pop!_OS boots a copy of the kernel, by an entry that names no version.
bool haveSameContent(const QString &path, const QString &other)
{
    const Result<QByteArray> bytes = readRunBytes(path);
    const Result<QByteArray> otherBytes = readRunBytes(other);
    return bytes && otherBytes && *bytes == *otherBytes;
}

class SystemdBoot : public Loader
{
public:
    Status checkFree() const override
    {
        if (const Result<QList<Entry>> entries = readEntries(); !entries) {
            return entries.error();
        }
        return requested() ? notices::otherBootRequested() : Status();
    }

    Status stage(const InstalledKernel &kernel, const QStringList &commandLine) const override
    {
        const Result<QList<Entry>> entries = readEntries();
        if (!entries) {
            return entries.error();
        }
        const auto original = std::ranges::find_if(*entries, [&](const Entry &entry) {
            return !entry.image.isEmpty() && entry.id != copyId
                && (entry.version == kernel.release || haveSameContent(entry.partition + entry.image, kernel.image));
        });
        if (original == entries->end()) {
            return notices::noPlainEntry(kernel.release);
        }
        QStringList lines{"title "_L1 + copyTitle, "linux "_L1 + original->image};
        for (const QString &initrd : original->initrds) {
            lines << "initrd "_L1 + initrd;
        }
        if (!original->deviceTree.isEmpty()) {
            lines << "devicetree "_L1 + original->deviceTree;
        }
        lines << "options "_L1 + commandLine.join(u' ') + u'\n';
        const Status written = writeAtomically(original->partition + "/loader/entries/"_L1 + copyId,
                                               lines.join(u'\n').toUtf8(), LockedFolder::Fail);
        // With "default @saved", bootctl calls the running entry the default, though the loader saves no one-shot
        // entry. The check was passed when the experiment began.
        return written && loaderVariable(SystemRoot(), u"LoaderEntrySelected"_s) != copyId ? checkNotDefault()
                                                                                           : written;
    }

    Status request() const override { return useSystemTool(u"bootctl"_s, {u"set-oneshot"_s, copyId}); }

    Status clear() const override
    {
        const Status withdrawn =
            requested() == copyId ? useSystemTool(u"bootctl"_s, {u"set-oneshot"_s, QString()}) : Status();
        const Result<QList<Entry>> entries = withdrawn ? readEntries() : withdrawn.error();
        if (!entries) {
            return entries.error();
        }
        for (const Entry &entry : *entries) {
            // By its file's name: an entry that is gone is still listed, with an EFI variable for its path.
            if (QFile file(entry.file); entry.file.endsWith(u'/' + copyId) && file.exists() && !file.remove()) {
                return notices::cannotWrite(entry.file, file.errorString());
            }
        }
        return {};
    }

private:
    static std::optional<QString> requested() { return loaderVariable(SystemRoot(), u"LoaderEntryOneShot"_s); }

    static Status checkNotDefault()
    {
        // The JSON of systemd 252 does not say which it is.
        const Result<QString> listed = runSystemTool(u"bootctl"_s, {u"list"_s});
        if (!listed) {
            return listed.error();
        }
        const QStringList defaults = listed->split(u'\n').filter(u" (default)"_s);
        return defaults.size() == 1 && !defaults.first().contains(copyTitle) ? Status() : notices::wouldBecomeDefault();
    }
};

}

std::unique_ptr<Loader> makeSystemdBoot()
{
    return std::make_unique<SystemdBoot>();
}

}
