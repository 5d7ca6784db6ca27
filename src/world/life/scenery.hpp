#pragma once

#include "story/view.hpp"
#include "world/life/outlook.hpp"

namespace steelyard {

[[nodiscard]] story::StoryQueries::CharacterList characters_of(const RoomData& room, TemplateId pattern);

/// A world, as its story sees it. The room must have `life`.
class WorldStoryQueries final : public story::StoryQueries {
public:
    explicit WorldStoryQueries(const WorldState& state) : state_(state) {}

    [[nodiscard]] const story::View& view() const { return view_; }

    [[nodiscard]] std::uint64_t seed() const override { return static_cast<std::uint64_t>(state_.seed()); }
    [[nodiscard]] bool has_ended() const override { return state_.status() != Status::playing; }
    [[nodiscard]] CharacterList characters(TemplateId pattern) const override {
        return characters_of(state_.data(), pattern);
    }
    [[nodiscard]] bool can_fetch(story::Errand errand, Count promised, ActorId asker, Tick within,
                                 Work& work) const override;
    [[nodiscard]] bool can_hand_over(story::Errand errand, ActorId giver, ActorId asker) const override;

private:
    const WorldState& state_;
    // A story plans no character's route, so this stays empty.
    RouteWorkspace space_{std::pmr::null_memory_resource()};
    WorldMindQueries queries_{state_, space_};
    story::View view_{state_.life().story,
                      state_.data().living().story,
                      state_.data().story_index,
                      view_of(state_),
                      queries_,
                      *this};
};

}  // namespace steelyard
