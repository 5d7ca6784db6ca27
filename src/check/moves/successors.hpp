#pragma once

#include <functional>
#include <memory_resource>
#include <utility>
#include <vector>

#include "check/bits.hpp"
#include "steelyard/world/command.hpp"
#include "steelyard/world/event.hpp"

namespace steelyard::search {

using StateId = Id<struct StateTag>;

/// A step from one state to the next: walk to `stand`, and there, unless it is only a walk, give one command.
struct Move {
    Command::Verb verb = Command::Verb::walk;
    ThingId thing{};  ///< It stands for its class.
    ActionId action{};
    std::uint32_t count = 1;
    PlaceId target{};  ///< Where things are taken from, put or pushed to.
    PlaceId source{};  ///< Where a block is pushed from.
    /// A walk with no `target` is to here, and one with a `target` is a step from here to there.
    PlaceId stand{};
    ActorId actor = the_player;
    /// Where the actor is in the end. Only traces ask.
    PlaceId end{};
};

struct Successor {
    StateId parent;
    Status status = Status::playing;
    bool has_exits = false;

    /// `own` is this successor's number.
    [[nodiscard]] bool ends_or_turns_back(StateId own) const {
        return status != Status::playing || own < parent;
    }
};

/// Successors on their way to a consumer. They go in batches, so that it can have many lookups in flight.
class Successors {
public:
    using Consumer = std::function<void(const Successors&)>;

    static constexpr std::size_t batch_size = 256;

    Successors(std::size_t key_words, std::pmr::memory_resource* memory, Consumer consume)
        : key_words_(key_words),
          keys_(batch_size * key_words, memory),
          items_(batch_size),
          moves_(batch_size),
          consume_(std::move(consume)) {}
    Successors(std::size_t key_words, Consumer consume)
        : Successors(key_words, std::pmr::get_default_resource(), std::move(consume)) {}

    /// Returns the space for its key, which must be filled before the next call.
    [[nodiscard]] Bits add(const Successor& successor) {
        if (size_ == batch_size) flush();
        items_[size_] = successor;
        return {&keys_[size_++ * key_words_], key_words_};
    }

    /// Says how the last one added was reached. Only traces ask, and searches are faster without it.
    void describe(const Move& move) { moves_[size_ - 1] = move; }

    void clear() { size_ = 0; }

    void flush() {
        consume_(*this);
        size_ = 0;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Successor& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] const Move& move(std::size_t index) const { return moves_[index]; }
    [[nodiscard]] ConstBits key(std::size_t index) const { return {&keys_[index * key_words_], key_words_}; }

private:
    std::size_t key_words_;
    std::pmr::vector<Word> keys_;
    std::vector<Successor> items_;
    std::vector<Move> moves_;
    std::size_t size_ = 0;
    Consumer consume_;
};

}  // namespace steelyard::search
