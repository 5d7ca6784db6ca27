#include "check/moves/expander.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "check/moves/dead_cells.hpp"
#include "check/moves/quiet_moves.hpp"
#include "check/moves/stranded_blocks.hpp"
#include "world/arrival.hpp"
#include "world/design_notes.hpp"
#include "world/reset.hpp"
#include "world/time.hpp"

namespace steelyard::search {
namespace {

using Verb = Command::Verb;

/// The ground says where the player can get to and what is within reach from there. What a move does is left
/// to the world's own rules, which run on `next_`.
template <class Ground, class State>
class GroundExpander final : public Expander {
    static constexpr bool is_plain = std::is_same_v<State, PlainPackedState>;
    static constexpr bool is_map = std::is_same_v<Ground, MapGround>;

public:
    GroundExpander(const Model& model, const MoveRules& rules, std::pmr::memory_resource* memory)
        : model_(model),
          room_(model.room),
          rules_(rules),
          can_reset_(rules.allow_reset && room_.can_reset),
          dead_cells_(rules.wins_only && !can_reset_ ? DeadCells(model) : DeadCells()),
          stranded_(rules.merges_stranded ? StrandedBlocks(model) : StrandedBlocks()),
          ground_(model, memory),
          quiet_(model, rules.watches_only_scales),
          can_be_quiet_((!rules.watch || rules.watches_only_scales) && !rules.for_trace &&
                        QuietMoves::accepts(model.rules)),
          here_(model),
          next_(model),
          region_(model.places),
          next_region_(model.places),
          reach_(model.places.words),
          reset_stands_(model.places.words) {
        for (const PlaceId place : can_reset_ ? room_.places.ids() : IdRange<PlaceId>{0}) {
            assign(reset_stands_, model.places.bit[place], objection_to_reset(room_, place) == Reason::none);
        }
    }

    void add_root(const World& world, Successors& out) override {
        current_ = {};
        actor_ = the_player;
        next_.copy(world);
        if (!settle_next()) return;
        survey(next_, world.place_of(), next_region_);
        emit({}, next_region_, out);
    }

    const PackedState& enter(StateId id, ConstBits key) override {
        current_ = id;
        here_.unpack(key, piles_);
        for (const Pile& pile : piles_) weigh_in(here_, pile);
        wake_all(here_);
        settle(here_);
        actor_ = the_player;
        survey(here_, here_.place_of(the_player), region_);
        return here_;
    }

    [[nodiscard]] const Region& region() const override { return region_; }

    void add_walks(Successors& out) override {
        if (here_.status() != Status::playing) return;
        forget_glimpses();
        add_wait(out);
        if (is_stepwise()) {
            for_each_player([&] { add_steps(out); });
            return;
        }
        for_each_place(region_.exits, [&](PlaceId exit) {
            if (walk_to(exit)) finish_elsewhere({.stand = exit}, std::array{exit}, out);
        });
    }

    void add_wait(Successors& out) override {
        if (!has_clock() || !region_.is_decaying) return;
        forget_glimpses();
        next_.copy(here_);
        let_decay(next_, 1);
        finish_elsewhere({.verb = Verb::wait}, std::array{region_.anchor}, out);
    }

    void add_actions(Successors& out) override {
        if (here_.status() != Status::playing) return;
        forget_glimpses();
        if (can_be_quiet_) quiet_.study(here_);
        for_each_player([&] { add_own_actions(out); });
    }

private:
    [[nodiscard]] ActorId actor() const { return is_plain ? the_player : actor_; }
    [[nodiscard]] bool is_team() const { return !is_plain && model_.is_team(); }
    [[nodiscard]] bool has_clock() const { return !is_plain && !room_.decays.empty(); }
    [[nodiscard]] bool has_arrivals() const { return !is_plain && room_.has_arrivals(); }
    /// Whether it matters from which place a region is left, so that the world's rules judge each step.
    [[nodiscard]] bool is_stepwise() const { return has_arrivals() || is_team(); }

