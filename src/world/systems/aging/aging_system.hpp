#pragma once

#include <vector>

#include "base/wake_queue.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// Keeps the age of each stack of a thing that spoils, and spoils it when its time comes. Of the things in a
/// spot, the oldest leave first. A stack costs nothing between its moves.
class AgingSystem final : public System {
public:
    static constexpr auto factory = make_aging_system;

    /// Things of one kind, made on one tick.
    struct AgedStack {
        Tick made = 0;
        ThingId thing;
        Count count = 0;

        friend auto operator<=>(const AgedStack&, const AgedStack&) = default;
    };

    explicit AgingSystem(WorldState& state);

    void tick(Phase phase) override;
    void rebuild_caches() override;
    [[nodiscard]] std::optional<std::int64_t> value_of(Term term, ActorId actor) const override;
    void fit_to_rules(const Save* save) override;
    void place_changed(PlaceId place) override;
    void things_moved(const ThingsMoved& moved) override;

    /// The oldest come first.
    [[nodiscard]] std::vector<AgedStack> stacks_in(Spot spot) const;

private:
    /// The stacks of every place, or of every actor.
    struct Shelf {
        // For each holder and position.
        FieldId made;
        FieldId things;
        FieldId counts;
        WakeQueue due;
    };

    [[nodiscard]] const Shelf& shelf_of(Spot spot) const { return spot.carrier ? carried_ : lying_; }
    /// Sorts them, joins those that are alike, and leaves out the empty.
    void set_stacks(Spot spot, std::vector<AgedStack> stacks);
    void schedule(Spot spot, const AgedStack& stack);
    void spoil(Spot spot);

    Shelf lying_;
    Shelf carried_;
};

}  // namespace steelyard
