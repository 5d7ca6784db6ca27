#pragma once

#include "content/soak_plan.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::soak {

/// A world to be soaked, with its plan's defaults filled in. Const calls are safe on any thread.
class Subject {
public:
    /// The room must have `life`, and have been read from its source.
    explicit Subject(const Room& written);

    /// The room to play, which is the miniature if there is one.
    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] const RoomData& data() const { return RoomData::of(room_); }
    [[nodiscard]] const CastData& cast() const { return CastData::of(room_.cast()); }
    [[nodiscard]] const story::StoryDefinition& story() const { return data().story; }
    [[nodiscard]] const SoakPlan& plan() const { return *data().notes->soak; }

    [[nodiscard]] Tick ticks() const;
    /// How long a need may stay at its worst.
    [[nodiscard]] Tick starving() const;
    [[nodiscard]] std::size_t characters() const { return data().characters.size(); }
    /// With no player of its own, a story's prompts go to the first character.
    [[nodiscard]] bool has_player() const { return data().players() > 0 || data().has_story(); }
    /// The characters that a run follows: all of them, or for a crowd a sample that depends on the seed.
    [[nodiscard]] std::vector<ActorId> watched(Seed seed) const;
    /// The offers that advertise relief of a need.
    [[nodiscard]] std::vector<OfferId> offers_for(NeedId need) const;
    /// Whether a hook draws one of its events for the player to see, as a deck does.
    [[nodiscard]] bool is_pool(HookId hook) const;

private:
    Room room_;
};

}  // namespace steelyard::soak
