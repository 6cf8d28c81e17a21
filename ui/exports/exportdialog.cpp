// SPDX-License-Identifier: GPL-3.0-or-later
#include "exportdialog.h"

#include "engine/library/exporting.h"
#include "engine/privacy/privacy.h"
#include "engine/wording/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portalpaths.h"
#include "ui/widgets/remembered.h"

#include <QSettings>

namespace mitibench {
namespace {

constexpr QLatin1StringView exportLanguageKey{"exportLanguage"};

}

Language exportLanguage()
{
    const int chosen = QSettings().value(exportLanguageKey).toInt() - 1;
    return chosen >= 0 && chosen < std::ssize(idsOf(Language())) ? static_cast<Language>(chosen) : currentLanguage();
}

Comparison comparisonToExport(const Comparison &shown, PrivateDetails details)
{
    return details == PrivateDetails::Shown ? shown : withoutPrivateDetails(shown);
}

ExportDialog::ExportDialog(QWidget *parent, const QString &title)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_timer.setSingleShot(true);
    m_timer.setInterval(60);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        report({}, {});
        updatePreview();
    });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExportDialog::complete(QWidget *preview)
{
    addChoice(tr("&Language:"), exportLanguageKey, {tr("Same as the window"), u"English"_s, japaneseName()});
    // Not remembered: what was right for one export may be published with the next.
    m_private->setObjectName("showPrivate");
    m_private->setText(tr("Include p&rivate details"));
    connect(m_private, &QCheckBox::toggled, this, &ExportDialog::schedulePreview);
    QLabel *hint = makeLabel({}, Tone::Muted);
    hint->setText(tr("Host names, your user name, paths and disk UUIDs."));
    m_form->addRow(m_private);
    m_form->addRow(hint);

    auto *options = new QWidget;
    options->setLayout(m_form);
    options->setFixedWidth(std::max(250, m_form->minimumSize().width()));
    auto *layout = new QGridLayout(this);
    layout->addWidget(options, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->addWidget(m_success, 1, 0, 1, 2);
    layout->addWidget(m_failure, 2, 0, 1, 2);
    layout->addWidget(m_buttons, 3, 0, 1, 2);
    layout->setRowStretch(0, 1);
    emphasize(m_exportButtons.last());
    resize(parentWidget()->window()->size() * 0.94);
    report({}, {});
    schedulePreview();
}

QComboBox *ExportDialog::addChoice(const QString &label, const QString &name, const QStringList &items)
{
    auto *box = new QComboBox;
    box->addItems(items);
    remember(box, name);
    connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::schedulePreview);
    m_form->addRow(label, box);
    return box;
}

QCheckBox *ExportDialog::addDescriptionsBox()
{
    auto *box = new QCheckBox(tr("Say what each test &measures"));
    remember(box, u"exportDescriptions"_s);
    connect(box, &QCheckBox::toggled, this, &ExportDialog::schedulePreview);
    m_form->addRow(box);
    return box;
}

QPushButton *ExportDialog::addButton(const QString &text, const QString &name, const std::function<void()> &action)
{
    QPushButton *button = m_exportButtons.emplace_back(makeButton(name, this, action));
    button->setText(text);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

void ExportDialog::setExportable(bool isExportable)
{
    for (QPushButton *button : std::as_const(m_exportButtons)) {
        button->setEnabled(isExportable);
    }
}

PrivateDetails ExportDialog::privateDetails() const
{
    return m_private->isChecked() ? PrivateDetails::Shown : PrivateDetails::LeftOut;
}

void ExportDialog::saveAs(const QString &suggestion, const std::function<Result<QByteArray>()> &content)
{
    dialogs::chooseDestination(this, suggestion, [this, content](const QString &path) {
        const Result<QByteArray> bytes = content();
        report(bytes ? writeExport(path, *bytes) : bytes.error(), tr("Exported to %1").arg(displayPath(path)));
    });
}

void ExportDialog::report(const Status &status, const QString &success)
{
    // A preview that is still due would wipe the message.
    if (m_timer.isActive()) {
        m_timer.stop();
        updatePreview();
    }
    setOrHide(m_success, status ? success : QString());
    setOrHide(m_failure, status ? QString() : describe(status.error()));
}

}
