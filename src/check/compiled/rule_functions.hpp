#pragma once

#include <deque>
#include <functional>
#include <map>
#include <tuple>
#include <vector>

#include "check/compiled/encoding.hpp"
#include "check/diagrams/functions.hpp"

namespace steelyard::search::symbolic {

class Probe;

/// A room's rules as functions of its variables. Expressions are compiled from their code, sums are built
/// here, and everything else is learned by running the world's own rules on a `Probe`.
///
/// Each function is for a player at some stand, and reads nothing of the player's position.
class RuleFunctions {
public:
    using Rule = std::function<std::int64_t(const Probe&)>;

    /// All three must outlive it.
    RuleFunctions(const Encoding& encoding, Functions& functions, SearchMeter& meter);

    [[nodiscard]] const Encoding& encoding() const { return encoding_; }
    [[nodiscard]] Functions& functions() const { return functions_; }

    /// What a rule gives in each state. The rule sees the player at `place`, or else anywhere in the stand.
    [[nodiscard]] Function learn(StandId stand, const Rule& rule, PlaceId place = {});
    [[nodiscard]] Function value(StandId stand, const Expression& expression);
    /// The `Status`, as a number.
    [[nodiscard]] Function status(StandId stand);
    [[nodiscard]] Function has_status(StandId stand, Status wanted) {
        return functions_.apply(Functions::Operation::equal, status(stand),
                                static_cast<std::int64_t>(wanted));
    }
    /// Joins a function for each stand into one of states that include the player's position.
    [[nodiscard]] Function by_position(const std::function<Function(StandId)>& at_stand);
    /// Adds what the scales that remember make of a change, at whose end the player is at `to`.
    void settle(StandId from, StandId to, Assignments& change);

    /// The things that might be carried at a stand, leaving out those that are kept and take up nothing.
    [[nodiscard]] const std::vector<ThingId>& burdens(StandId stand) const {
        return view_of_[stand]->burdens;
    }
    /// Stands that have the same view have the same functions.
    [[nodiscard]] std::size_t view_number(StandId stand) const { return view_of_[stand]->number; }

    [[nodiscard]] Function variable(Level level);
    [[nodiscard]] Function count(Spot spot, ThingId id);
    [[nodiscard]] Function total(ThingId id);
    [[nodiscard]] Function load(StandId stand);
    [[nodiscard]] Function hands_used(StandId stand);
    [[nodiscard]] Function pan_weight(PanId pan);
    [[nodiscard]] Function is_blocked(PlaceId place);
    /// Whether nothing lies on a place.
    [[nodiscard]] Function is_bare(PlaceId place);
    [[nodiscard]] Function value(VarId var);
    [[nodiscard]] Function is_on(StandId stand, ScaleId scale);
    /// A signal's value, or what a scale settles to.
    [[nodiscard]] Function output(StandId stand, Gate gate);

private:
    using Key = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

    /// What the rules can tell of a stand.
    struct View {
        std::size_t number;
        std::vector<ThingId> burdens;
        std::map<Key, Function> terms{};
        /// Only the gates that depend on the view.
        std::map<GateId, Function> gates{};
        std::optional<Function> load{};
        std::optional<Function> status{};
    };

    void make_views();
    void compile_gates();
    [[nodiscard]] Function compile_gate(StandId stand, GateId id);
    [[nodiscard]] Function output(StandId stand, GateId id);
    [[nodiscard]] GateId id_of(Gate gate) const;
    [[nodiscard]] bool depends_on_view(const Access& reads) const;
    [[nodiscard]] Function term(StandId stand, Term term);
    [[nodiscard]] Function compile_term(StandId stand, Term term);
    [[nodiscard]] Function lying(ThingId id);
    [[nodiscard]] Function weight_in(Spot spot, ThingId thing);
    [[nodiscard]] Function learn(Probe& probe, const Rule& rule);

    const Encoding& encoding_;
    const Stands& stands_;
    const RoomData& room_;
    Functions& functions_;
    SearchMeter& meter_;

    std::deque<View> views_;
    Table<StandId, View*> view_of_;
    Table<PanId, std::vector<PlaceId>> places_of_pan_;
    std::map<PanId, Function> pan_weights_;
    std::map<ThingId, Function> lying_;
    std::map<Key, Function> terms_;

    Table<ScaleId, GateId> gate_of_scale_;
    Table<SignalId, GateId> gate_of_signal_;
    /// It is empty for a gate that depends on the view.
    Table<GateId, std::optional<Function>> gates_;
    std::vector<GateId> gates_of_views_;
    /// By level, the scales that remember, do not depend on the view, and read that variable.
    std::vector<std::vector<GateId>> readers_;
};

}  // namespace steelyard::search::symbolic
