// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/document.h"

#include <QColor>
#include <QFont>

/// The chart's own look, the same on every desktop and in every export.
namespace mitibench::chartstyle {

inline constexpr qreal width = 1200;
inline constexpr qreal margin = 40;

inline constexpr QColor ink{0x1f, 0x23, 0x28};
inline constexpr QColor mutedInk{0x59, 0x63, 0x6e};
inline constexpr QColor grid{0xe4, 0xe7, 0xeb};
inline constexpr QColor total{0x1b, 0x40, 0x60};

/// Okabe and Ito's colours, which readers with any colour vision can tell apart.
QColor seriesColour(qsizetype series);
QColor toneColour(Tone tone);
/// Sized in pixels, because an SVG file has another resolution than the screen.
QFont font(int pixels, bool isBold = false);

/// Those that are installed. Naming them keeps kanji from getting their Chinese forms.
QStringList japaneseFontFamilies();

}
