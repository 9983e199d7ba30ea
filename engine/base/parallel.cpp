#include "engine/base/parallel.h"

#include <QThread>

#include <atomic>
#include <thread>

namespace arifos {

void inParallel(qsizetype count, const std::function<void(qsizetype)>& work)
{
    std::atomic<qsizetype> next = 0;
    std::vector<std::jthread> threads;
    while (std::ssize(threads) < std::min<qsizetype>(count, QThread::idealThreadCount())) {
        threads.emplace_back([&] {
            for (qsizetype index = next++; index < count; index = next++)
                work(index);
        });
    }
}

} // namespace arifos