    /// Makes each player in turn the actor, with their region as the current one.
    void for_each_player(const auto& visit) {
        for (const ActorId player : here_.players()) {
            if (is_team() && std::exchange(actor_, player) != player) {
                survey(here_, here_.place_of(player), region_);
            }
            visit();
        }
    }

    /// False if a state on the way is to be avoided.
    bool walk_to(PlaceId place) {
        next_.copy(here_);
        if (has_clock() && region_.is_decaying && !spend_time_walking(place)) return false;
        if (next_.status() == Status::playing) move_actor(next_, actor(), place);
        return true;
    }

    void add_steps(Successors& out) {
        const auto is_open = [this](DoorId door) { return here_.is_open(door); };
        for_each_place(region_.members, [&](PlaceId from) {
            room_.for_each_step(from, is_open, [&](PlaceId to) {
                if (has(region_.members, to) || objection_to_entering(here_, from, to) != Reason::none ||
                    !walk_to(to)) {
                    return;
                }
                if (next_.status() == Status::playing) follow(Arrival::by_walking(room_, from, to));
                finish_elsewhere({.target = to}, std::array{from}, out);
            });
        });
    }

    void follow(const Arrival& arrival) {
        if constexpr (!is_plain) follow_arrival(next_, actor(), arrival);
    }

    void add_own_actions(Successors& out) {
        ground_.find_reach(here_, region_, reach_);
        if (room_.has_bonuses() || is_team()) load_limit_ = hard_limit(carry_rules_of(here_, actor()));
        for (const Pile& pile : piles_) {
            if (pile.spot.carrier) {
                if (pile.spot.carrier == actor()) add_puts(pile, out);
            } else if (room_.things[pile.thing].is_block) {
                add_pushes(pile, out);
                if constexpr (is_map && !is_plain) add_pulls(pile, out);
            } else {
                add_takes(pile, out);
            }
        }
        for (const ActionId action : own_actions_) add_action(action, out);
        if (can_reset_) add_resets(out);
    }

    void add_takes(const Pile& pile, Successors& out) {
        const PlaceId place = pile.spot.place;
        if (!has(reach_, place)) return;
        const Count most = pickup_for(here_, actor(), load_limit_, pile.thing, movable(pile)).moved;
        for (std::uint32_t count = 1; std::cmp_less_equal(count, most); ++count) {
            if (add_if_quiet(pile.thing, place, {}, count, out)) continue;
            next_.copy(here_);
            move_things(next_, pile.thing, pile.spot, Spot::with(actor()), count);
            finish_in_place({Verb::take, pile.thing, {}, count, place}, ground_.stands_for(place), out);
        }
    }

    void add_puts(const Pile& pile, Successors& out) {
        if (room_.things[pile.thing].is_kept) return;
        const Count most = movable(pile);
        const ThingClassId kind = model_.thing_classes.of[pile.thing];
        for_each_place(reach_, [&](PlaceId place) {
            if (model_.floors.place_for(kind, place) != place) return;
            if (room_.objection(place, pile.thing) != Reason::none) return;
            for (std::uint32_t count = 1; std::cmp_less_equal(count, most); ++count) {
                add_delivery({Verb::put, pile.thing, {}, count, place}, pile.spot, ground_.stands_for(place),
                             out);
            }
        });
        for (const PlaceId target : room_.throw_targets) add_throws(pile, target, out);
    }

    void add_throws(const Pile& pile, PlaceId target, Successors& out) {
        list_stands([&](PlaceId stand) {
            return objection_to_throw(here_, stand, target, pile.thing) == Reason::none;
        });
        if (stands_.empty() || room_.objection(target, pile.thing) != Reason::none) return;
        for (std::uint32_t count = 1; std::cmp_less_equal(count, movable(pile)); ++count) {
            add_delivery({Verb::put, pile.thing, {}, count, target}, pile.spot, stands_, out);
        }
    }

    void add_pushes(const Pile& pile, Successors& out)
        requires(!is_map)
    {
        const PlaceId from = pile.spot.place;
        if (!has(reach_, from)) return;
        for (const PlaceId to : ground_.stands_for(from)) {
            if (to == from || room_.objection(to, pile.thing) != Reason::none) continue;
            add_delivery({Verb::push, pile.thing, {}, 1, to, from}, pile.spot, ground_.stands_for(to), out);
        }
    }

