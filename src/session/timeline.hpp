#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "base/encoding.hpp"
#include "base/table.hpp"
#include "steelyard/session/session.hpp"

namespace steelyard {

/// A world with its recent ticks: the predicted ones, and confirmed ones whose hashes the peers have yet to
/// agree on. It knows every peer's commands, but nothing of how they arrive.
///
///     forgotten ... oldest ... confirmed ... world().tick()
class Timeline {
public:
    Timeline(const World& world, std::size_t peers, const std::optional<RecordingOptions>& recording);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Tick confirmed() const { return confirmed_; }
    [[nodiscard]] Tick ticks_rolled_back() const { return ticks_rolled_back_; }
    /// The last tick for which a peer's commands are known.
    [[nodiscard]] Tick known_through(PeerId peer) const { return known_through_[peer]; }

    /// Takes a peer's commands for the tick after `known_through`.
    void add_input(PeerId peer, const std::vector<Command>& commands);
    /// Rolls back and reruns the ticks that were mispredicted.
    void correct();
    /// Runs the next tick.
    void step();
    /// Confirms the ticks that have run with every peer's commands, and appends them. Call `correct` first.
    void confirm(std::vector<ConfirmedTick>& newly);
    /// Goes back to the last confirmed tick.
    void drop_predictions();
    /// Rolls back up to `depth` ticks, runs them again, and returns the first that then differs.
    [[nodiscard]] std::optional<Divergence> test_rollback(Tick depth);

    /// These take a tick that is not forgotten.
    [[nodiscard]] Hash hash_at(Tick tick) const { return Hash{frame(tick).result.hash}; }
    [[nodiscard]] World world_at(Tick tick) const;
    void forget_before(Tick tick);

    [[nodiscard]] Bytes replay() const;

private:
    struct Frame {
        /// The commands that are known so far and, once it has run, what came of them.
        ConfirmedTick result;
        Checkpoint after{};
    };

    [[nodiscard]] Frame& frame(Tick tick) { return frames_[static_cast<std::size_t>(tick - oldest_)]; }
    [[nodiscard]] const Frame& frame(Tick tick) const {
        return frames_[static_cast<std::size_t>(tick - oldest_)];
    }
    Frame& open_frame(Tick tick);
    void rewind_to(Tick tick);

    World world_;
    std::optional<Recorder> recorder_;
    std::deque<Frame> frames_;
    Tick oldest_;
    Tick confirmed_;
    Table<PeerId, Tick> known_through_;
    std::optional<Tick> first_wrong_;
    Tick ticks_rolled_back_ = 0;
};

}  // namespace steelyard
