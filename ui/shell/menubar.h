// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notice.h"

#include <QMenuBar>

class QTabWidget;

namespace mitibench {

class AppearanceMenu;
class ComparePage;
class HelpMenu;
class HistoryPage;
class Importer;
class LanguageMenu;
class RunLibrary;

class MenuBar : public QMenuBar
{
    Q_OBJECT

public:
    /// Applies the remembered colours, so make it before the pages.
    explicit MenuBar(QWidget *window);

    // In this order.
    void addFileMenu(Importer &importer, const ComparePage &comparePage);
    void addEditMenu(RunLibrary &library, Importer &importer, const HistoryPage &historyPage);
    /// Also those for the language and for help. It names the pages' tabs as it names their entries.
    void addViewMenus(QTabWidget &pages);
    void retranslate();

Q_SIGNALS:
    void measureRequested();
    void searchRequested();
    void languageRefused(const mitibench::Notice &reason);

private:
    QMenu *addTitled(const char *title);
    QAction *addEntry(QMenu *menu, const QString &name, const char *text, const QKeySequence &shortcut,
                      const std::function<void()> &onTrigger);

    AppearanceMenu *m_appearance;
    LanguageMenu *m_language;
    HelpMenu *m_help;
    /// With their untranslated texts.
    QList<std::pair<QAction *, const char *>> m_entries;
};

}
