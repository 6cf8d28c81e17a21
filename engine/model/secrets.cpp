// SPDX-License-Identifier: GPL-3.0-or-later
#include "secrets.h"

#include <QRegularExpression>

namespace mitibench {
namespace {

constexpr QLatin1StringView secretMask{"***"};

/// A match is the secret alone. A small number is none, as in `x264 --pass 2`.
const QRegularExpression &secretPattern()
{
    static const QString name =
        uR"((?i:pass(?:word|wd|phrase)?|_pwd|secret|token|(?:api|access|secret|private)[_-]?key|cli_auth|authenticate))"_s;
    static const QString word = uR"(\K(?!\d\d?(?!\S))(?:'[^']*+'|"(?:[^"\\$`]|\\.)*+"|(?:[^\s'"\\$`;&|<>()]|\\.)++))"_s;
    static const QStringList forms{
        u"(?:(?<![A-Za-z])|(?=_|(?i:passw))|(?<=SSH|PG|DB|API))%1=%2"_s.arg(name, word),
        uR"(--(?!no-)(?:\w{1,20}-){0,3}%1\h++(?!-)%2)"_s.arg(name, word),
        uR"(\b(?:mysql\w*+|mariadb[\w-]*+)\h[^\n;|&]{0,500}?(?<=\h)-p%1)"_s.arg(word),
        uR"(\b(?:sshpass\h++-p|(?:redis-|valkey-|memtier_)\w++\h[^\n;|&]{0,500}?(?<=\h)-a)\h*+%1)"_s.arg(word),
        uR"(://[^\s:/@'"]{0,200}+:\K(?!\$)[^\s/`'"]{1,500}(?=@))"_s,
        uR"(\b(?:curl|ab)\h[^\n;|&]{0,500}?(?<=\h)(?:-[uAP]|--user)\h++['"]?[^\s:'"]{1,200}+:\K[^\s$`'"]++)"_s,
        uR"((?i:authorization:\h*+(?:bearer|basic|token)\h++|x-api-key:\h*+)\K[^\s$`'"]++)"_s,
    };
    static const QRegularExpression pattern(forms.join(u'|'));
    return pattern;
}

}

QString withoutSecrets(const QString &text)
{
    return QString(text).replace(secretPattern(), secretMask);
}

UserCommand withoutSecrets(UserCommand command)
{
    for (QString *text : command.shellTexts()) {
        *text = withoutSecrets(*text);
    }
    return command;
}

bool hasMaskedSecret(const QString &text)
{
    return text.contains(secretMask) && withoutSecrets(QString(text).replace(secretMask, "secret"_L1)) == text;
}

Notice withoutSecretsOf(const UserCommand &command, Notice failure)
{
    static const QRegularExpression quotes(uR"(\A['"]|['"]\z)"_s);
    for (Argument &argument : failure.arguments) {
        auto *text = std::get_if<QString>(&argument);
        if (text == nullptr) {
            continue;
        }
        *text = withoutSecrets(*text);
        for (const QRegularExpressionMatch &match : secretPattern().globalMatch(command.script().join(u'\n'))) {
            // A shorter one would mask parts of ordinary words.
            if (const QString secret = match.captured().remove(quotes); secret.size() > 3) {
                text->replace(secret, secretMask);
            }
        }
    }
    return failure;
}

void maskImportedNames(Run &run)
{
    for (TestResult &result : run.results) {
        RowKey key = result.key;
        key.test = key.group() == TestGroup::Tool ? withoutSecrets(key.test) : key.test;
        if (key != result.key) {
            // Two rows cannot have one key.
            while (run.find(key) != nullptr) {
                key.test += u'*';
            }
            result.key = key;
            result.name = withoutSecrets(result.name);
        }
    }
    for (Notice &warning : run.warnings) {
        warning = withoutSecretsOf({}, warning);
    }
}

Run withSecrets(Secrets secrets, Run run)
{
    if (secrets == Secrets::Kept) {
        return run;
    }
    for (TestResult &result : run.results) {
        if (result.command && result.failure) {
            result.failure = withoutSecretsOf(*result.command, *result.failure);
        }
        if (result.command) {
            result.command = withoutSecrets(*result.command);
        }
    }
    if (run.plan) {
        for (UserCommand &command : run.plan->commands) {
            command = withoutSecrets(command);
        }
        if (auto &commands = run.plan->switchCommands) {
            commands->off = withoutSecrets(commands->off);
            commands->on = withoutSecrets(commands->on);
        }
    }
    return run;
}

}
