// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "threads.h"

#include <QList>
#include <QThread>

#include <atomic>
#include <optional>
#include <thread>
#include <vector>

namespace mitibench {

/// The results of `function` for each item, in order. A fleet's thousands of runs are worked through on all CPUs;
/// a few are not worth a thread. These are the standard library's, which ThreadSanitizer can follow.
template<typename Item, typename Function>
auto mapInParallel(const QList<Item> &items, const Function &function)
{
    constexpr qsizetype itemsPerThread = 16;
    constexpr qsizetype mostThreads = 8;
    using Mapped = std::invoke_result_t<Function, const Item &>;
    std::vector<std::optional<Mapped>> places(items.size());
    std::atomic<qsizetype> next = 0;
    const auto work = [&] {
        for (qsizetype i = next++; i < items.size(); i = next++) {
            places[i] = function(items[i]);
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (std::ssize(helpers) + 1
                   < std::min({items.size() / itemsPerThread, qsizetype{QThread::idealThreadCount()}, mostThreads})
               && canStartThread()) {
            helpers.emplace_back(work);
        }
        work();
    }
    QList<Mapped> results;
    for (std::optional<Mapped> &place : places) {
        results << std::move(place.value());
    }
    return results;
}

}
