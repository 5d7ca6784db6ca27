#pragma once

#include <optional>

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
    void note_presence_changes();

    std::size_t raise(const story::RaisedEvent& raised_event) override;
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

/// A world's story, and its calendar. In each tick the story goes first, the characters act, and then the
/// story hears what they have done.
class StorySystem final : public System {
public:
    static constexpr auto factory = make_story_system;

    explicit StorySystem(WorldState& state);

    void start() override { state().store().set(fields.restarted, 0, state().tick()); }
    void tick(Phase phase) override;
    void rebuild_caches() override { fields.agenda.rebuild(state().store()); }
    [[nodiscard]] bool release_actor(ActorId actor) override;
    void add_profile(std::vector<SystemWork>& lines) const override;
    void add_rosters(Rosters& rosters) const override { story::add_rosters(rosters, state().data().story); }

    // saves.cpp has these, which carry a story on from a save that a patch or a later version has overtaken.
    void add_to_save(Save& save) const override;
    [[nodiscard]] Result<void, ReadError> before_restore(const Save& save,
                                                         std::optional<Save>& rewritten) override;
    void after_restore(const Save& save) override;

    const story::Fields fields;
    story::Workspace space;

private:
    /// It lasts from a tick's `prepare` to its `react`.
    std::optional<WorldStoryHost> host_;
    /// The first event that the characters raised in this tick.
    std::size_t first_to_hear_ = 0;
    bool was_rewritten_ = false;
};

}  // namespace steelyard
