#pragma once

#include <optional>

#include "world/systems/story/host.hpp"

namespace steelyard {

/// A world's story, and its calendar. In each tick the story goes first, the characters act, and then the
/// story hears what they have done.
class StorySystem final : public System {
public:
    static constexpr auto factory = make_story_system;

    explicit StorySystem(WorldState& state);

    void start() override;
    void tick(Phase phase) override;
    void rebuild_caches() override;
    void add_profile(std::vector<SystemWork>& lines) const override;
    void add_rosters(Rosters& rosters) const override;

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
