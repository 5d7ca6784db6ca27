#pragma once

#include "story/story_runner.hpp"
#include "world/systems/minds/host.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard {

/// Makes the changes that a world's story asks for.
class WorldStoryHost final : public story::StoryHost {
public:
    explicit WorldStoryHost(WorldState& state);

    [[nodiscard]] story::StoryRunner& story_runner() { return story_runner_; }

    /// Sounds the hooks that listen for an event.
    void hear(const Event& event);
    /// Tells the story who has come or gone since this was made.
    void note_comings_and_goings();

    std::size_t raise(const story::Happening& happening) override;
    void set_values(std::size_t place, std::vector<std::int64_t> values) override;
    void hand_over(story::Errand errand, ActorId giver) override;

private:
    WorldState& state_;
    std::size_t earlier_events_ = state_.events().size();
    WorldMindHost host_;
    WorldStoryQueries queries_;
    minds::TaskRunner task_runner_ = host_.task_runner();
    story::StoryRunner story_runner_;
};

}  // namespace steelyard
