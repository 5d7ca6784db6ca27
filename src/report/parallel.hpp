#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace steelyard::report {

struct TaskCallbacks {
    /// Runs on any thread. Once `is_cancelled` is set, nobody will read the result, so it should return soon.
    std::function<void(std::size_t, const std::atomic<bool>& is_cancelled)> work;
    /// These two run on the caller's thread. `await` is called when a piece is next in order, and then ten
    /// times a second until it is done.
    std::function<void(std::size_t)> await;
    std::function<void(std::size_t)> deliver;
};

/// Runs each piece once, on up to `threads` threads, and delivers the results in order. If a piece throws,
/// the exception is rethrown here when that piece's turn comes.
void work_in_order(std::size_t pieces, std::size_t threads, const TaskCallbacks& callbacks);

}  // namespace steelyard::report