    void add_pushes(const Pile& pile, Successors& out)
        requires is_map
    {
        const PlaceId from = pile.spot.place;
        const auto& adjacent = room_.places[from].neighbours;
        for (std::size_t side = 0; side < adjacent.size(); ++side) {
            const PlaceId to = adjacent[side];
            const PlaceId stand = adjacent[(side + 2) % adjacent.size()];
            if (!to || !has(region_.members, stand)) continue;
            if (!has(region_.free, to) && !is_pit(here_, to)) continue;
            const Direction direction = all_directions[side];
            if (room_.has_one_way_cells &&
                !(room_.lets_through(stand, direction) && room_.lets_through(from, direction))) {
                continue;
            }
            if (dead_cells_.contains(pile.thing, to) || room_.objection(to, pile.thing) != Reason::none) {
                continue;
            }
            if (!ground_.has_special_ways() && !has_arrivals() && is_quiet(pile.thing, from, to, 1) &&
                model_.place_classes.of[from] == model_.place_classes.of[stand]) {
                ground_.survey_after_push(region_, from, to, next_region_);
                const Bits key = emit_quietly(pile.thing, from, to, 1, next_region_, out);
                if (stranded_.strands(to)) stranded_.sort(key);
                continue;
            }
            begin_at(stand);
            if (is_team() && next_.occupants(to) > 0) continue;
            deliver(next_, pile.thing, pile.spot,
                    has_arrivals() ? resting_place(next_, pile.thing, to, direction) : to, 1);
            move_actor(next_, actor(), from);
            follow({stand, from});
            finish_elsewhere({Verb::push, pile.thing, {}, 1, to, from}, std::array{stand}, out);
        }
    }

    void add_pulls(const Pile& pile, Successors& out) {
        if (!room_.things[pile.thing].is_pullable) return;
        for (const Direction direction : all_directions) {
            const PlaceId stand = room_.places[pile.spot.place].toward(direction);
            if (!has(region_.members, stand)) continue;
            begin_at(stand);
            if (objection_to_pull(next_, stand, direction, pile.thing) != Reason::none) continue;
            deliver(next_, pile.thing, pile.spot, stand, 1);
            move_actor(next_, actor(), room_.places[stand].toward(direction));
            follow({stand, next_.place_of(actor())});
            finish_elsewhere({Verb::pull, pile.thing, {}, 1, stand, pile.spot.place}, std::array{stand}, out);
        }
    }

    /// Starts the next state with the actor at a certain place in the region, which no rule notices.
    void begin_at(PlaceId stand) {
        next_.copy(here_);
        next_.set_place(actor(), stand);
    }

    template <class Stands>
    void add_delivery(const Move& move, Spot from, const Stands& stands, Successors& out) {
        const PlaceId end = has_arrivals() ? resting_place(here_, move.thing, move.target) : move.target;
        if (add_if_quiet(move.thing, from.place, end, move.count, out)) return;
        next_.copy(here_);
        deliver(next_, move.thing, from, end, move.count);
        finish_in_place(move, stands, out);
    }

    /// A null place means the player's hands.
    [[nodiscard]] bool is_quiet(ThingId thing, PlaceId from, PlaceId to, Count count) const {
        return can_be_quiet_ && quiet_.allows(thing, from, to, count);
    }

    /// Adds a move if it is quiet. The move must leave the player standing, and so in the same region.
    bool add_if_quiet(ThingId thing, PlaceId from, PlaceId to, Count count, Successors& out) const {
        if (!is_quiet(thing, from, to, count)) return false;
        emit_quietly(thing, from, to, count, region_, out);
        return true;
    }

