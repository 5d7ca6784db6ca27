#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/wake_queue.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// Adds and removes characters in play, and hands out the ids of characters and objects. A character of the
/// room keeps its id for ever, since a restart brings it back.
class PopulationSystem final : public System {
public:
    static constexpr auto factory = make_population_system;

    explicit PopulationSystem(WorldState& state);

    void start() override { rebuild_caches(); }
    void tick(Phase phase) override;
    void rebuild_caches() override;

    /// Each is null if the world is full.
    [[nodiscard]] ActorId free_actor() const;
    [[nodiscard]] ObjectId free_object() const;
    /// Call this after an object is placed or removed.
    void note_change(ObjectId object);

    /// There must be a free id. Settle the room after either of these.
    void add(TemplateId made_from, PlaceId place, std::string_view name, std::span<const ActorId> parents);
    void dismiss(ActorId actor);
    /// For the story: each character who has been added since the last call, with its parents.
    [[nodiscard]] std::vector<Casting> take_arrivals();

private:
    [[nodiscard]] std::string next_name(TemplateId made_from) const;
    void release(ActorId actor);

    FieldId added_;  ///< For each template, how many have been made from it in play.
    FieldId
        arrivals_;  ///< For each character that the story has yet to hear of: itself, and then its parents.
    /// When the id of each who has been removed may be given up.
    WakeQueue leaving_;
    // Caches, which have 1 for each free id that the pool has room for.
    FieldId free_actors_;
    FieldId free_objects_;
};

}  // namespace steelyard
