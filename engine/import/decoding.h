// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

namespace mitibench {

/// With the quoted-printable bodies of mails as they were written.
QByteArray unquoted(const QByteArray &mail);
/// UTF-8 if it is that, or if uchardet cannot tell. Else uchardet's name for it.
QString encodingOf(const QByteArray &bytes);
Result<QString> decodeText(const QByteArray &bytes, const QString &encoding);

}
