#pragma once

#include <memory_resource>
#include <vector>

#include "world/systems/jobs/fetch_planner.hpp"
#include "world/systems/routes/route_cache.hpp"

namespace steelyard {

/// What a `WorldMindQueries` keeps from one decision to the next. None of it is state.
struct RouteWorkspace {
    explicit RouteWorkspace(std::pmr::memory_resource* memory)
        : routes(memory), trips(memory), unpaid(memory), taken(memory), fetches(memory) {}

    RouteCache routes;
    TripPlanner trips;
    /// The routes that estimates have used, and that had not been paid for.
    std::pmr::vector<minds::Destination> unpaid;
    std::pmr::vector<std::pair<ThingId, Count>> taken;
    /// What each list of materials has come to in the decision in hand, since many objects share one.
    std::pmr::vector<
        std::pair<std::vector<std::pair<std::uint32_t, Count>>, Result<FetchPlan, Candidate::Standing>>>
        fetches;
};

/// A world, as its characters' decisions see it.
class WorldMindQueries final : public minds::MindQueries {
public:
    WorldMindQueries(const WorldState& state, RouteWorkspace& space) : state_(state), space_(space) {}

    [[nodiscard]] Tick now() const override { return state_.tick(); }
    [[nodiscard]] std::uint64_t seed() const override { return static_cast<std::uint64_t>(state_.seed()); }
    [[nodiscard]] Tick calendar_tick() const override;
    [[nodiscard]] minds::Location location_of(ActorId actor) const override {
        return minds::Location{state_.place_of(actor).index()};
    }
    [[nodiscard]] std::int64_t value_of(Term term, ActorId actor) const override;
    [[nodiscard]] std::string name_of(ActorId actor) const override;
    void for_each_beside(minds::Location location,
                         const std::function<void(minds::Location)>& visit) const override;
    [[nodiscard]] std::optional<Cell> extent() const override;
    [[nodiscard]] Cell cell_of(minds::Location location) const override;
    void explore(minds::Location from, const Explorer& visit) override;
    [[nodiscard]] bool is_within(ActorId actor, minds::LandmarkId landmark) const override {
        return state_.data().within(state_.data().landmarks[landmark], state_.place_of(actor));
    }
    [[nodiscard]] Count count_at(minds::Location location, std::uint32_t thing) const override {
        return state_.count(Spot::on(PlaceId{location.index()}), ThingId{thing});
    }
    [[nodiscard]] minds::Location reserved_pile(ActorId actor, std::uint32_t thing) const override;
    [[nodiscard]] Fraction least_pace(ActorId actor) const override;
    [[nodiscard]] Result<Tick, Candidate::Standing> walking_time(
        ActorId actor, std::span<const minds::HostStep> host_steps) override;

private:
    class ScriptEstimate;

    const WorldState& state_;
    RouteWorkspace& space_;
};

}  // namespace steelyard
