// SPDX-License-Identifier: GPL-3.0-or-later
#include "dhrystoneroutines.h"

#include <cstring>

namespace mitibench::dhry {

void add(int x, int y, int *sum)
{
    *sum = x + y + 2;
}

void fillArrays(Vector &vector, Matrix &matrix, int offset, int value)
{
    const int i = offset + 5;
    vector[i] = value;
    vector[i + 1] = vector[i];
    vector[i + 30] = i;
    matrix[i][i] = i;
    matrix[i][i + 1] = i;
    ++matrix[i][i - 1];
    matrix[i + 20][i] = vector[i];
    sharedNumber = 5;
}

void mapGrade(Grade grade, Grade *mapped)
{
    *mapped = grade;
    if (grade != Grade::Third) {
        *mapped = Grade::Fourth;
    }
    switch (grade) {
    case Grade::First:
        *mapped = Grade::First;
        break;
    case Grade::Second:
        *mapped = sharedNumber > 100 ? Grade::First : Grade::Fourth;
        break;
    case Grade::Third:
        *mapped = Grade::Second;
        break;
    case Grade::Fourth:
        break;
    case Grade::Fifth:
        *mapped = Grade::Third;
        break;
    }
}

Grade compareLetters(char left, char right)
{
    if (left != right) {
        return Grade::First;
    }
    firstLetter = left;
    return Grade::Second;
}

bool isGreater(const Text &left, const Text &right)
{
    return compareLetters(left[2], right[3]) == Grade::First && std::strcmp(left.data(), right.data()) > 0;
}

}
