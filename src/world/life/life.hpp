#pragma once

#include "story/story_runner.hpp"
#include "world/commands/commands.hpp"
#include "world/life/outlook.hpp"

// Minds in a world. All of this is for a room that has `life`.
namespace steelyard {

/// What a world keeps for its characters beside its state.
struct LifeSpace {
    explicit LifeSpace(std::pmr::memory_resource* memory)
        : minds(memory), routes(memory), invalidation(memory), story(memory) {}

    minds::Workspace minds;
    RouteWorkspace routes;
    RouteInvalidation invalidation;
    story::Workspace story;
};

/// Does what characters' scripts ask by the very rules that judge a player's commands.
class WorldMindHost final : public minds::MindHost {
public:
    explicit WorldMindHost(WorldState& state)
        : state_(state), space_(state.life_space().routes), queries_(state, space_) {}

    [[nodiscard]] minds::TaskRunner task_runner() {
        return {state_.store(), state_.life().minds, CastData::of(state_.room().cast()), *this,
                state_.life_space().minds};
    }

    [[nodiscard]] minds::MindQueries& queries() override { return queries_; }
    void raise(const minds::Happening& happening) override;
    [[nodiscard]] std::size_t events_raised() const override { return state_.events().size(); }
    void retract_events(std::size_t kept) override { state_.events().resize(kept); }
    void assign(Term hosts, std::int64_t value) override;
    void set_gone(ActorId actor, bool is_gone) override;
    void settle() override { state_.settle_and_announce(); }
    [[nodiscard]] minds::Stride walk(ActorId actor, minds::Destination destination) override;
    [[nodiscard]] bool leap(ActorId actor, minds::Destination destination) override;
    void expect(std::span<const ActorId> actors) override;
    void halt(ActorId actor) override { state_.store().set(state_.life().stride, actor, 0); }
    Work plan_route(minds::Destination destination) override;
    Work pay_for_estimates() override;
    void forget_estimates() override { space_.unpaid.clear(); }
    void note_move(ObjectId object) override { RouteInvalidation::stamp(state_, object); }
    [[nodiscard]] std::optional<minds::HostStepResult> perform(ActorId actor,
                                                               const minds::HostStep& host_step) override;
    void put_down(ActorId actor, std::uint32_t thing, Count amount) override;

private:
    /// A room that is won or lost in the middle of a tick must stay so, and nothing more is done in it.
    [[nodiscard]] bool has_ended() const { return state_.status() != Status::playing; }
    [[nodiscard]] bool is_at(ActorId actor, minds::Destination destination) const;
    [[nodiscard]] Plan plan_stride(ActorId actor, minds::Destination destination);
    [[nodiscard]] bool carry_out(const Command& command, Count least);

    WorldState& state_;
    RouteWorkspace& space_;
    WorldMindQueries queries_;
};

/// Puts characters and objects at their start, in a room that is otherwise at its start and settled.
void start_life(WorldState& state);
/// After a restore, before the caches are built.
void fit_life_to_rules(WorldState& state);
/// The caches must have been cleared. Settle the room afterwards.
void rebuild_life_caches(WorldState& state);

}  // namespace steelyard
