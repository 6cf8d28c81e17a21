// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// NOLINTBEGIN(readability-identifier-naming): OpenBLAS's names; its headers lie elsewhere on each distribution
extern "C" {
void dgemm_(const char *transposeA, const char *transposeB, const int *rows, const int *columns, const int *depth,
            const double *alpha, const double *a, const int *lda, const double *b, const int *ldb, const double *beta,
            double *c, const int *ldc);
void dtrsm_(const char *side, const char *triangle, const char *transpose, const char *diagonal, const int *rows,
            const int *columns, const double *alpha, const double *a, const int *lda, double *b, const int *ldb);
void dtrmm_(const char *side, const char *triangle, const char *transpose, const char *diagonal, const int *rows,
            const int *columns, const double *alpha, const double *a, const int *lda, double *b, const int *ldb);
void dtrsv_(const char *triangle, const char *transpose, const char *diagonal, const int *size, const double *a,
            const int *lda, double *x, const int *stride);
void dgetrf_(const int *rows, const int *columns, double *a, const int *lda, int *pivots, int *info);
char *openblas_get_config();
char *openblas_get_corename();
int openblas_get_num_threads();
void openblas_set_num_threads(int threads);
}
// NOLINTEND(readability-identifier-naming)
