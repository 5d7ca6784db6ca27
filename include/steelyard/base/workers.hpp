#pragma once

#include <cstddef>
#include <functional>

namespace steelyard {

/// A game's own threads, for the loops that can share them. Steelyard starts no thread itself, and no result
/// depends on how many there are.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    virtual ~Workers() = default;

    /// Calls `job` once with each number below `count`, on any threads and in any order. It returns once all
    /// have finished, and what they wrote must then be visible to the caller.
    virtual void run(std::size_t count, const std::function<void(std::size_t)>& job) = 0;
};

}  // namespace steelyard
