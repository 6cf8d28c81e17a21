// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <random>

/// What happens to a log between a terminal and a blog. None of it changes the meaning.
namespace mitibench::testing {

struct Damaged {
    QByteArray bytes;
    QStringList steps; ///< For the message of a failing test.
};

/// Applies a random selection. In a table, spacing that separates cells is left alone.
Damaged damage(const QString &text, std::mt19937 &random, bool isTable);
QByteArray encoded(const QString &text, const char *encoding);

}
