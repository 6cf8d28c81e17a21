// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartstyle.h"

#include <QFontDatabase>

namespace mitibench::chartstyle {

QColor seriesColour(qsizetype series)
{
    constexpr std::array<QRgb, 7> colours{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x999999};
    const auto count = static_cast<qsizetype>(colours.size());
    return QColor(colours[series % count]).darker(100 + 40 * static_cast<int>(series / count));
}

QColor toneColour(Tone tone)
{
    constexpr std::array colours{ink, QColor(0x1a, 0x7f, 0x37), QColor(0x9a, 0x67, 0x00), QColor(0xc0, 0x2d, 0x1c),
                                 mutedInk};
    return colours[static_cast<std::size_t>(tone)];
}

QFont font(int pixels, bool isBold)
{
    static const QStringList families = japaneseFontFamilies().mid(0, 1) << u"sans-serif"_s;
    QFont chosen(families);
    chosen.setPixelSize(pixels);
    chosen.setBold(isBold);
    // Hinted widths would not hold when the chart is scaled.
    chosen.setHintingPreference(QFont::PreferNoHinting);
    return chosen;
}

QStringList japaneseFontFamilies()
{
    QStringList families{u"Noto Sans CJK JP"_s, u"Noto Sans JP"_s, u"Source Han Sans JP"_s, u"IPAexGothic"_s,
                         u"IPAPGothic"_s,       u"TakaoPGothic"_s, u"VL PGothic"_s};
    families.removeIf([](const QString &family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

}
