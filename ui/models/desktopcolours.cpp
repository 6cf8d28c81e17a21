// SPDX-License-Identifier: GPL-3.0-or-later
#include "desktopcolours.h"

#include "ui/charts/chartstyle.h"

#include <QGuiApplication>
#include <QPalette>

namespace mitibench {

Theme desktopTheme()
{
    return QGuiApplication::palette().color(QPalette::Base).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor textColourOf(Tone tone)
{
    return tone == Tone::Plain ? QGuiApplication::palette().color(QPalette::Text)
                               : chartstyle::coloursOf(desktopTheme()).of(tone);
}

}
