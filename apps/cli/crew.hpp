#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace steelyard::cli {

struct Errands {
    /// On any thread. Once `is_dismissed`, nobody will read its result, and it should end soon.
    std::function<void(std::size_t, const std::atomic<bool>& is_dismissed)> work;
    /// These two are called on the caller's thread: the first as a piece falls due, and ten times a second
    /// until it is done.
    std::function<void(std::size_t)> await;
    std::function<void(std::size_t)> deliver;
};

/// Does each piece once, on any of so many threads, and delivers them in order. What a piece throws is thrown
/// from here in its turn.
void work_in_order(std::size_t pieces, std::size_t threads, const Errands& errands);

}  // namespace steelyard::cli
