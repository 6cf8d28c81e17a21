// SPDX-License-Identifier: GPL-3.0-or-later
#include "importer.h"

#include "filetransfer.h"
#include "ui/widgets/dialogs.h"

#include "importdialog.h"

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
    start({.inputs = {{tr("pasted text"),
                       content != nullptr ? content->text().toUtf8() : QByteArray(),
                       true,
                       {.encoding = u"UTF-8"_s}}}});
}

void Importer::start(const ImportRequest &request)
{
    Q_EMIT statusChanged(tr("Reading…"));
    m_library.inBackground([store = m_library.store(), request] { return importInto(store, asPreview(request)); },
                           [this](const ImportOutcome &preview) { offer(preview); });
}

void Importer::offer(const ImportOutcome &preview)
{
    Q_EMIT statusChanged({});
    if (preview.runs.isEmpty() && std::ranges::all_of(preview.readings, &QList<Part>::isEmpty, &InputReading::parts)) {
        Q_EMIT refused(preview.errors, {});
        return;
    }
    auto *dialog = new ImportDialog(m_window, m_library, preview);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Q_EMIT statusChanged(tr("Importing…"));
        m_library.import(dialog->request());
    });
    dialog->open();
}

void Importer::finish(const QStringList &ids)
{
    Q_EMIT statusChanged(m_library.lastImported().isEmpty()
                             ? tr("Nothing new was imported.")
                             : tr("Imported %n run(s). The Edit menu can undo this.", nullptr,
                                  static_cast<int>(m_library.lastImported().size())));
    if (ids.isEmpty()) {
        return;
    }
    QStringList together = ids;
    if (const QString earlier = std::exchange(m_loneImport, {});
        ids.size() == 1 && !earlier.isEmpty() && earlier != ids.first() && m_library.store().contains(earlier)) {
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
