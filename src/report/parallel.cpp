#include "report/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <list>
#include <vector>

#include "report/thread.hpp"

namespace steelyard::report {

void work_in_order(std::size_t pieces, std::size_t threads, const TaskCallbacks& callbacks) {
    using namespace std::chrono_literals;
    std::atomic<bool> is_cancelled = false;
    std::vector<std::packaged_task<void()>> tasks;
    std::vector<std::future<void>> done;
    tasks.reserve(pieces);
    done.reserve(pieces);
    for (std::size_t index = 0; index < pieces; ++index) {
        done.push_back(tasks.emplace_back([&, index] { callbacks.work(index, is_cancelled); }).get_future());
    }

    std::atomic<std::size_t> next = 0;
    std::list<Thread> workers;
    try {
        while (workers.size() < std::min(threads, pieces)) {
            workers.emplace_back([&] {
                for (std::size_t index = next++; index < pieces && !is_cancelled; index = next++) {
                    tasks[index]();
                }
            });
        }
        for (std::size_t index = 0; index < pieces; ++index) {
            callbacks.await(index);
            while (done[index].wait_for(100ms) != std::future_status::ready) callbacks.await(index);
            done[index].get();
            callbacks.deliver(index);
        }
    } catch (...) {
        is_cancelled = true;
        throw;
    }
}

}  // namespace steelyard::report
