#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/snapshot.hpp"
#include "rules/expression.hpp"
#include "steelyard/base/work.hpp"
#include "steelyard/world/event.hpp"
#include "steelyard/world/ids.hpp"

namespace steelyard {

class WorldState;
struct Save;

/// One part of a world that has state or a turn of its own. Its constructor declares its fields in the
/// world's store, which copies, hashes, rewinds and saves them. Anything else that it holds must not affect a
/// result, since a copy of the world gets a new system. Each hook does nothing unless it is overridden, and
/// is called for the systems in the order of `system_list`.
class System {
public:
    /// The parts of a tick, after its commands. The tick's number goes up between the first and the second.
    enum class Phase : std::uint8_t {
        finish,   ///< The old tick ends.
        prepare,  ///< The new tick has begun, and nobody has acted in it.
        act,
        react,  ///< The events of `act` are there to be read.
    };

    explicit System(WorldState& state) : state_(state) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    virtual ~System() = default;

    /// A start or a restart is about to set the systems' fields back to 0, and the room to its start.
    virtual void before_start() {}
    /// The room is at its start, and settled.
    virtual void start() {}
    virtual void tick(Phase /*phase*/) {}
    /// Works its caches out again, after they have been cleared. The room is settled afterwards.
    virtual void rebuild_caches() {}
    /// The store has been taken back to a checkpoint.
    virtual void after_rewind() {}
    /// The value of a term that reads `StatePart::system`, if it is this system's. When such a value changes,
    /// call `WorldState::note_system_change`.
    [[nodiscard]] virtual std::optional<std::int64_t> value_of(Term /*term*/, ActorId /*actor*/) const {
        return std::nullopt;
    }
    /// A character has been removed, and its id is to be used again. Forget it, or return false to keep the
    /// id for now.
    [[nodiscard]] virtual bool release_actor(ActorId /*actor*/) { return true; }
    /// Adds its lines to `World::profile`.
    virtual void add_profile(std::vector<SystemWork>& /*lines*/) const {}

    /// Adds the names of the nouns that its fields use and the room's own fields do not.
    virtual void add_rosters(Rosters& /*rosters*/) const {}
    /// Adds whatever else it will need in order to open the save after a patch.
    virtual void add_to_save(Save& /*save*/) const {}
    /// A save is about to be restored. To have it restored otherwise, put a changed copy in `rewritten`.
    [[nodiscard]] virtual Result<void, ReadError> before_restore(const Save& /*save*/,
                                                                 std::optional<Save>& /*rewritten*/) {
        return {};
    }
    /// The same for a snapshot of this very room. It returns whether it has made room for more ids.
    virtual bool make_room_for(const Snapshot& /*snapshot*/) { return false; }
    /// Brings restored state within today's rules, before the caches are built. `save` is null for a snapshot
    /// of this very room.
    virtual void fit_to_rules(const Save* /*save*/) {}
    /// The save is restored and the caches are built.
    virtual void after_restore(const Save& /*save*/) {}

    // These are called only for a system that has asked, with `WorldState::observe`.
    /// An actor has been counted in at a place, or out.
    virtual void actor_counted(ActorId /*actor*/, PlaceId /*place*/, bool /*is_in*/) {}
    /// An actor who is off stage keeps its place and what it carries, but weighs on no scale.
    [[nodiscard]] virtual bool is_off_stage(ActorId /*actor*/) const { return false; }
    /// What lies on a place has changed, or its wall or pit has. A null place stands for all of them.
    virtual void place_changed(PlaceId /*place*/) {}
    virtual void things_moved(const ThingsMoved& /*moved*/) {}
    virtual void door_changed(DoorId /*door*/) {}
    /// Each one of a thing has become so much lighter.
    virtual void weight_lost(ThingId /*thing*/, Weight /*loss*/) {}
    virtual void room_settled() {}

protected:
    [[nodiscard]] WorldState& state() const { return state_; }

private:
    WorldState& state_;
};

}  // namespace steelyard
