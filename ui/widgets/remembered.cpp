// SPDX-License-Identifier: GPL-3.0-or-later
#include "remembered.h"

#include <QSettings>

namespace mitibench {

void remember(QComboBox *box, const QString &name)
{
    box->setObjectName(name);
    box->setCurrentIndex(std::clamp(QSettings().value(name, box->currentIndex()).toInt(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::currentIndexChanged, [name](int index) { QSettings().setValue(name, index); });
}

void remember(QCheckBox *box, const QString &name)
{
    box->setObjectName(name);
    box->setChecked(QSettings().value(name, box->isChecked()).toBool());
    QObject::connect(box, &QCheckBox::toggled, [name](bool isOn) { QSettings().setValue(name, isOn); });
}

void remember(QSpinBox *box, const QString &name)
{
    box->setObjectName(name);
    box->setValue(QSettings().value(name, box->value()).toInt());
    QObject::connect(box, &QSpinBox::valueChanged, [name](int value) { QSettings().setValue(name, value); });
}

}
