// SPDX-License-Identifier: GPL-3.0-or-later
#include "lusolver.h"

#include "lutasks.h"
#include "openblas.h"
#include "threads.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace mitibench {
namespace {

constexpr int doublesPerLine = 8;
/// The side of the triangles on L's diagonal that are inverted. Ones this small lose no accuracy that the check sees.
constexpr int triangleSide = 16;
/// As many columns as stay in the cache from swapping their rows to solving for them.
constexpr int stripWidth = 48;

/// Of rows or columns.
struct Span {
    int begin;
    int end;

    [[nodiscard]] int length() const { return end - begin; }
    /// The first is a multiple of a triangle's side long.
    [[nodiscard]] std::pair<Span, Span> halves() const
    {
        const int middle = begin + (length() / triangleSide + 1) / 2 * triangleSide;
        return {{begin, middle}, {middle, end}};
    }
};

/// Wide blocks suit dgemm, but each thread needs several.
int blockWidth(int size, int threads)
{
    return std::clamp(size / (6 * threads) / 48 * 48, 48, 384);
}

class Factorisation
{
public:
    Factorisation(const LinearSystem &system, int threads)
        : m_system(system)
        , m_width(blockWidth(system.size, threads))
        , m_pivots(system.size)
        , m_inverses(static_cast<std::size_t>(system.size) * triangleSide)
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
            invertTriangles(panel);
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

    [[nodiscard]] double *inverseAt(int column) { return &m_inverses[static_cast<std::size_t>(column) * triangleSide]; }

    void invertTriangles(Span panel)
    {
        for (int first = panel.begin; first < panel.end; first += triangleSide) {
            const int side = std::min(triangleSide, panel.end - first);
            for (int index = 0; index < side; ++index) {
                inverseAt(first + index)[index] = 1;
            }
            const double one = 1;
            dtrsm_("L", "L", "N", "U", &side, &side, &one, m_system.at(first, first), &m_system.leadingDimension,
                   inverseAt(first), &triangleSide);
        }
    }

    void update(Span panel, Span columns)
    {
        for (int first = columns.begin; first < columns.end; first += stripWidth) {
            const Span strip{first, std::min(first + stripWidth, columns.end)};
            swapRows(panel, strip);
            solveTriangle(panel, strip);
        }
        subtractProduct({panel.end, m_system.size}, panel, columns);
    }

    /// The pivots' rows lie scattered, so those of the next column are fetched meanwhile, which dlaswp does not do.
    void swapRows(Span panel, Span columns) const
    {
        constexpr int forWriting = 1;
        constexpr int intoSecondLevel = 2;
        for (int column = columns.begin; column < columns.end; ++column) {
            double *entries = m_system.at(0, column);
            const double *next = m_system.at(0, std::min(column + 1, m_system.size));
            for (int row = panel.begin; row < panel.end; ++row) {
                const int pivot = m_pivots[row] - 1;
                __builtin_prefetch(next + pivot, forWriting, intoSecondLevel);
                if (row % doublesPerLine == 0) {
                    __builtin_prefetch(next + row, forWriting, intoSecondLevel);
                }
                std::swap(entries[row], entries[pivot]);
            }
        }
    }

    /// By halves, down to products with the inverted triangles: OpenBLAS's dtrsm is several times slower.
    void solveTriangle(Span panel, Span columns)
    {
        if (panel.length() > triangleSide) {
            const auto [upper, lower] = panel.halves();
            solveTriangle(upper, columns);
            subtractProduct(lower, upper, columns);
            return solveTriangle(lower, columns);
        }
        const int rows = panel.length();
        const int count = columns.length();
        const double one = 1;
        dtrmm_("L", "L", "N", "U", &rows, &count, &one, inverseAt(panel.begin), &triangleSide,
               m_system.at(panel.begin, columns.begin), &m_system.leadingDimension);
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
    std::vector<double> m_inverses; ///< Side by side, each under its own columns.
    LuTasks m_tasks;
    std::mutex m_mutex;
    std::condition_variable m_progress;
};

}

void solveByLu(const LinearSystem &system, int threads)
{
    Factorisation factorisation(system, threads);
    onThreads(threads, [&](int /*thread*/) { factorisation.work(); });
    const int stride = 1;
    dtrsv_("U", "N", "N", &system.size, system.entries, &system.leadingDimension, system.at(0, system.size), &stride);
}

}
