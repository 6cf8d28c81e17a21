// SPDX-License-Identifier: GPL-3.0-or-later
#include "importdialog.h"

#include "engine/documents/importpreview.h"
#include "engine/import/notices.h"
#include "engine/library/notices.h"
#include "engine/wording/text.h"
#include "partstable.h"
#include "ui/widgets/portalpaths.h"
#include "ui/widgets/tablestack.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QTextBlock>

namespace mitibench {

ImportRequest asPreview(ImportRequest request)
{
    request.isDryRun = request.options.keepsQuestions = true;
    return request;
}

ImportDialog::ImportDialog(QWidget *parent, RunLibrary &library, const ImportOutcome &preview)
    : QDialog(parent)
    , m_library(library)
    , m_readings(preview.readings)
    , m_answers(new QHBoxLayout)
    , m_encoding(new QComboBox)
    , m_parts(new PartsTable)
    , m_runs(new TableStack(u"importedRuns"_s))
    , m_import(makeButton(u"confirmImport"_s, this, [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import"));
    m_timer.setSingleShot(true);
    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, &ImportDialog::readAgain);
    connect(m_parts, &PartsTable::corrected, this, &ImportDialog::correct);
    connect(m_parts, &PartsTable::pointedAt, this, &ImportDialog::showSource);

    const auto answerRole = [](PartRole role) {
        return [role](InputReading &reading) {
            for (const Part &part : std::as_const(reading.parts)) {
                if (part.role == PartRole::Unclear) {
                    reading.input.corrections.parts[part.id].role = role;
                }
            }
        };
    };
    m_answers->addWidget(m_question, 1);
    addAnswer(u"areResults"_s, tr("&Results"), answerRole(PartRole::Results));
    addAnswer(u"areIndices"_s, tr("Inde&x values"), answerRole(PartRole::Indices));
    addAnswer(u"hasDecimalPoint"_s, tr("&Point (1,234.5)"),
              [](InputReading &reading) { reading.input.corrections.decimalMark = u'.'; });
    addAnswer(u"hasDecimalComma"_s, tr("Co&mma (1.234,5)"),
              [](InputReading &reading) { reading.input.corrections.decimalMark = u','; });

    m_encoding->setObjectName("encoding");
    m_encoding->setAccessibleName(tr("Encoding"));
    m_encoding->addItem(tr("Encoding: automatic"));
    m_encoding->addItems(
        {u"UTF-8"_s, u"Shift_JIS"_s, u"EUC-JP"_s, u"ISO-2022-JP"_s, u"UTF-16LE"_s, u"UTF-16BE"_s, u"Windows-1252"_s});
    connect(m_encoding, &QComboBox::activated, this, &ImportDialog::chooseEncoding);
    auto *aboutSource = new QHBoxLayout;
    aboutSource->addWidget(m_sourceName, 1);
    aboutSource->addWidget(m_encoding);

    m_source->setAccessibleName(tr("Source"));
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_runs->setAccessibleName(tr("What will be saved"));
    m_import->setText(tr("&Import"));
    emphasize(m_import);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_summary, 0, 0, 1, 2);
    layout->addLayout(m_answers, 1, 0, 1, 2);
    layout->addWidget(m_source, 2, 0, 2, 1);
    layout->addWidget(m_parts, 2, 1);
    layout->addWidget(m_runs, 3, 1);
    layout->addLayout(aboutSource, 4, 0);
    layout->addWidget(buttons, 4, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(2, 2);
    layout->setRowStretch(3, 3);
    resize(parent->window()->size() * 0.94);

    std::ranges::copy_if(preview.errors, std::back_inserter(m_unreadable), [](const Notice &error) {
        return error.is(notices::cannotRead) || error.is(notices::tooLarge);
    });
    ImportOutcome first = preview;
    first.errors.removeIf([this](const Notice &error) { return m_unreadable.contains(error); });
    showPreview(first);
    showSource(0, m_readings.first().parts.value(0).line);
    m_import->setFocus();
}

ImportRequest ImportDialog::request() const
{
    ImportRequest request{.options = {.keepsQuestions = true}};
    std::ranges::transform(m_readings, std::back_inserter(request.inputs), &InputReading::input);
    return request;
}

void ImportDialog::addAnswer(const QString &name, const QString &text, const std::function<void(InputReading &)> &apply)
{
    QPushButton *button = makeButton(name, this, [this, apply] {
        apply(*std::ranges::find_if(m_readings,
                                    [](const InputReading &reading) { return !reading.questions.isEmpty(); }));
        schedulePreview();
    });
    button->setText(text);
    button->setAutoDefault(false);
    m_answers->addWidget(button);
}

void ImportDialog::showPreview(const ImportOutcome &preview)
{
    constexpr qsizetype mostRunsShown = 12;
    m_readings = preview.readings;
    m_parts->setReadings(m_readings);
    const auto count = static_cast<int>(preview.runs.size());
    m_summary->setText(count == 0 ? tr("Say how to read the table.")
                                  : tr("Found %n run(s). Nothing is saved until you import.", nullptr, count));
    QList<Notice> warnings = m_unreadable + preview.errors + preview.warnings;
    for (Notice &warning : warnings) {
        warning.subject = m_readings.size() + m_unreadable.size() > 1 && warning.subject
            ? std::optional(displayPath(*warning.subject))
            : std::nullopt;
    }
    m_runs->setDocument(
        {.summary = warningTexts(warnings),
         .tables = importedRunTables(preview.runs, mostRunsShown),
         .footnotes = count > mostRunsShown
             ? QStringList{tr("%n more run(s) will be saved too.", nullptr, count - static_cast<int>(mostRunsShown))}
             : QStringList()});
    m_import->setEnabled(count > 0);
    m_import->setDefault(true);
    // Only an enabled button has its padding.
    m_import->setMinimumWidth(m_import->fontMetrics().horizontalAdvance(m_import->text()) + 44);
    showQuestion();
}

void ImportDialog::showQuestion()
{
    const auto asking =
        std::ranges::find_if(m_readings, [](const InputReading &reading) { return !reading.questions.isEmpty(); });
    const Notice question = asking == m_readings.end() ? Notice() : asking->questions.first();
    const bool isOfValues = question.is(notices::ambiguousTable);
    const bool isOfNumbers = question.is(notices::ambiguousNumber);
    setOrHide(
        m_question,
        isOfValues ? tr(
            "The table does not say what its numbers are. Are they results, such as lps and KBps, or index values?")
            : isOfNumbers ? tr("“%1” can be read in two ways. Which is the decimal mark of this table?")
                                .arg(question.texts().value(0))
                          : QString());
    for (int place = 1; place < m_answers->count(); ++place) {
        m_answers->itemAt(place)->widget()->setVisible(place <= 2 ? isOfValues : isOfNumbers);
    }
    if (question.line) {
        showSource(asking - m_readings.begin(), *question.line);
    }
}

void ImportDialog::showSource(qsizetype input, int line)
{
    // Laying out more would hold the window up.
    constexpr qsizetype mostBytesShown = 300'000;
    if (std::exchange(m_shownInput, input) != input) {
        const Input &source = m_readings[input].input;
        const Result<QString> text = textOf({.bytes = source.bytes.size() > mostBytesShown
                                                 ? source.bytes.left(source.bytes.lastIndexOf('\n', mostBytesShown))
                                                 : source.bytes,
                                             .corrections = source.corrections});
        m_source->setPlainText(text ? *text : describe(text.error()));
        m_encoding->setCurrentIndex(std::max(0, m_encoding->findText(source.corrections.encoding.value_or(QString()))));
        m_sourceName->setText(source.bytes.size() > mostBytesShown ? tr("The start of %1").arg(displayPath(source.name))
                                                                   : displayPath(source.name));
    }
    QTextEdit::ExtraSelection marked{
        QTextCursor(m_source->document()->findBlockByNumber(std::clamp(line, 1, m_source->blockCount()) - 1)), {}};
    marked.format.setBackground(palette().alternateBase().color().darker(112));
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_source->setExtraSelections(line > 0 ? QList{marked} : QList<QTextEdit::ExtraSelection>());
    m_source->setTextCursor(marked.cursor);
    m_source->centerCursor();
}

void ImportDialog::chooseEncoding(int place)
{
    const qsizetype input = std::exchange(m_shownInput, {}).value_or(0);
    m_readings[input].input.corrections.encoding =
        place > 0 ? std::optional(m_encoding->itemText(place)) : std::nullopt;
    showSource(input, 0);
    schedulePreview();
}

void ImportDialog::correct(qsizetype input, PartId part, const Correction &change)
{
    Correction &correction = m_readings[input].input.corrections.parts[part];
    correction.role = change.role ? change.role : correction.role;
    correction.label = change.label ? change.label : correction.label;
    correction.copies = change.copies == 0 ? std::nullopt : change.copies ? change.copies : correction.copies;
    schedulePreview();
}

void ImportDialog::schedulePreview()
{
    // What is saved is what was last shown.
    ++m_corrections;
    m_import->setEnabled(false);
    m_timer.start();
}

void ImportDialog::readAgain()
{
    m_library.inBackground(
        [store = m_library.store(), asked = asPreview(request())] { return importInto(store, asked); },
        [self = QPointer(this), corrections = m_corrections](const ImportOutcome &preview) {
            if (self && self->m_corrections == corrections) {
                self->showPreview(preview);
            }
        });
}

}
