// SPDX-License-Identifier: GPL-3.0-or-later
#include "lusolver.h"

#include "lutasks.h"
#include "openblas.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace mitibench {
namespace {

constexpr int doublesPerLine = 8;

/// Of rows or columns.
struct Span {
    int begin;
    int end;

    [[nodiscard]] int length() const { return end - begin; }
    /// The first is a multiple of a cache line long.
    [[nodiscard]] std::pair<Span, Span> halves() const
    {
        const int middle = begin + (length() / doublesPerLine + 1) / 2 * doublesPerLine;
        return {{begin, middle}, {middle, end}};
    }
};

/// Wide blocks suit dgemm, but each thread needs several.
int blockWidth(int size, int threads)
{
    return std::clamp(size / (8 * threads) / 48 * 48, 48, 384);
}

class Factorisation
{
public:
    Factorisation(const LinearSystem &system, int threads)
        : m_system(system)
        , m_width(blockWidth(system.size, threads))
        , m_pivots(system.size)
        , m_tasks((system.size + m_width - 1) / m_width, threads)
    {
    }

    /// Returns when all threads' work is done.
    void work()
    {
        std::unique_lock lock(m_mutex);
        while (!m_tasks.isDone()) {
            const std::optional<LuTasks::Task> task = m_tasks.take();
            if (!task) {
                m_progress.wait(lock);
                continue;
            }
            lock.unlock();
            perform(*task);
            lock.lock();
            m_tasks.finish(*task);
            m_progress.notify_all();
        }
    }

private:
    [[nodiscard]] Span columnsOf(int firstBlock, int endBlock) const
    {
        return {firstBlock * m_width, std::min(endBlock * m_width, m_system.size)};
    }

    /// b is updated like a column of A. So L is never needed again, and rows left of a panel need no swapping.
    void perform(const LuTasks::Task &task)
    {
        const Span panel = columnsOf(task.panel, task.panel + 1);
        Span columns = columnsOf(task.first, task.end);
        columns.end += columns.end == m_system.size ? 1 : 0;
        if (task.isFactorisation()) {
            factor(panel);
            columns.begin = panel.end;
        }
        update(panel, columns);
    }

    /// On one thread OpenBLAS does this recursively, and a recursion of our own was no faster.
    void factor(Span panel)
    {
        const int rows = m_system.size - panel.begin;
        const int columns = panel.length();
        int info = 0;
        dgetrf_(&rows, &columns, m_system.at(panel.begin, panel.begin), &m_system.leadingDimension,
                &m_pivots[panel.begin], &info);
        for (int row = panel.begin; row < panel.end; ++row) {
            m_pivots[row] += panel.begin;
        }
    }

    void update(Span panel, Span columns) const
    {
        if (columns.length() > 0) {
            swapRows(panel, columns);
            solveTriangle(panel, columns);
            subtractProduct({panel.end, m_system.size}, panel, columns);
        }
    }

    void swapRows(Span panel, Span columns) const
    {
        const int count = columns.length();
        const int firstRow = panel.begin + 1;
        const int stride = 1;
        dlaswp_(&count, m_system.at(0, columns.begin), &m_system.leadingDimension, &firstRow, &panel.end,
                m_pivots.data(), &stride);
    }

    /// By halves, which leaves most of the work to dgemm: OpenBLAS's dtrsm is slower.
    void solveTriangle(Span panel, Span columns) const
    {
        if (panel.length() > doublesPerLine) {
            const auto [upper, lower] = panel.halves();
            solveTriangle(upper, columns);
            subtractProduct(lower, upper, columns);
            return solveTriangle(lower, columns);
        }
        const int rows = panel.length();
        const int count = columns.length();
        const double one = 1;
        dtrsm_("L", "L", "N", "U", &rows, &count, &one, m_system.at(panel.begin, panel.begin),
               &m_system.leadingDimension, m_system.at(panel.begin, columns.begin), &m_system.leadingDimension);
    }

    /// A[rows, columns] -= A[rows, inner] A[inner, columns]
    void subtractProduct(Span rows, Span inner, Span columns) const
    {
        const int height = rows.length();
        const int width = columns.length();
        const int depth = inner.length();
        const double one = 1;
        const double minusOne = -1;
        const int *stride = &m_system.leadingDimension;
        dgemm_("N", "N", &height, &width, &depth, &minusOne, m_system.at(rows.begin, inner.begin), stride,
               m_system.at(inner.begin, columns.begin), stride, &one, m_system.at(rows.begin, columns.begin), stride);
    }

    LinearSystem m_system;
    int m_width;
    std::vector<int> m_pivots; ///< Rows of the whole matrix, counted from 1.
    LuTasks m_tasks;
    std::mutex m_mutex;
    std::condition_variable m_progress;
};

}

void solveByLu(const LinearSystem &system, int threads)
{
    Factorisation factorisation(system, threads);
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread) {
        others.emplace_back([&] { factorisation.work(); });
    }
    factorisation.work();
    const int stride = 1;
    dtrsv_("U", "N", "N", &system.size, system.entries, &system.leadingDimension, system.at(0, system.size), &stride);
}

}
