#pragma once

#include "minds/task_runner.hpp"
#include "story/view.hpp"
#include "world/systems/minds/queries.hpp"

namespace steelyard {

/// A world's characters and objects.
class MindSystem final : public System {
public:
    static constexpr auto factory = make_mind_system;

    explicit MindSystem(WorldState& state);

    void before_start() override;
    void start() override;
    void tick(Phase phase) override;
    void rebuild_caches() override;
    void add_profile(std::vector<SystemWork>& lines) const override;
    void add_rosters(Rosters& rosters) const override;
    [[nodiscard]] Result<void, ReadError> before_restore(const Save& save,
                                                         std::optional<Save>& rewritten) override;
    bool make_room_for(const Snapshot& snapshot) override;
    void fit_to_rules(const Save* save) override;
    void actor_counted(ActorId actor, PlaceId place, bool is_in) override;
    [[nodiscard]] bool is_off_stage(ActorId actor) const override { return view.is_gone(actor); }

    void set_gone(ActorId actor, bool is_gone);
    /// The characters of one template in order of id, or with a null template every id but the players'.
    /// It is only for a world that has a story.
    [[nodiscard]] story::CharacterList characters(TemplateId made_from) const;
    /// Call this after a character has been added or has given up its id.
    void index_characters();
    /// What a character's traits and draws come from. It goes by name, so that a patch that adds one
    /// character changes no other.
    [[nodiscard]] std::uint64_t nature_of(std::string_view name) const;

    const minds::Fields fields;
    const Column<ActorId> stride;  ///< The place that a character is stepping to.
    const minds::View view;
    minds::Workspace space;
    RouteWorkspace route_space;

private:
    void start_what_is_new(const Save& save);

    // Caches: the characters in order of template, and where each template's end in that order.
    FieldId by_template_;
    FieldId template_ends_;
};

[[nodiscard]] inline const minds::View& view_of(const WorldState& state) {
    return state.system<MindSystem>().view;
}

}  // namespace steelyard
