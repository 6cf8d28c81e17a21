// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

namespace mitibench {

/// With the quoted-printable bodies of mails as they were written.
QByteArray unquoted(const QByteArray &mail);
/// uchardet's name for it. Empty where it cannot tell.
QString encodingOf(const QByteArray &bytes);
Result<QString> decodeText(const QByteArray &bytes, const QString &encoding);

}
