#pragma once

#include "world/life/life.hpp"
#include "world/life/scenery.hpp"

namespace steelyard {

/// Tells a world's story. The room must have `life`.
class Narration final : public story::Stage {
public:
    explicit Narration(WorldState& state) : state_(state), habitat_(state), scenery_(state) {}

    /// One tick of the story and the characters. The story goes first, and then hears what they have done.
    void run();
    [[nodiscard]] story::Teller& teller() { return teller_; }

    /// Tells the story who has come or gone since this was made.
    void note_comings_and_goings();

    std::size_t raise(const story::Happening& happening) override;
    void set_values(std::size_t place, std::vector<std::int64_t> values) override;
    void hand_over(story::Errand errand, ActorId giver) override;

private:
    void hear(const Event& event);

    WorldState& state_;
    std::size_t earlier_events_ = state_.events().size();
    WorldHabitat habitat_;
    WorldScenery scenery_;
    minds::Conductor conductor_ = habitat_.conductor();
    story::Teller teller_{state_.store(), scenery_.view(), conductor_, *this, state_.life_space().story};
};

}  // namespace steelyard
