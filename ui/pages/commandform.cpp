// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandform.h"

#include "ui/widgets/foldbutton.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace mitibench {
namespace {

/// In the order of the choices.
enum Scoring { ByOutput, ByPattern, ByTime };

}

CommandForm::CommandForm(const UserCommand &command, QString home)
    : m_home(std::move(home))
    , m_name(new QLineEdit(command.name))
    , m_text(makeShellField("commandText", command.text, u"make -B -j4"_s))
    , m_folder(new QLineEdit(command.folder.isEmpty() ? m_home : command.folder))
    , m_scoring(new QComboBox)
{
    m_name->setObjectName("commandName");
    m_name->setPlaceholderText(tr("Results are matched by this name, so keep it the same"));
    m_scoring->setObjectName("scoring");
    m_scoring->addItems({tr("The rate of a known benchmark, or else its time"), tr("A figure that it prints"),
                         tr("Its time, which is the work")});
    m_scoring->setCurrentIndex(command.figure ? ByPattern : command.isTimed ? ByTime : ByOutput);
    QWidget *figureFields = makeFigureFields(command);
    QWidget *rareFields = makeRareFields(command);
    auto *showRare = new FoldButton(u"showHooks"_s, rareFields);
    showRare->setText(tr("Set-&up, cleanup and time limit"));

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("Co&mmand:"), m_text);
    form->addRow(tr("In the &folder:"), m_folder);
    form->addRow(tr("Scored &by:"), m_scoring);
    form->addRow(QString(), figureFields);
    form->addRow(showRare);
    form->addRow(rareFields);
    showRare->setChecked(!QString(command.setup + command.prepare + command.cleanup).isEmpty()
                         || !command.uses.isEmpty());
    figureFields->setVisible(command.figure.has_value());

    connect(m_scoring, &QComboBox::currentIndexChanged, this, [this, figureFields](int scoring) {
        figureFields->setVisible(scoring == ByPattern);
        Q_EMIT changed();
    });
    for (const QLineEdit *edit : {m_name, m_pattern}) {
        connect(edit, &QLineEdit::textChanged, this, &CommandForm::changed);
    }
}

QPlainTextEdit *CommandForm::makeShellField(const char *objectName, const QString &text, const QString &example)
{
    auto *field = new QPlainTextEdit(text);
    field->setObjectName(objectName);
    field->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    field->setTabChangesFocus(true);
    field->setPlaceholderText(example);
    field->setFixedHeight(4 * field->fontMetrics().lineSpacing());
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(field, &QPlainTextEdit::textChanged, this, &CommandForm::changed);
    return field;
}

QWidget *CommandForm::makeFigureFields(const UserCommand &command)
{
    const FigurePattern figure = command.figure.value_or(FigurePattern());
    m_pattern = new QLineEdit(figure.expression);
    m_pattern->setObjectName("figurePattern");
    m_pattern->setAccessibleName(tr("The figure's pattern"));
    m_pattern->setPlaceholderText(tr("Its pattern, such as %1").arg("([0-9.]+) orders"_L1));
    m_unit = new QLineEdit(figure.unit);
    m_unit->setAccessibleName(tr("Unit"));
    m_unit->setPlaceholderText(tr("Unit"));
    m_unit->setMaxLength(40);
    m_isLowerBetter = new QCheckBox(tr("&Lower is better"));
    m_isLowerBetter->setChecked(figure.isLowerBetter);
    auto *fields = new QWidget;
    auto *row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    row->addWidget(m_pattern, 3);
    row->addWidget(m_unit, 1);
    row->addWidget(m_isLowerBetter);
    return fields;
}

QWidget *CommandForm::makeRareFields(const UserCommand &command)
{
    m_setup = makeShellField("commandSetup", command.setup, tr("Not timed. It may start a server"));
    m_prepare = makeShellField("commandPrepare", command.prepare, u"make clean"_s);
    m_cleanup = makeShellField("commandCleanup", command.cleanup, tr("Also after a cancel or a failure"));
    m_uses = new QLineEdit(command.uses.join(u' '));
    m_uses->setPlaceholderText(tr("Units whose CPU time is its own, such as postgresql"));
    m_timeLimit = new QSpinBox;
    m_timeLimit->setRange(1, longestCommand.count());
    m_timeLimit->setValue(static_cast<int>(std::clamp<Seconds>(command.timeLimit, Seconds(1), longestCommand).count()));
    auto *fields = new QWidget;
    auto *form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("&Once before all:"), m_setup);
    form->addRow(tr("Before &each execution:"), m_prepare);
    form->addRow(tr("On&ce after all:"), m_cleanup);
    form->addRow(tr("Running &services:"), m_uses);
    form->addRow(tr("&Time limit in seconds:"), m_timeLimit);
    return fields;
}

UserCommand CommandForm::command() const
{
    const auto textOf = [](const QPlainTextEdit *field) { return field->toPlainText().trimmed(); };
    const FigurePattern figure{m_pattern->text(), m_unit->text().simplified(), m_isLowerBetter->isChecked()};
    return {.name = m_name->text().trimmed(),
            .text = textOf(m_text),
            .folder = QDir::cleanPath(QDir(m_home).filePath(m_folder->text())),
            .timeLimit = Seconds(m_timeLimit->value()),
            .figure = m_scoring->currentIndex() == ByPattern ? std::optional(figure) : std::nullopt,
            .isTimed = m_scoring->currentIndex() == ByTime,
            .setup = textOf(m_setup),
            .prepare = textOf(m_prepare),
            .cleanup = textOf(m_cleanup),
            .uses = m_uses->text().split(u' ', Qt::SkipEmptyParts)};
}

}
