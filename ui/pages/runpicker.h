// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "ui/models/runlibrary.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace mitibench {

/// Which runs to compare, and which of their configurations is the baseline.
class RunPicker : public Panel
{
    Q_OBJECT

public:
    explicit RunPicker(RunLibrary &library);

    /// The first is the baseline.
    void pick(const QStringList &ids);
    /// The two latest configurations, or the two sides of a toggle if that is the latest. Until the user picks, this
    /// follows the library.
    void pickLatest();

    /// The baseline first.
    [[nodiscard]] QList<Configuration> configurations() const;
    [[nodiscard]] Design design() const;

Q_SIGNALS:
    void changed();

protected:
    void retranslate() override;

private:
    void fillList();
    void regroup();
    void toggle(const QListWidgetItem *item);

    RunLibrary &m_library;
    QStringList m_picked;
    QString m_baselineId;
    bool m_followsLatest = true;
    QList<Configuration> m_configurations;
    QLabel *m_listTitle = new QLabel;
    QLabel *m_baselineTitle = new QLabel;
    QListWidget *m_list = new QListWidget;
    QComboBox *m_baseline = new QComboBox;
    QCheckBox *m_twoByTwo = new QCheckBox;
};

}