    Bits emit_quietly(ThingId thing, PlaceId from, PlaceId to, Count count, const Region& region,
                      Successors& out) const {
        const auto slot_of = [&](PlaceId place) { return place ? place.index() + 1 : model_.carried; };
        const Bits key = out.add({current_, Status::playing, region.has_exits});
        here_.write_key(key, region.anchor);
        model_.layout.things[model_.thing_classes.of[thing]].move(key, slot_of(from), slot_of(to), count);
        return key;
    }

    void add_action(ActionId id, Successors& out) {
        const ActionDefinition& action = room_.actions[id];
        list_stands([&](PlaceId place) { return room_.within(action.at, place); });
        if (stands_.empty() || objection_to_action(here_, actor(), stands_.front(), action) != Reason::none) {
            return;
        }
        next_.copy(here_);
        do_action(next_, actor(), action);
        const Move move{.verb = Verb::act, .action = id};
        if (action.goes_to()) {
            follow(Arrival::by_sending(stands_.front(), action.goes_to()));
            finish_elsewhere(move, stands_, out);
        } else {
            finish_in_place(move, stands_, out);
        }
    }

    /// A zone's places are in the order of its rooms.
    void add_resets(Successors& out) {
        for (const ActorId player : here_.players()) {
            if (player != actor() && harm_of_reset(room_, here_.place_of(player)) != Reason::none) return;
        }
        list_stands([&](PlaceId place) { return has(reset_stands_, place); });
        for (auto first = stands_.begin(); first != stands_.end();) {
            const ZoneRoom* const only = room_.zone_room_at(*first);
            const auto end = std::partition_point(
                first, stands_.end(), [&](PlaceId place) { return room_.zone_room_at(place) == only; });
            next_.copy(here_);
            reset_things(next_, only);
            finish_in_place({.verb = Verb::reset}, std::span(std::exchange(first, end), end), out);
        }
    }

    /// Ends a move that leaves the player standing. The values that it gives are the same from every stand in
    /// the region, but if it opens or closes a way, the stands may end up in different regions.
    template <class Stands>
    void finish_in_place(Move move, const Stands& stands, Successors& out) {
        if (!conclude(move)) return;
        const Region* after = has_clock() || next_.ways_changed() ? nullptr : &region_;
        for (const PlaceId stand : stands) {
            if (!has(region_.members, stand)) continue;
            if (after == nullptr || !has(after->members, stand)) {
                survey(next_, stand, next_region_);
                after = &next_region_;
            } else if (after == &next_region_ && !rules_.for_trace) {
                continue;
            }
            move.stand = move.end = stand;
            emit(move, *after, out);
            if (after == &region_ && !rules_.for_trace) return;
        }
    }

    /// Ends a move that has put the player somewhere, whichever stand it was made from.
    template <class Stands>
    void finish_elsewhere(Move move, const Stands& stands, Successors& out) {
        if (!conclude(move)) return;
        survey(next_, next_.place_of(actor()), next_region_);
        move.end = next_.place_of(actor());
        for (const PlaceId stand : stands) {
            move.stand = stand;
            emit(move, next_region_, out);
            if (!rules_.for_trace) return;
        }
    }

    /// Settles a move and lets its time pass. False if a state on the way is to be avoided.
    bool conclude(const Move& move) {
        return settle_next() && (!has_clock() || spend_time(ticks_of(room_, move.verb, move.action, time_),
                                                            rules_.watch_nevers));
    }

    /// It goes from one change to the next, since the states between differ in nothing that a rule can read.
    bool spend_time(Tick ticks, bool watch_nevers) {
        while (ticks > 0) {
            const Tick until_change = ticks_to_next_change(next_);
            if (until_change == no_limit) break;
            for (std::uint32_t never = 0; watch_nevers && never < model_.layout.glimpse_bits; ++never) {
                if (holds(next_, room_.notes->expect.never[never].expression)) {
                    next_.set_glimpsed(never, true);
                }
            }
            let_decay(next_, std::min(ticks, until_change));
            ticks -= std::min(ticks, until_change);
            if (!settle_next()) return false;
        }
        return true;
    }

