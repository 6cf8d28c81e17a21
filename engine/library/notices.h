// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<QString> noSuchRun{"no-such-run", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is not the id or label of a saved run, nor a file. “mitibench-cli list” shows the saved runs.")};
inline const NoticeOf<QString> noSuchSavedRun{"no-such-saved-run", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is not the id or label of a saved run. “mitibench-cli list” shows the saved runs.")};
inline const NoticeOf<QString> fileInTheWay{"file-in-the-way", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The run would replace %1, which cannot be opened. Move that file away, and import again.")};
inline const NoticeOf<QString, QString> idTaken{"id-taken", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The saved run “%1” has the same id, %2, but other results. Both are left as they are. To keep this one too, "
    "change the id in its file.")};
inline const NoticeOf<> tooLarge{"too-large", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The input is too large: the limit is 64 MiB.")};
inline const NoticeOf<> onlyEvidence{"only-evidence", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This holds mitigation evidence, but no benchmark results. Attach it to a saved run, "
    "by editing that run.")};
inline const NoticeOf<qint64> copiesTaken{"copies-taken", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The run already has results with copy count %1, so the unknown one must be another.")};
inline const NoticeOf<> copiesKnown{"copies-known", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The copy counts are known, and cannot be changed.")};
inline const NoticeOf<QString> alreadySaved{"already-saved", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Already saved as “%1”; no duplicate was made.")};
inline const NoticeOf<QString> wouldReplaceText{"would-replace-text", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 holds text that Mitibench did not write, and is left as it is. Export to another place, or delete it first.")};
inline const NoticeOf<QString> notInBin{"not-in-bin", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "“%1” is not the id or label of a run that was deleted in the last 30 days.")};
inline const NoticeOf<QString> notesKept{"notes-kept", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The saved run keeps its own notes and comment where the file has others. Not taken over: %1")};
inline const NoticeOf<QString> wouldReplaceRun{"would-replace-run", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 is the file of a saved run, and is left as it is. Export to another folder.")};
// clang-format on

}
