#pragma once

#include "world/commands/commands.hpp"
#include "world/systems/minds/mind_system.hpp"

namespace steelyard {

/// Does what characters' scripts ask by the very rules that judge a player's commands.
class WorldMindHost final : public minds::MindHost {
public:
    explicit WorldMindHost(WorldState& state)
        : state_(state),
          minds_(state.system<MindSystem>()),
          routes_(state.system<RouteSystem>()),
          space_(minds_.route_space),
          queries_(state, space_) {}

    [[nodiscard]] minds::TaskRunner task_runner() {
        return {state_.store(), minds_.fields, minds_.view.cast, *this, minds_.space};
    }

    [[nodiscard]] minds::MindQueries& queries() override { return queries_; }
    void raise(const minds::RaisedEvent& raised_event) override;
    [[nodiscard]] std::size_t events_raised() const override { return state_.events().size(); }
    void retract_events(std::size_t kept) override { state_.events().resize(kept); }
    void assign(Term term, std::int64_t value) override;
    void set_gone(ActorId actor, bool is_gone) override { minds_.set_gone(actor, is_gone); }
    void settle() override { state_.settle_and_announce(); }
    [[nodiscard]] minds::Stride walk(ActorId actor, minds::Destination destination) override;
    [[nodiscard]] bool leap(ActorId actor, minds::Destination destination) override;
    void expect(std::span<const ActorId> actors) override;
    void halt(ActorId actor) override { state_.store().set(minds_.stride, actor, 0); }
    Work plan_route(minds::Destination destination) override;
    Work pay_for_estimates() override;
    void forget_estimates() override;
    void note_move(ObjectId object) override;
    void make(std::span<const minds::WorldEffect> effects, std::span<const Count> counts,
              const minds::Scope& scope) override;
    [[nodiscard]] bool reserve(ActorId actor, std::span<const minds::Step> fetches) override;
    void release(ActorId actor, std::span<const minds::Step> fetches) override;
    [[nodiscard]] std::optional<minds::HostStepResult> perform(ActorId actor,
                                                               const minds::HostStep& host_step) override;
    void put_down(ActorId actor, std::uint32_t thing, Count amount) override;
    void put_down_outputs(ActorId actor, std::uint32_t action) override;

private:
    /// A room that is won or lost in the middle of a tick must stay so, and nothing more is done in it.
    [[nodiscard]] bool has_ended() const { return state_.status() != Status::playing; }
    [[nodiscard]] bool is_at(ActorId actor, minds::Destination destination) const;
    [[nodiscard]] Plan plan_stride(ActorId actor, minds::Destination destination);
    [[nodiscard]] bool carry_out(const Command& command, Count least);
    [[nodiscard]] std::optional<minds::HostStepResult> take_reserved(ActorId actor,
                                                                     const minds::HostStep& host_step);

    WorldState& state_;
    MindSystem& minds_;
    RouteSystem& routes_;
    RouteWorkspace& space_;
    WorldMindQueries queries_;
};

}  // namespace steelyard
