// SPDX-License-Identifier: GPL-3.0-or-later
#include "decoding.h"

#include "notices.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <uchardet.h>

namespace mitibench {

QByteArray unquoted(const QByteArray &mail)
{
    constexpr QByteArrayView header{"\nContent-Transfer-Encoding: quoted-printable"};
    if (!mail.contains(header)) {
        return mail;
    }
    QByteArrayList parts;
    bool isAnnounced = false;
    bool isQuoted = false;
    for (const QByteArray &line : QByteArray(mail).replace("\r\n", "\n").split('\n')) {
        const bool startsPart = line.startsWith("From ") || line.startsWith("Content-");
        isAnnounced = line == header.sliced(1) || (isAnnounced && !isQuoted);
        isQuoted = !startsPart && (isQuoted || (isAnnounced && line.isEmpty()));
        parts << (!isQuoted ? line + '\n'
                            : QByteArray::fromPercentEncoding(line.endsWith('=') ? line.chopped(1) : line + '\n', '='));
    }
    return parts.join();
}

QString encodingOf(const QByteArray &bytes)
{
    const qsizetype foreign = std::ranges::count_if(bytes, [](unsigned char byte) { return byte > 127; });
    // uchardet 0.0.7 does not believe in emoji, or in many odd spaces.
    if (foreign > 0 && bytes.isValidUtf8()) {
        return u"UTF-8"_s;
    }
    // It wants a dozen characters outside ASCII before it commits itself, and a table may have only one.
    const QByteArray sample = bytes.repeated(foreign == 0 ? 1 : 1 + std::min(32 / foreign, (16 << 20) / bytes.size()));
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), static_cast<std::size_t>(sample.size()));
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    return name.isEmpty() ? u"UTF-8"_s : name;
}

Result<QString> decodeText(const QByteArray &bytes, const QString &encoding)
{
    QStringDecoder decoder(encoding.toLatin1().constData());
    if (!decoder.isValid()) {
        return notices::badEncoding(encoding);
    }
    QString text = decoder(bytes);
    // That is what UTF-16 looks like in any encoding of single bytes.
    static const QRegularExpression spacedByNulls(uR"((?:\0[^\0]){8})"_s);
    const bool isText = !decoder.hasError() && text.isValidUtf16() && !text.contains(spacedByNulls);
    return isText ? Result<QString>(std::move(text)) : notices::badEncoding(encoding);
}

}
