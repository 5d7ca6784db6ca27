#pragma once

#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include "check/compiled/rule_functions.hpp"
#include "world/room_state.hpp"

namespace steelyard::search::symbolic {

/// A `RoomView` of many states at once. It answers a rule's reads from a list of assumptions, and notes the
/// first read that those do not settle. `RuleFunctions::learn` then tries each value of that in turn.
class Probe {
public:
    static constexpr bool may_decay = true;

    Probe(RuleFunctions& rules, StandId stand, PlaceId place)
        : rules_(rules), model_(rules.encoding().whereabouts.stands.model), stand_(stand), place_(place) {}

    [[nodiscard]] const RoomData& data() const { return model_.room; }
    [[nodiscard]] static IdRange<ActorId> players() { return IdRange<ActorId>{1}; }
    [[nodiscard]] const ActorDefinition& body_of(ActorId actor) const { return data().actors[actor]; }
    [[nodiscard]] PlaceId place_of(ActorId /*actor*/) const { return place_; }
    [[nodiscard]] const CarryRules& base_rules(ActorId /*actor*/) const { return model_.carry.front(); }
    [[nodiscard]] Weight load(ActorId /*actor*/) const { return read(rules_.load(stand_)); }
    [[nodiscard]] Count hands_used(ActorId /*actor*/) const { return read(rules_.hands_used(stand_)); }
    [[nodiscard]] Crowd crowd_on(PanId pan) const {
        return data().places[place_].pan == pan ? Crowd{body_of(the_player).weight, load(the_player)}
                                                : Crowd{};
    }

    [[nodiscard]] Count count(Spot spot, ThingId thing) const { return read(rules_.count(spot, thing)); }
    [[nodiscard]] Count total(ThingId thing) const { return read(rules_.total(thing)); }
    void for_each_carried(ActorId actor, const auto& visit) const {
        for (const ThingId thing : rules_.burdens(stand_)) {
            if (const Count carried = count(Spot::with(actor), thing); carried > 0) visit(thing, carried);
        }
    }
    [[nodiscard]] Weight pan_weight(PanId pan) const { return read(rules_.pan_weight(pan)); }
    [[nodiscard]] bool is_blocked(PlaceId place) const { return read(rules_.is_blocked(place)) != 0; }
    [[nodiscard]] bool is_bare(PlaceId place) const { return read(rules_.is_bare(place)) != 0; }
    [[nodiscard]] static bool is_walled(PlaceId /*place*/) { return false; }
    [[nodiscard]] Count occupants(PlaceId place) const { return place == place_ ? 1 : 0; }
    [[nodiscard]] bool is_filled(PlaceId pit) const {
        return read(rules_.variable(rules_.encoding().filled[pit])) != 0;
    }
    [[nodiscard]] Weight lost(DecayId id) const {
        return read(rules_.variable(rules_.encoding().losses[id]));
    }

    [[nodiscard]] std::int64_t value(VarId var) const { return read(rules_.value(var)); }
    [[nodiscard]] std::int64_t value(SignalId id) const {
        return read(rules_.output(stand_, {Gate::Kind::signal, id.index()}));
    }
    [[nodiscard]] bool is_on(ScaleId id) const { return read(rules_.is_on(stand_, id)) != 0; }
    [[nodiscard]] bool is_open(DoorId id) const { return holds(*this, data().doors[id].open); }
    /// No engine accepts a room that has such a term.
    [[nodiscard]] static std::int64_t value_in_system(Term /*term*/, ActorId /*actor*/) { std::terminate(); }

    /// This overloads the rules' own, so that an expression is one read however many terms it has.
    [[nodiscard]] friend bool holds(const Probe& probe, const Expression& expression,
                                    ActorId /*player*/ = the_player) {
        RuleFunctions& rules = probe.rules_;
        return probe.read(rules.functions().negation(rules.value(probe.stand_, expression))) == 0;
    }

    std::vector<std::pair<Function, std::int64_t>> assumptions;
    mutable std::optional<Function> unsettled;

private:
    [[nodiscard]] std::int64_t read(Function function) const {
        const Functions& functions = rules_.functions();
        for (const auto& [assumed, value] : assumptions) {
            if (assumed == function) return value;
        }
        if (!unsettled && !functions.is_constant(function)) unsettled = function;
        // The rule's result is not used, but it must be given a value that can occur.
        while (!functions.is_constant(function)) {
            function = functions.child(function, functions.level(function), 0);
        }
        return functions.number(function);
    }

    RuleFunctions& rules_;
    const Model& model_;
    StandId stand_;
    PlaceId place_;
};

static_assert(RoomView<Probe>);

}  // namespace steelyard::search::symbolic
