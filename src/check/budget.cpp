#include "check/budget.hpp"

#include <algorithm>
#include <new>

namespace steelyard::search {
namespace {

/// Leaves a state's 32-bit id a bit to spare.
constexpr std::uint64_t most_states = 2'000'000'000;
constexpr std::uint64_t moves_between_progress = 1U << 16U;

}  // namespace

Budget::Budget(const CheckOptions& options)
    : options_(options), max_states_(std::min(options.limits.states, most_states)) {}

void Budget::spend_moves(std::uint64_t count) {
    moves_ += count;
    if (moves_ > options_.limits.moves) throw LimitReached(SearchLimits::Kind::moves);
    if (moves_ < next_progress_ || !options_.on_progress) return;
    next_progress_ = moves_ + moves_between_progress;
    options_.on_progress({states_, moves_});
}

void Budget::spend_bytes(std::uint64_t count) {
    if (count > options_.limits.memory - bytes_) throw LimitReached(SearchLimits::Kind::memory);
    bytes_ += count;
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    void* const block = bytes <= options_.limits.memory - bytes_
                            ? ::operator new(bytes, std::align_val_t{alignment}, std::nothrow)
                            : nullptr;
    if (block == nullptr) throw LimitReached(SearchLimits::Kind::memory);
    bytes_ += bytes;
    return block;
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    ::operator delete(block, std::align_val_t{alignment});
}

}  // namespace steelyard::search
