#pragma once

#include "production/factory.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// What a factory reads of its world.
class WorldFactoryQueries final : public production::FactoryQueries {
public:
    explicit WorldFactoryQueries(const WorldState& state) : state_(state) {}

    [[nodiscard]] ThingId first_thing_on(PlaceId place, std::uint32_t from_thing) const override;
    [[nodiscard]] Acceptance acceptance_of(PlaceId place, ThingId thing) const override;
    [[nodiscard]] bool holds(const Expression& condition) const override;

private:
    const WorldState& state_;
};

/// A world's machines, inserters, splitters and belts. A thing that is inside them is out of the room: it
/// weighs on nothing, and `THING.count` leaves it out.
class ProductionSystem final : public System {
public:
    static constexpr auto factory = make_production_system;

    explicit ProductionSystem(WorldState& state);

    void start() override;
    void tick(Phase phase) override;
    void rebuild_caches() override;
    [[nodiscard]] std::optional<std::int64_t> value_of(Term term, ActorId actor) const override;
    void add_profile(std::vector<SystemWork>& lines) const override { lines.push_back(work_); }
    void add_rosters(Rosters& rosters) const override;
    [[nodiscard]] Result<void, ReadError> before_restore(const Save& save,
                                                         std::optional<Save>& rewritten) override;
    void fit_to_rules(const Save* save) override;
    void place_changed(PlaceId place) override;

    [[nodiscard]] production::FactoryView view() const {
        return {state().store(), fields_, layout_, queries_};
    }

private:
    const production::Layout& layout_;
    production::FactoryFields fields_;
    WorldFactoryQueries queries_;
    SystemWork work_{"production"};
    /// The factory knows of the changes that it makes itself.
    bool is_running_ = false;
};

}  // namespace steelyard
