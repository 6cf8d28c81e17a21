// SPDX-License-Identifier: GPL-3.0-or-later
#include "importer.h"

#include "filetransfer.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portalpaths.h"

#include <QMimeData>

namespace mitibench {

Importer::Importer(RunLibrary &library, QWidget *window)
    : m_library(library)
    , m_window(window)
{
    connect(&library, &RunLibrary::imported, this, &Importer::finish);
}

void Importer::chooseFiles()
{
    dialogs::chooseFiles(m_window, tr("Import logs, tables or run files"),
                         [this](const QStringList &paths) { importFiles(paths); });
}

void Importer::importData(const QMimeData *content)
{
    const QStringList paths =
        content != nullptr ? transferredFiles(*content, QDBusConnection::sessionBus()) : QStringList();
    if (!paths.isEmpty()) {
        return importFiles(paths);
    }
    start({.inputs = {{tr("pasted text"), content != nullptr ? content->text().toUtf8() : QByteArray()}}});
}

void Importer::start(const ImportRequest &request)
{
    Q_EMIT statusChanged(tr("Importing…"));
    m_library.import(request);
}

void Importer::finish(const QStringList &ids, const QList<Input> &ambiguousTables)
{
    Q_EMIT statusChanged(tr("Imported %n run(s).", nullptr, static_cast<int>(ids.size())));
    for (const Input &table : ambiguousTables) {
        const auto reading = [this, table](TableValues values) {
            return [this, table, values] { start({.inputs = {table}, .options = {values}}); };
        };
        dialogs::ask(
            m_window,
            tr("%1 does not say what its numbers are. Are they results, such as lps and KBps, or index values?")
                .arg(displayPath(table.name)),
            {{tr("Results"), reading(TableValues::Results)}, {tr("Index values"), reading(TableValues::Indices)}});
    }
    if (ids.isEmpty()) {
        return;
    }
    QStringList together = ids;
    if (const QString earlier = std::exchange(m_loneImport, {});
        ids.size() == 1 && !earlier.isEmpty() && earlier != ids.first()) {
        together.prepend(earlier);
    }
    if (together.size() == 1) {
        m_loneImport = ids.first();
        Q_EMIT importedAlone(m_loneImport);
    } else {
        // A file manager hands over "after" before "before". Their dates know better.
        Q_EMIT importedTogether(m_library.inOrderOfDate(together));
    }
}

}
