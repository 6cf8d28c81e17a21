// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelconfigurations.h"

#include "engine/model/knowncauses.h"
#include "files.h"
#include "plausibility.h"

#include <QFileInfo>

namespace mitibench {
namespace {

QString configurationPath(const RunStore &store, const QString &id)
{
    return store.folder() + "/kernels/"_L1 + id + ".config"_L1;
}

}

Status saveKernelConfiguration(const RunStore &store, const QByteArray &text)
{
    const QString path = configurationPath(store, idOfConfiguration(text));
    if (text.isEmpty() || QFileInfo::exists(path)) {
        return {};
    }
    const Status created = createFolder(QFileInfo(path).path());
    return created ? writePrivately(path, text) : created;
}

QByteArray savedKernelConfiguration(const RunStore &store, const QString &id)
{
    const Result<QByteArray> text = isValidRunId(id) ? readRunBytes(configurationPath(store, id)) : QByteArray();
    return text && idOfConfiguration(*text) == id ? *text : QByteArray();
}

}
