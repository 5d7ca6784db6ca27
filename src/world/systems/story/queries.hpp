#pragma once

#include "story/view.hpp"
#include "world/systems/minds/mind_system.hpp"

namespace steelyard {

/// A world, as its story sees it.
class WorldStoryQueries final : public story::StoryQueries {
public:
    explicit WorldStoryQueries(const WorldState& state);

    [[nodiscard]] const story::View& view() const { return view_; }

    [[nodiscard]] std::uint64_t seed() const override { return static_cast<std::uint64_t>(state_.seed()); }
    [[nodiscard]] bool has_ended() const override { return state_.status() != Status::playing; }
    [[nodiscard]] story::CharacterList characters(TemplateId made_from) const override {
        return state_.system<MindSystem>().characters(made_from);
    }
    [[nodiscard]] bool can_fetch(story::Errand errand, Count promised, ActorId asker, Tick within,
                                 Work& work) const override;
    [[nodiscard]] bool can_hand_over(story::Errand errand, ActorId giver, ActorId asker) const override;

private:
    const WorldState& state_;
    // A story plans no character's route, so this stays empty.
    RouteWorkspace space_{std::pmr::null_memory_resource()};
    WorldMindQueries queries_{state_, space_};
    story::View view_;
};

}  // namespace steelyard
