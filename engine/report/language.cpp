// SPDX-License-Identifier: GPL-3.0-or-later
#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

#include <langinfo.h>

namespace mitibench {

void useUtf8()
{
    if (std::setlocale(LC_ALL, "") != nullptr && qstrcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return;
    }
    if (qEnvironmentVariableIsEmpty("LANGUAGE")) {
        qputenv("LANGUAGE", idOf(systemLanguage()).toLatin1());
    }
    qputenv("LC_ALL", "C.UTF-8");
}

Language systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const auto language = fromId<Language>(name.section(u'-', 0, 0))) {
            return *language;
        }
    }
    return Language::English;
}

void setLanguage(Language language)
{
    QCoreApplication *application = QCoreApplication::instance();
    // A translator uninstalls itself when it is deleted.
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // English has a catalogue too, for its plurals.
    for (const QString &catalogue :
         {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"_L1), u":/i18n/mitibench_"_s}) {
        auto *translator = new QTranslator(application);
        if (translator->load(catalogue + idOf(language))) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

}
