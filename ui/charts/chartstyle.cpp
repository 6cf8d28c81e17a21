// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartstyle.h"

#include <QFontDatabase>

namespace mitibench::chartstyle {

QColor Colours::series(qsizetype index) const
{
    return allSeries[static_cast<std::size_t>(index) % allSeries.size()];
}

QColor Colours::of(Tone tone) const
{
    return std::array{ink, good, caution, bad, mutedInk}[static_cast<std::size_t>(tone)];
}

const Colours &coloursOf(Theme theme)
{
    static const Colours light{
        0xffffff, 0x1f2328, 0x59636e,
        0xe4e7eb, 0x1b4060, 0x1a7f37,
        0x8f5f00, 0xc02d1c, {0xa3abb3, 0x0072b2, 0xe69f00, 0x00795a, 0x56b4e9, 0xb84a00, 0xd9c92f, 0x8e4a78}};
    static const Colours dark{
        0x16191d, 0xe8ebee, 0xa5aeb8,
        0x343a42, 0xa5dcfa, 0x62d07c,
        0xe8b94f, 0xff8a7a, {0x5c636d, 0x4a9bd8, 0xf5c060, 0x009e73, 0xa5dcfa, 0xd55e00, 0xf0e442, 0xb5659a}};
    return theme == Theme::Dark ? dark : light;
}

QFont font(int pixels, bool isBold)
{
    static const QStringList families = japaneseFontFamilies().mid(0, 1) << u"sans-serif"_s;
    QFont chosen(families);
    chosen.setPixelSize(pixels);
    chosen.setBold(isBold);
    // Hinted widths would not hold when the chart is scaled.
    chosen.setHintingPreference(QFont::PreferNoHinting);
    // Coloured fringes suit one screen only.
    chosen.setStyleStrategy(QFont::NoSubpixelAntialias);
    return chosen;
}

QStringList japaneseFontFamilies()
{
    QStringList families{u"Noto Sans CJK JP"_s, u"Noto Sans JP"_s, u"Source Han Sans JP"_s, u"IPAexGothic"_s,
                         u"IPAPGothic"_s,       u"TakaoPGothic"_s, u"VL PGothic"_s};
    families.removeIf([](const QString &family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

bool hasJapaneseFont()
{
    return !japaneseFontFamilies().isEmpty() || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty();
}

}
