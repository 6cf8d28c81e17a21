// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/system/snapshot.h"
#include "scores.h"

#include <sys/resource.h>

namespace mitibench::testing {

void compareWithDgesv(const QString &library, int pairCount)
{
    Sampler ours;
    const int threads = readSystem().cpu.usable.value_or(1);
    const Folder programs;
    QFile::link(companionPath("mitibench-workload"), programs.path("mitibench-workload"));
    QFile::link(companionPath("benchmark-dgesv"), programs.path("mitibench-linpack"));
    qputenv("BENCHMARK_LAPACK", library.toLocal8Bit());
    // An OpenBLAS as the peer gets the kernels that we use.
    qputenv("OPENBLAS_CORETYPE", ours.method().blasKernel.value().toLatin1());
    Sampler peer({}, programs.path());
    printRow({ours.method().blas.value(), u"%1 threads"_s.arg(threads)});

    // Short trials scatter more, and cost little.
    const QMap<int, qsizetype> pairFactorBySize{{1000, 40}, {2000, 20}, {5000, 2}, {10000, 1}};
    const QList<int> sizes = pairFactorBySize.keys();
    // The peak is that of any child so far, so ours come first, and by size.
    QMap<int, QString> memory;
    for (const int size : sizes) {
        ours.rate({{linpackId, threads, size}});
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        memory[size] = QString::asprintf("%.0f MB of %.0f", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
                                         1.1 * 8 * size * size / 1e6 + 100);
    }
    for (const int size : sizes) {
        const Step step{{linpackId, threads, size}};
        Pairs pairs;
        QList<double> rates;
        while (rates.size() < pairCount * pairFactorBySize[size]) {
            pairs.measure([&] { return rates.emplace_back(ours.rate(step)); }, [&] { return peer.rate(step); });
        }
        printRow({QString::number(size), QString::asprintf("%.0f GFLOPS", geometricMean(rates)), pairs.text(),
                  memory[size]});
    }
}

void compareWithDgemm(int pairCount)
{
    constexpr int size = 10000;
    Sampler ours;
    const int threads = readSystem().cpu.usable.value_or(1);
    const QStringList environment{"OPENBLAS_CORETYPE=" + ours.method().blasKernel.value()};
    Pairs pairs;
    QList<double> rates;
    while (rates.size() < pairCount) {
        pairs.measure(
            [&] {
                return rates.emplace_back(ours.rate({{linpackId, threads, size}}));
            },
            [&] {
                return outputOf({companionPath("benchmark-dgemm"), QString::number(size)}, environment).toDouble();
            });
    }
    printRow({ours.method().blas.value(), QString::asprintf("%.0f GFLOPS", geometricMean(rates)), pairs.text()});
}

}
