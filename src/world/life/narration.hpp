#pragma once

#include "world/life/life.hpp"
#include "world/life/scenery.hpp"

namespace steelyard {

/// Tells a world's story. The room must have `life`.
class WorldStoryHost final : public story::StoryHost {
public:
    explicit WorldStoryHost(WorldState& state) : state_(state), host_(state), queries_(state) {}

    /// One tick of the story and the characters. The story goes first, and then hears what they have done.
    void run();
    [[nodiscard]] story::StoryRunner& story_runner() { return story_runner_; }

    /// Tells the story who has come or gone since this was made.
    void note_comings_and_goings();

    std::size_t raise(const story::Happening& happening) override;
    void set_values(std::size_t place, std::vector<std::int64_t> values) override;
    void hand_over(story::Errand errand, ActorId giver) override;

private:
    void hear(const Event& event);

    WorldState& state_;
    std::size_t earlier_events_ = state_.events().size();
    WorldMindHost host_;
    WorldStoryQueries queries_;
    minds::TaskRunner task_runner_ = host_.task_runner();
    story::StoryRunner story_runner_{state_.store(), queries_.view(), task_runner_, *this,
                                     state_.life_space().story};
};

}  // namespace steelyard