    /// Passes a walk's time, and leaves its last tick to settle with the arrival. No `never` needs watching,
    /// since waiting leads through the same states.
    bool spend_time_walking(PlaceId to) {
        if (!spend_time(ticks_to_walk(here_, the_player, to, time_) - 1, false)) return false;
        if (next_.status() == Status::playing) let_decay(next_, 1);
        return true;
    }

    void forget_glimpses() {
        for (std::uint32_t never = 0; has_clock() && never < model_.layout.glimpse_bits; ++never) {
            here_.set_glimpsed(never, false);
        }
    }

    /// While nothing decays, the time that a walk takes changes nothing, and regions are as in any room.
    void survey(const State& state, PlaceId from, Region& region) {
        if (has_clock()) region.is_decaying = ticks_to_next_change(state) != no_limit;
        ground_.survey(state, from, region);
        if constexpr (!is_plain) region.has_exits = region.has_exits || region.is_decaying || is_stepwise();
    }

    /// False if the state that results is to be avoided.
    bool settle_next() {
        settle(next_);
        return !rules_.watch || rules_.watch({current_, here_, next_});
    }

    void emit(Move move, const Region& region, Successors& out) const {
        const Bits key = out.add({current_, next_.status(), region.has_exits});
        is_team() ? next_.write_team_key(key) : next_.write_key(key, region.anchor);
        if (move.verb == Verb::push && stranded_.strands(move.target)) stranded_.sort(key);
        move.actor = actor();
        if (rules_.for_trace) out.describe(move);
    }

    /// The most of a pile that one command can move, as far as a `Move` can count. The limit on states ends a
    /// search long before it has tried that many.
    [[nodiscard]] Count movable(const Pile& pile) const {
        const ThingClasses& classes = model_.thing_classes;
        if (pile.count == 1 || classes.all[classes.of[pile.thing]].moves_singly()) return 1;
        return std::min<Count>(pile.count, INT32_MAX);
    }

    template <class Test>
    void list_stands(const Test& is_allowed) {
        stands_.clear();
        for_each_place(region_.members, [&](PlaceId place) {
            if (is_allowed(place)) stands_.push_back(place);
        });
    }

    [[nodiscard]] bool has(ConstBits places, PlaceId place) const {
        return place && test(places, model_.places.bit[place]);
    }

    template <class Visitor>
    void for_each_place(ConstBits places, const Visitor& visit) const {
        for_each_bit(places, [&](std::uint32_t bit) { visit(model_.places.place[bit]); });
    }

    const Model& model_;
    const RoomData& room_;
    MoveRules rules_;
    bool can_reset_;

    Durations time_ = room_.time.value_or(Durations{});
    DeadCells dead_cells_;
    StrandedBlocks stranded_;
    Ground ground_;
    QuietMoves quiet_;
    bool can_be_quiet_;

    IdRange<ActionId> own_actions_{room_.own_actions()};

    StateId current_;
    ActorId actor_ = the_player;
    Weight load_limit_ = hard_limit(model_.carry.front());
    State here_;
    State next_;
    Region region_;
    Region next_region_;
    std::vector<Word> reach_;
    std::vector<Word> reset_stands_;
    std::vector<Pile> piles_;
    std::vector<PlaceId> stands_;
};

template <class Ground>
std::unique_ptr<Expander> make_on(const Model& model, const MoveRules& rules,
                                  std::pmr::memory_resource* memory) {
    using enum Mechanic;
    constexpr Mechanics plain{logic,       carrying, areas,     map,   spawning,  throwing,
                              pit_filling, bonuses,  bag_slots, reset, destroying};
    if (model.rules.uses_only(plain)) {
        return std::make_unique<GroundExpander<Ground, PlainPackedState>>(model, rules, memory);
    }
    return std::make_unique<GroundExpander<Ground, PackedState>>(model, rules, memory);
}

}  // namespace

std::unique_ptr<Expander> Expander::make(const Model& model, const MoveRules& rules,
                                         std::pmr::memory_resource* memory) {
    return model.room.is_map() ? make_on<MapGround>(model, rules, memory)
                               : make_on<AreaGround>(model, rules, memory);
}

}  // namespace steelyard::search
