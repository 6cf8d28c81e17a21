// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/runlibrary.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QHBoxLayout;

namespace mitibench {

class PartsTable;
class TableStack;

/// Shows what an import would save, beside its source, and takes corrections. It saves nothing itself.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget *parent, RunLibrary &library, const ImportOutcome &preview);

    /// The inputs with their corrections.
    [[nodiscard]] ImportRequest request() const;

private:
    void showPreview(const ImportOutcome &preview);
    void showQuestion();
    void addAnswer(const QString &name, const QString &text, const std::function<void(InputReading &)> &apply);
    void showSource(qsizetype input, int line);
    /// Of the input that is shown.
    void chooseEncoding(int place);
    void correct(qsizetype input, PartId part, const Correction &change);
    void schedulePreview();
    void readAgain();

    RunLibrary &m_library;
    QList<InputReading> m_readings;
    QList<Notice> m_unreadable; ///< Of the files that could not be opened at all.
    std::optional<qsizetype> m_shownInput;
    int m_corrections = 0; ///< A preview counts only if none came after it was asked for.
    QTimer m_timer;
    QLabel *m_summary = makeLabel(u"importSummary"_s, Tone::Plain, 1.25);
    QLabel *m_question = makeLabel(u"importQuestion"_s, Tone::Caution);
    QHBoxLayout *m_answers;
    QLabel *m_sourceName = makeLabel({}, Tone::Muted);
    QPlainTextEdit *m_source = makeTextView(u"importSource"_s);
    QComboBox *m_encoding;
    PartsTable *m_parts;
    TableStack *m_runs;
    QPushButton *m_import;
};

/// The request that a preview of it runs.
ImportRequest asPreview(ImportRequest request);

}
