#include "cli/crew.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <vector>

namespace steelyard::cli {

void work_in_order(std::size_t pieces, std::size_t threads, const Errands& errands) {
    using namespace std::chrono_literals;
    std::atomic<bool> is_dismissed = false;
    std::vector<std::packaged_task<void()>> tasks;
    std::vector<std::future<void>> done;
    tasks.reserve(pieces);
    done.reserve(pieces);
    for (std::size_t index = 0; index < pieces; ++index) {
        done.push_back(tasks.emplace_back([&, index] { errands.work(index, is_dismissed); }).get_future());
    }

    std::atomic<std::size_t> next = 0;
    // Each waits for its thread when it is destroyed.
    std::vector<std::future<void>> crew;
    try {
        while (crew.size() < std::min(threads, pieces)) {
            crew.push_back(std::async(std::launch::async, [&] {
                for (std::size_t index = next++; index < pieces && !is_dismissed; index = next++) {
                    tasks[index]();
                }
            }));
        }
        for (std::size_t index = 0; index < pieces; ++index) {
            errands.await(index);
            while (done[index].wait_for(100ms) != std::future_status::ready) errands.await(index);
            done[index].get();
            errands.deliver(index);
        }
    } catch (...) {
        is_dismissed = true;
        throw;
    }
}

}  // namespace steelyard::cli
