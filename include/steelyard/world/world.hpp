#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

#include "steelyard/world/command.hpp"
#include "steelyard/world/event.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// What a scale shows.
struct Readout {
    /// What one thing, or one actor that the scale counts, adds to the reading.
    struct Share {
        ThingId thing{};
        ActorId actor{};
        Weight weight = 0;  ///< Negative on a balance's right side. Never 0.
    };

    ScaleLoad load;
    bool on = false;
    std::string text;           ///< As in "6 / 8".
    std::vector<Share> shares;  ///< Things first, then actors. They add up to `load.reading()`.
};

/// A moment that `World::rewind` can return to.
enum class Checkpoint : std::size_t {};

class WorldState;

/// A room in play. Commands go in, events come out, and the same commands give the same world everywhere.
///
///     World world(room);
///     Outcome outcome = world.apply(Command::take(room.find_thing("gem"), 10));
///     for (const Event& event : world.events()) show(event);
///
/// Separate worlds are safe on separate threads, and so are const calls on one. A command may hold any ids;
/// those passed to the views must be the room's own.
class World {
public:
    /// The room at its start, settled. The state lives in `memory`, which must outlive the world and its
    /// copies.
    explicit World(const Room& room, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    /// A copy has the same state, but no checkpoints and no events.
    World(const World& other);
    World& operator=(const World& other);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// What `apply` would return.
    [[nodiscard]] Outcome preview(const Command& command) const;
    /// Carries the command out, settles the room and advances the tick; or refuses it and changes nothing.
    Outcome apply(const Command& command);
    /// What the last `apply` did, in order. Valid until the next `apply` or `rewind`.
    [[nodiscard]] std::span<const Event> events() const;
    /// A menu of what the actor might do from where it stands, with counts of 1. It has every command that
    /// would be accepted, and those that only a closed door, a load or the like prevents: `preview` tells
    /// them apart.
    [[nodiscard]] std::vector<Command> options(ActorId actor = the_player) const;

    /// From the first checkpoint on, the world keeps a journal that grows with what changes.
    [[nodiscard]] Checkpoint checkpoint();
    /// Returns to a checkpoint of this world, raising no events. Those taken after it are no longer valid.
    void rewind(Checkpoint checkpoint);
    /// Gives up all checkpoints, and stops the journal.
    void forget_checkpoints();

    [[nodiscard]] const Room& room() const;
    [[nodiscard]] Tick tick() const;
    [[nodiscard]] Status status() const;
    /// Of the whole state, the tick included. It is kept up to date, so reading it costs nothing.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] PlaceId place_of(ActorId actor = the_player) const;
    [[nodiscard]] CarryRules carry_rules(ActorId actor = the_player) const;
    [[nodiscard]] Weight load(ActorId actor = the_player) const;
    [[nodiscard]] Burden burden(ActorId actor = the_player) const;
    [[nodiscard]] Fraction speed(ActorId actor = the_player) const;

    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    /// What is in one spot, or in all of them, in order of spot and thing.
    [[nodiscard]] std::vector<Pile> piles(Spot spot) const;
    [[nodiscard]] std::vector<Pile> piles() const;

    [[nodiscard]] bool is_on(ScaleId scale) const;
    [[nodiscard]] Readout readout(ScaleId scale) const;
    /// Whether the door's `open` holds.
    [[nodiscard]] bool is_open(DoorId door) const;
    /// Whether it could be walked into: no pit, no closed doorway, and on a map no block.
    [[nodiscard]] bool is_free(PlaceId place) const;
    [[nodiscard]] std::int64_t value(VarId var) const;
    [[nodiscard]] std::int64_t value(SignalId signal) const;

private:
    friend class WorldState;

    std::unique_ptr<WorldState> state_;
};

}  // namespace steelyard
