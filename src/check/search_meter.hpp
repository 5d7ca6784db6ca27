#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory_resource>

#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// Unwinds a search. What it had stored stays readable, so answers found before then can still be traced.
struct LimitReached : std::exception {
    explicit LimitReached(SearchLimits::Kind which) : kind(which) {}

    SearchLimits::Kind kind;
};

/// Counts a check's states, moves and bytes, and throws `LimitReached` rather than pass a limit.
class SearchMeter final : public std::pmr::memory_resource {
public:
    /// The options must outlive the meter.
    explicit SearchMeter(const CheckOptions& options);

    void hold_state() {
        if (states_ == max_states_) throw LimitReached(SearchLimits::Kind::states);
        peak_states_ = std::max(peak_states_, ++states_);
    }

    /// Counts states that are held as bits, not one by one.
    void hold_for_a_moment(std::uint64_t count) {
        if (count > max_states_) throw LimitReached(SearchLimits::Kind::states);
        peak_states_ = std::max(peak_states_, count);
    }
    void release_states(std::uint64_t count) { states_ -= count; }
    void spend_moves(std::uint64_t count) {
        moves_ += count;
        if (moves_ >= next_look_) look_up();
    }
    /// A step is the work on one node of a decision diagram, which takes about as long as two moves.
    void spend_steps(std::uint64_t count) { spend_moves(2 * count); }
    /// Counts memory that is kept outside this resource until the search ends.
    void spend_bytes(std::uint64_t count);

    /// If this is set, it is called every so many moves, but not from within itself. It may spend moves, and
    /// may throw.
    std::function<void()> on_pause;

    [[nodiscard]] std::uint64_t peak_states() const { return peak_states_; }
    [[nodiscard]] std::size_t threads() const { return options_.threads; }
    [[nodiscard]] std::uint64_t moves() const { return moves_; }
    /// The options for another search that runs while this one waits, within what is left of each limit.
    [[nodiscard]] CheckOptions options_left() const;

private:
    /// Checks the limit on moves, reports progress and polls for an interruption.
    void look_up();
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    const CheckOptions& options_;
    std::uint64_t max_states_;
    std::uint64_t states_ = 0;
    std::uint64_t peak_states_ = 0;
    std::uint64_t bytes_ = 0;
    std::uint64_t moves_ = 0;
    std::uint64_t next_look_ = 0;
};

}  // namespace steelyard::search
