// SPDX-License-Identifier: GPL-3.0-or-later
#include "sidebox.h"

#include "engine/wording/text.h"
#include "ui/charts/canvas.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QWheelEvent>

namespace mitibench {

SideBox::SideBox()
{
    setObjectName("side");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaximumWidth(48 * fontMetrics().horizontalAdvance(u'0'));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SideBox::setChoices(const QString &role, QList<SideChoice> choices, const std::optional<SideChoice> &current)
{
    m_choices = std::move(choices);
    qsizetype place = -1;
    if (current) {
        place =
            std::ranges::find_if(
                m_choices, [&](const SideChoice &one) { return std::ranges::is_permutation(one.ids, current->ids); })
            - m_choices.begin();
    }
    // As when runs were selected singly in History.
    if (place == m_choices.size()) {
        m_choices.prepend(*current);
        place = 0;
    }
    QStringList texts;
    std::ranges::transform(m_choices, std::back_inserter(texts), &SideChoice::text);
    clear();
    addItems(texts);
    setCurrentIndex(static_cast<int>(place));
    setAccessibleName(role);
    setToolTip(plainToolTip(currentText()));
    m_name = current ? current->name : u"…"_s;
    update();
}

void SideBox::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 40, window()->width()));
    QComboBox::showPopup();
}

void SideBox::paintEvent(QPaintEvent * /*event*/)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    option.currentText =
        fontMetrics().elidedText(Text::tr("%1: %2").arg(accessibleName(), m_name), Qt::ElideMiddle, room - 4);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void SideBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

}
