// SPDX-License-Identifier: GPL-3.0-or-later
#include "lutasks.h"

namespace mitibench {

LuTasks::LuTasks(int blocks, int threads)
    : m_blocks(blocks)
    , m_threads(threads)
{
}

std::optional<LuTasks::Task> LuTasks::take()
{
    if (isDone()) {
        return std::nullopt;
    }
    const Block &next = m_blocks[m_factored];
    // One thread gains nothing by looking ahead, and updates all blocks in one call.
    const bool looksAhead = !next.isTaken && (m_threads > 1 || next.nextPanel == m_factored);
    const std::optional<Task> task = looksAhead ? Task{next.nextPanel, m_factored, m_factored + 1} : oldestUpdate();
    for (int block = task ? task->first : 0; task && block < task->end; ++block) {
        m_blocks[block].isTaken = true;
    }
    return task;
}

void LuTasks::finish(const Task &task)
{
    for (int block = task.first; block < task.end; ++block) {
        m_blocks[block] = {task.panel + 1, false};
    }
    m_factored += task.isFactorisation() ? 1 : 0;
}

std::optional<LuTasks::Task> LuTasks::oldestUpdate() const
{
    std::optional<Task> task;
    // Each call packs the panel anew, so wide ones are cheaper. But every thread needs some.
    const int widest = (blockCount() - m_factored + m_threads - 1) / m_threads;
    for (int index = m_factored; index < blockCount(); ++index) {
        const Block &block = m_blocks[index];
        if (block.isTaken || block.nextPanel == m_factored) {
            continue;
        }
        if (!task || block.nextPanel < task->panel) {
            task = Task{block.nextPanel, index, index + 1};
        } else if (block.nextPanel == task->panel && index == task->end && index - task->first < widest) {
            ++task->end;
        }
    }
    return task;
}

}
