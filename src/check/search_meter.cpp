#include "check/search_meter.hpp"

#include <algorithm>
#include <new>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace steelyard::search {
namespace {

/// Leaves a state's 32-bit id a bit to spare.
constexpr std::uint64_t most_states = 2'000'000'000;
constexpr std::uint64_t moves_between_progress = 1U << 16U;
constexpr std::size_t large_page = 1U << 21U;

/// A table is read at random, and with small pages most reads would first have to look up their page.
void ask_for_large_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (bytes >= large_page) madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

std::align_val_t alignment_for(std::size_t bytes, std::size_t least) {
    return std::align_val_t{bytes >= large_page ? large_page : least};
}

}  // namespace

SearchMeter::SearchMeter(const CheckOptions& options)
    : options_(options), max_states_(std::min(options.limits.states, most_states)) {}

CheckOptions SearchMeter::options_left() const {
    CheckOptions left = options_;
    left.limits = {max_states_ - states_, options_.limits.memory - bytes_, options_.limits.moves - moves_};
    if (!options_.on_progress) return left;
    left.on_progress = [this](const SearchProgress& other) {
        options_.on_progress({states_ + other.states, moves_ + other.moves});
    };
    return left;
}

void SearchMeter::look_up() {
    if (moves_ > options_.limits.moves) throw LimitReached(SearchLimits::Kind::moves);
    next_look_ = moves_ + 1 + std::min(moves_between_progress, options_.limits.moves - moves_);
    if (options_.on_progress) options_.on_progress({states_, moves_});
    if (options_.is_interrupted && options_.is_interrupted()) {
        throw LimitReached(SearchLimits::Kind::interrupted);
    }
    if (auto pause = std::exchange(on_pause, nullptr)) {
        pause();
        on_pause = std::move(pause);
    }
}

void SearchMeter::spend_bytes(std::uint64_t count) {
    if (count > options_.limits.memory - bytes_) throw LimitReached(SearchLimits::Kind::memory);
    bytes_ += count;
}

void* SearchMeter::do_allocate(std::size_t bytes, std::size_t alignment) {
    void* const block = bytes <= options_.limits.memory - bytes_
                            ? ::operator new(bytes, alignment_for(bytes, alignment), std::nothrow)
                            : nullptr;
    if (block == nullptr) throw LimitReached(SearchLimits::Kind::memory);
    ask_for_large_pages(block, bytes);
    bytes_ += bytes;
    return block;
}

void SearchMeter::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    ::operator delete(block, alignment_for(bytes, alignment));
}

}  // namespace steelyard::search
