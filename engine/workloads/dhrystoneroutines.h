// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>

/// The half of Dhrystone that is compiled apart from its loop, so that the calls between the two stay real calls.
namespace mitibench::dhry {

enum class Grade { First, Second, Third, Fourth, Fifth };
using Text = std::array<char, 31>;
// Unsigned, because one cell counts iterations and passes 2^31 in a long sample.
using Vector = std::array<unsigned, 50>;
using Matrix = std::array<Vector, 50>;

extern int sharedNumber;
extern char firstLetter;

void add(int x, int y, int *sum);
void fillArrays(Vector &vector, Matrix &matrix, int offset, int value);
void mapGrade(Grade grade, Grade *mapped);
Grade compareLetters(char left, char right);
bool isGreater(const Text &left, const Text &right);

}
