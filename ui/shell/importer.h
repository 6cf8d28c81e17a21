// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/runlibrary.h"

class QMimeData;

namespace mitibench {

/// Imports what is opened, dropped or pasted, and asks what a table leaves unclear.
class Importer : public QObject
{
    Q_OBJECT

public:
    Importer(RunLibrary &library, QWidget *window);

    void importFiles(const QStringList &paths) { start({.paths = paths}); }
    void importData(const QMimeData *content);
    void chooseFiles();

Q_SIGNALS:
    void statusChanged(const QString &text);
    /// One run, with nothing to be compared with yet.
    void importedAlone(const QString &id);
    /// The baseline first.
    void importedTogether(const QStringList &ids);

private:
    void start(const ImportRequest &request);
    void finish(const QStringList &ids, const QList<Input> &ambiguousTables);

    RunLibrary &m_library;
    QWidget *m_window;
    QString m_loneImport;
};

}
