// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <optional>
#include <vector>

namespace mitibench {

/// Hands out the work of an LU factorisation by blocks of columns. Block k must be updated by the panels 0 to k - 1 in
/// order, and is then factored as panel k. The next panel always goes first, so that it is ready before the other
/// threads run out of updates: the look-ahead. It is not thread-safe.
class LuTasks
{
public:
    /// Applies `panel` to the blocks from `first` to before `end`; or, if it is `first` itself, factors it.
    struct Task {
        int panel;
        int first;
        int end;

        [[nodiscard]] bool isFactorisation() const { return panel == first; }
    };

    LuTasks(int blocks, int threads);

    /// Absent while all that is left waits for tasks under way.
    [[nodiscard]] std::optional<Task> take();
    void finish(const Task &task);
    [[nodiscard]] bool isDone() const { return m_factored == blockCount(); }

private:
    struct Block {
        int nextPanel = 0;
        bool isTaken = false;
    };

    [[nodiscard]] int blockCount() const { return static_cast<int>(m_blocks.size()); }
    [[nodiscard]] std::optional<Task> oldestUpdate() const;

    std::vector<Block> m_blocks;
    int m_threads;
    int m_factored = 0;
};

}
