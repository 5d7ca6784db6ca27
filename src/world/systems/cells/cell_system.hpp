#pragma once

#include "cells/simulation.hpp"
#include "world/systems/cells/tiles.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// The cells over a world's map. They change only in this system's turn, and are committed to the store at
/// its end. Rules and commands leave orders for that turn, so a trial that is undone never touches a cell.
class CellSystem final : public System {
public:
    static constexpr auto factory = make_cell_system;

    CellSystem(WorldState& state, const CellsDefinition& definition);

    void before_start() override;
    void start() override;
    void tick(Phase phase) override;
    void rebuild_caches() override;
    void after_rewind() override { simulation_.reload(); }
    [[nodiscard]] std::optional<std::int64_t> value_of(Term term, ActorId actor) const override;
    void add_profile(std::vector<SystemWork>& lines) const override { lines.push_back(work_); }
    void add_rosters(Rosters& rosters) const override;
    [[nodiscard]] Result<void, ReadError> before_restore(const Save& save,
                                                         std::optional<Save>& rewritten) override;
    void after_restore(const Save& save) override;
    void actor_counted(ActorId actor, PlaceId place, bool is_in) override;
    void weight_lost(ThingId thing, Weight loss) override;

    /// The amount is shared evenly among the places. What a tile has no room for waits until it has.
    void pour(std::span<const PlaceId> places, MaterialId material, Count amount);
    /// It takes from each place in turn what that has now.
    void drain(std::span<const PlaceId> places, MaterialId material, Count amount);
    void heat(std::span<const PlaceId> places, Degrees change);

    [[nodiscard]] CellView view() const { return CellView(simulation_); }

private:
    void add(FieldId field, std::uint64_t row, std::int64_t amount);
    /// Makes a tile all wall. What was in it waits to be poured back, if it is a place.
    void seal(CellRect tile, PlaceId place);
    void unseal(CellRect tile);
    void fit_to_map();
    void fit_to_doors_and_walls();
    void carry_out_orders();
    void run_sources();
    void empty_pits();
    void weigh_pans();

    const CellsDefinition& definition_;
    Store& store_;
    Tiles tiles_;
    cells::Simulation simulation_;
    std::vector<std::vector<CellRect>> source_areas_;
    std::vector<PlaceId> doorways_;
    std::vector<PlaceId> pits_;

    FieldId sealed_;
    FieldId to_pour_;
    FieldId to_drain_;
    FieldId to_heat_;
    SystemWork work_{"cells"};
};

/// For the edits `pour`, `drain` and `heat`.
[[nodiscard]] Reason objection_to_cell_edit(const WorldState& state, const Command& command);
void execute_cell_edit(WorldState& state, const Command& command);

}  // namespace steelyard
