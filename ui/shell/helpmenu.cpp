// SPDX-License-Identifier: GPL-3.0-or-later
#include "helpmenu.h"

#include "ui/widgets/dialogs.h"

#include <QApplication>

namespace mitibench {

HelpMenu::HelpMenu(QWidget *window)
    : QMenu(window)
    , m_aboutQt(makeAction(u"aboutQt"_s, {}, this, QApplication::aboutQt))
{
    addActions({m_quickStart, m_about, m_aboutQt});
}

void HelpMenu::showQuickStart()
{
    dialogs::tell(parentWidget(), tr("Quick start"),
                  QStringList{tr("1. Press “Measure now”, and leave the machine alone for a few minutes."),
                              tr("2. Update, reboot, and open Mitibench. It says what has changed."),
                              tr("3. Press “See what it cost”."),
                              tr("4. Export the chart, the tables or a whole article."),
                              tr("Each further run after a reboot, before or after the update, sharpens the answer.")}
                      .join("\n\n"_L1));
}

void HelpMenu::showAbout()
{
    dialogs::tell(parentWidget(), QStringLiteral("Mitibench " MITIBENCH_VERSION),
                  tr("What did this kernel, microcode or BIOS update cost me?\n\nFree software under the GNU General "
                     "Public License, version 3 or later. It uses Qt, OpenBLAS, Boost.Math, SQLite, zstd, zlib, "
                     "libxml2, libcsv, simdjson and uchardet."));
}

void HelpMenu::retranslate()
{
    setTitle(tr("&Help"));
    m_quickStart->setText(tr("Quick &start"));
    m_about->setText(tr("&About Mitibench"));
    m_aboutQt->setText(tr("About &Qt"));
}

}
