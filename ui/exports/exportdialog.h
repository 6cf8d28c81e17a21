// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/documents/systemreport.h"
#include "engine/wording/language.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTimer>

namespace mitibench {

/// The language last chosen for exports, else the window's.
Language exportLanguage();

auto inExportLanguage(const auto &make)
{
    const LanguageScope language(exportLanguage());
    return make();
}

Comparison comparisonToExport(const Comparison &shown, PrivateDetails details);

/// What all exports share: options beside a live preview, their own language, and privacy.
class ExportDialog : public QDialog
{
    Q_OBJECT

protected:
    ExportDialog(QWidget *parent, const QString &title);

    /// Ends a subclass's constructor, after its own rows and buttons.
    void complete(QWidget *preview);
    virtual void updatePreview() = 0;
    /// Soon, so that typing is not held up.
    void schedulePreview() { m_timer.start(); }

    /// A remembered row of the form.
    QComboBox *addChoice(const QString &label, const QString &name, const QStringList &items);
    QCheckBox *addDescriptionsBox();
    QPushButton *addButton(const QString &text, const QString &name, const std::function<void()> &action);
    /// Disables those buttons while there is nothing to export.
    void setExportable(bool isExportable);

    [[nodiscard]] PrivateDetails privateDetails() const;
    /// Asks where, and writes what `content` makes. The dialog stays open after a failure.
    void saveAs(const QString &suggestion, const std::function<Result<QByteArray>()> &content);
    void report(const Status &status, const QString &success);

    QFormLayout *form() const { return m_form; }

private:
    QFormLayout *m_form = new QFormLayout;
    QCheckBox *m_private = new QCheckBox;
    QDialogButtonBox *m_buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QList<QPushButton *> m_exportButtons;
    QLabel *m_success = makeLabel(u"exportDone"_s, Tone::Good);
    QLabel *m_failure = makeLabel(u"exportFailure"_s, Tone::Bad);
    QTimer m_timer;
};

}
