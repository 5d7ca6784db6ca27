#include "check/review/diagnosis.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "check/review/blame_graph.hpp"
#include "check/review/combinations.hpp"
#include "check/review/frontier.hpp"
#include "world/reset.hpp"

namespace steelyard::search {
namespace {

class Diagnosis {
    using Obstacle = Impasse::Obstacle;
    using Kind = Obstacle::Kind;
    using Suspicion = BlameGraph::Suspicion;
    using Guard = Coverage::Guard;

public:
    Diagnosis(const Model& model, const Coverage& all, const Coverage& coverage, const FailedSearch& search)
        : model_(model),
          room_(model.room),
          coverage_(coverage),
          search_(search),
          changes_(search.changes),
          knows_every_place_(search.is_whole && &coverage == &all),
          frontier_(room_, coverage),
          counts_(all.obtainable(search.allow_reset)),
          impasse_{.is_whole = search.is_whole} {}

    Impasse run() {
        list_what_is_missed();
        if (!impasse_.reaches_goal) blame_way_to(coverage_.goal.stands);
        if (room_.goal.when && (impasse_.reaches_goal || !coverage_.goal.has_held_anywhere)) {
            blame(coverage_.goal);
        }
        graph_.grow();
        blame_reset();
        graph_.end_goal_reasons();
        for (const Guard* const shut : frontier_.all_shut()) blame(*shut);
        if (impasse_.obstacles.empty()) blame_lose();
        return finish();
    }

    Impasse run_for_the_way() {
        if (!coverage_.has_stood_on_any(coverage_.goal.stands)) blame_way_to(coverage_.goal.stands);
        return finish();
    }

    /// The coverage follows only the players who are not at the goal.
    Impasse run_for_those_left() {
        knows_every_way_ = search_.is_whole;
        return run_for_the_way();
    }

private:
    Impasse finish() {
        graph_.grow();
        impasse_.chain = graph_.chain();
        return std::move(impasse_);
    }

    void list_what_is_missed() {
        impasse_.reaches_goal = !room_.goal.reach || coverage_.has_stood_on_any(coverage_.goal.stands);
        if (!impasse_.reaches_goal) impasse_.barrier = frontier_.first_step_to(coverage_.goal.stands);
        for (const PlaceId area : room_.area_places.ids()) {
            if (room_.places[area].area == area && !coverage_.has_stood_on_any(room_.area_places[area])) {
                impasse_.unreached_areas.push_back(area);
            }
        }
        std::set<ThingId> unmoved;
        for (const Pile& pile : model_.inventory.now) {
            const ThingClassId kind = model_.thing_classes.of[pile.thing];
            if (kind && pile.spot.place && !coverage_.has_moved(kind)) unmoved.insert(pile.thing);
        }
        impasse_.unmoved.assign(unmoved.begin(), unmoved.end());
    }

    /// An obstacle is added once for its kind and its name, or if it has no name for its place.
    void add(Obstacle obstacle, Suspicion suspicion, std::function<void()> look_into = {}) {
        const PlaceId place = obstacle.barrier ? obstacle.barrier : obstacle.place;
        const std::string& name = obstacle.name.empty() && place ? room_.places[place].name : obstacle.name;
        graph_.add(fmt::format("{} {}", static_cast<int>(obstacle.kind), name), [&] {
            impasse_.obstacles.push_back(std::move(obstacle));
            return BlameGraph::Reason{
                {false, impasse_.obstacles.size() - 1}, suspicion, std::move(look_into)};
        });
    }

    /// The guard's text, as written in the file.
    [[nodiscard]] std::string text_for(const Guard& guard) const {
        if (guard.kind == Kind::goal && room_.goal.when) return room_.goal.when->text;
        if (guard.kind != Kind::action) return written_text(room_, guard.name, guard.expression);
        const ActionDefinition& action =
            *std::ranges::find(room_.actions, guard.name, &ActionDefinition::name);
        std::string costs;
        for (const Effect& cost : action.all(Effect::Kind::spend)) {
            costs += fmt::format("{}player.has({}) >= {}", costs.empty() ? "" : " and ",
                                 room_.things[cost.thing].name, cost.count);
        }
        return costs.empty() ? written_text(room_, action.name, action.condition)
                             : condition_with(room_, action, costs);
    }

    [[nodiscard]] Suspicion suspicion_of(const Guard& guard) const {
        const auto comes_of_it = [this](const Culprit& culprit) {
            return changes_.affect(room_, culprit.term);
        };
        if (std::ranges::none_of(guard.culprits, comes_of_it)) return Suspicion::none;
        return std::ranges::all_of(guard.culprits, comes_of_it) ? Suspicion::whole : Suspicion::partial;
    }

    void blame(const Guard& guard) {
        if (guard.has_come_true()) return;
        graph_.add(fmt::format("{} {}", static_cast<int>(guard.kind), guard.name), [&] {
            impasse_.obstacles.push_back(
                {guard.kind, guard.name, text_for(guard), guard.values, guard.has_held_at_rest,
                 guard.has_held_anywhere && !guard.has_held_at_rest, !guard.distance});
            return BlameGraph::Reason{{false, impasse_.obstacles.size() - 1},
                                      suspicion_of(guard),
                                      [this, &guard] { look_into(guard); }};
        });
    }

    void look_into(const Guard& guard) {
        if (guard.kind == Kind::action && !guard.distance && !guard.stands.empty()) {
            blame_way_to(guard.stands);
        }
        for (const Culprit& culprit : guard.culprits) follow(culprit);
    }

    void blame_lose() {
        if (room_.goal.lose && coverage_.lose.has_come_true()) {
            add({Kind::lose, {}, room_.goal.lose->text}, Suspicion::none);
        }
    }

    /// The block that is there at the root, if any.
    [[nodiscard]] ThingId block_at(PlaceId place) const {
        if (!place || !room_.is_map()) return {};
        for (const Pile& pile : search_.root.piles(Spot::on(place))) {
            if (room_.things[pile.thing].is_block) return pile.thing;
        }
        return {};
    }

    /// The first trigger there that sends the player away, if any.
    [[nodiscard]] ActionId sender_at(PlaceId place) const {
        const std::span<const ActionId> triggers = room_.triggers_at(place);
        const auto found = std::ranges::find_if(
            triggers, [this](ActionId id) { return static_cast<bool>(room_.actions[id].goes_to()); });
        return found != triggers.end() ? *found : ActionId{};
    }

    void blame_way_to(const std::vector<PlaceId>& places) {
        const auto [shut, barrier] = frontier_.blockers_to(places);
        for (const Guard* const guard : shut) blame(*guard);
        if (!knows_every_way_) return;
        const auto add_way = [&](Kind kind, PlaceId at, bool is_suspect, const std::string& name = {}) {
            add({.kind = kind, .name = name, .expression = {}, .place = places.front(), .barrier = at},
                is_suspect ? Suspicion::whole : Suspicion::none);
        };
        const auto is_block = [this](ThingId thing) { return room_.things[thing].is_block; };
        if (!barrier) {
            if (!shut.empty()) return;
            const auto [door, cell] = frontier_.one_way_against(places);
            add_way(Kind::walls, cell, changes_.moves_the_player && changes_.things.empty(),
                    door ? room_.doors[door].name : "");
        } else if (search_.root.is_pit(barrier)) {
            add_way(Kind::pit, barrier,
                    room_.places[barrier].fills && std::ranges::any_of(changes_.things, is_block));
        } else if (const ActionId sender = sender_at(barrier);
                   sender || (room_.places[barrier].has_moving_floor() && !block_at(barrier))) {
            add_way(Kind::moved_on, barrier, changes_.moves_the_player && changes_.things.empty(),
                    sender ? room_.actions[sender].name : "");
        } else if (coverage_.lose.has_come_true() && !block_at(barrier)) {
            blame_lose();
        } else if (room_.is_map()) {
            add_way(Kind::block, barrier, changes_.things.contains(block_at(barrier)));
        }
    }

    /// Where the player can stand to take or push what lies on a place.
    [[nodiscard]] std::vector<PlaceId> stands_for(PlaceId place) const {
        if (!room_.is_map()) return room_.area_places[room_.places[place].area];
        const auto& [north, east, south, west] = room_.places[place].neighbours;
        std::vector<PlaceId> stands{place, north, east, south, west};
        std::erase(stands, PlaceId{});
        return stands;
    }

    /// Blames a thing that is out of reach, unless the player can get `enough` others of it.
    void blame_stranded(ThingId thing, Count enough) {
        PlaceId stranded;
        Count at_hand = 0;
        for (const Pile& pile : model_.inventory.now) {
            if (pile.thing != thing) continue;
            const bool is_at_hand =
                !pile.spot.place || coverage_.has_stood_on_any(stands_for(pile.spot.place));
            at_hand += is_at_hand ? pile.count : 0;
            if (!is_at_hand && !stranded) stranded = pile.spot.place;
        }
        if (!stranded || at_hand >= enough || !knows_every_place_) return;
        add({.kind = Kind::stranded, .name = room_.things[thing].name, .expression = {}, .place = stranded},
            changes_.things.contains(thing) && !changes_.destroys ? Suspicion::stranded : Suspicion::none,
            [this, stranded] { blame_way_to(stands_for(stranded)); });
    }

    /// A reset that cannot be used is a reason only where things are at fault, since it puts back nothing
    /// else.
    void blame_reset() {
        if (!knows_every_place_ || !search_.allow_reset || !room_.can_reset || changes_.things.empty()) {
            return;
        }
        const ThingId thing = *changes_.things.begin();
        std::vector<PlaceId> places;
        for (const PlaceId place : room_.places.ids()) {
            if (room_.zone_room_at(place) != room_.home[thing] || !room_.within(room_.reset_at, place)) {
                continue;
            }
            if (coverage_.has_stood_on(place) && harm_of_reset(room_, place) == Reason::none) return;
            places.push_back(place);
        }
        if (places.empty()) return;
        Obstacle reset{.kind = Kind::reset,
                       .name = {},
                       .expression = {},
                       .is_out_of_reach = !coverage_.has_stood_on_any(places),
                       .place = places.front()};
        const PlaceId barrier = reset.is_out_of_reach ? frontier_.blockers_to(places).barrier : PlaceId{};
        const ThingId block = block_at(barrier);
        if (block) std::tie(reset.name, reset.barrier) = std::tie(room_.things[block].name, barrier);
        add(std::move(reset), changes_.things.contains(block) ? Suspicion::reset : Suspicion::none);
    }

    /// Whether the action could move the term's value the way that it has to go.
    [[nodiscard]] bool could_help(const ActionDefinition& action, const Culprit& culprit) const {
        const TermKind kind = kind_of(culprit.term);
        const std::uint32_t id = culprit.term.first;
        if (kind == TermKind::scale) return culprit.is_too_low && action.weighs() == ScaleId{id};
        if (kind == TermKind::var) {
            return (action.weighs() && room_.scales[action.weighs()].progress == VarId{id}) ||
                   std::ranges::any_of(action.assignments(), [&](const Effect& effect) {
                       const Expression::Instruction& last = effect.value.code().back();
                       const std::int64_t outcome = effect.outcome(culprit.value, last.constant);
                       const bool moves_it =
                           culprit.is_too_low ? outcome > culprit.value : outcome < culprit.value;
                       return effect.target.first == id &&
                              (last.operation != Expression::Operation::constant || moves_it);
                   });
        }
        const std::vector<ThingId> counted = reads_of(room_, culprit.term).things;
        return !counted.empty() &&
               action.has(culprit.is_too_low ? Effect::Kind::spawn : Effect::Kind::spend, counted.front());
    }

    void blame_actions_for(const Culprit& culprit) {
        for (const ActionId id : room_.actions.ids()) {
            if (could_help(room_.actions[id], culprit)) blame(coverage_.actions[id]);
        }
    }

    void follow(const Culprit& culprit) {
        const TermKind kind = kind_of(culprit.term);
        const std::uint32_t id = culprit.term.first;
        if (kind == TermKind::scale) {
            culprit.is_too_low ? blame_shortfall(ScaleId{id}) : blame_latch(ScaleId{id});
        }
        if (kind == TermKind::signal && culprit.value == 0) blame(coverage_.signals[SignalId{id}]);
        if (kind == TermKind::var && culprit.is_too_low) {
            for (const ScaleId scale : room_.scales.ids()) {
                if (room_.scales[scale].progress == VarId{id}) blame_shortfall(scale);
            }
        }
        if (kind == TermKind::player_has || kind == TermKind::site_has) {
            if (culprit.is_too_low) blame_stranded(ThingId{id}, culprit.value + 1);
        }
        blame_actions_for(culprit);
    }

    void blame_latch(ScaleId id) {
        const Scale& scale = room_.scales[id];
        if (!scale.rule.latch || !search_.root.is_on(id)) return;
        add({Kind::latch, scale.name, scale.name},
            changes_.scales.contains(id) ? Suspicion::latch : Suspicion::none);
    }

    void blame_shortfall(ScaleId id) {
        if (coverage_.readings[id].has_been_on) return;
        graph_.add(fmt::format("scale {}", id.index()), [&] {
            const std::size_t index = impasse_.shortfalls.size();
            impasse_.shortfalls.push_back(coverage_.shortfall_of(id, counts_));
            const bool is_suspect = std::ranges::any_of(
                ingredients_of(room_, room_.scales[id], room_.ceiling),
                [this](const Ingredient& one) { return changes_.things.contains(one.thing); });
            return BlameGraph::Reason{{true, index},
                                      is_suspect ? Suspicion::whole : Suspicion::none,
                                      [this, index] { look_into_shortfall(index); }};
        });
    }

    void look_into_shortfall(std::size_t index) {
        const Impasse::Shortfall shortfall = impasse_.shortfalls[index];
        const Guard& after = coverage_.afters[shortfall.scale];
        if (after.distance || !after.has_held_anywhere) blame(after);
        if (shortfall.blame == Impasse::Shortfall::Blame::sums) {
            for (const Ingredient& one :
                 ingredients_of(room_, room_.scales[shortfall.scale], room_.ceiling)) {
                if (one.thing) {
                    blame_actions_for({make_term(TermKind::thing_count, one.thing.index()), 0, true});
                }
            }
        } else if (shortfall.blame == Impasse::Shortfall::Blame::reach &&
                   !shortfall.rule.output(shortfall.closest, false)) {
            for (const Combination::Part& part : shortfall.things.parts) {
                if (part.thing) blame_stranded(part.thing, part.count);
            }
        }
    }

    const Model& model_;
    const RoomData& room_;
    const Coverage& coverage_;
    const FailedSearch& search_;
    const FatalChanges& changes_;
    /// Whether a place that the coverage lacks is one that the player never gets to.
    bool knows_every_place_;
    /// The same, for the players whom the coverage follows.
    bool knows_every_way_ = knows_every_place_;
    Frontier frontier_;
    Table<ThingId, Count> counts_;
    BlameGraph graph_;
    Impasse impasse_;
};

}  // namespace

Impasse diagnose(const Model& model, const Coverage& all, const Coverage& given_when,
                 const FailedSearch& search) {
    Impasse impasse = Diagnosis(model, all, all, search).run();
    if (!impasse.reaches_goal || !all.goal.has_held_anywhere || !all.goal.distance) return impasse;
    // The goal's place is reached and its `when` holds, but never both at once.
    Impasse given = Diagnosis(model, all, given_when, search).run_for_the_way();
    if (given.chain.empty()) return impasse;
    impasse.obstacles = std::move(given.obstacles);
    impasse.shortfalls = std::move(given.shortfalls);
    impasse.chain = std::move(given.chain);
    impasse.is_given_when = true;
    return impasse;
}

Impasse diagnose_those_left(const Model& model, const Coverage& all, const Coverage& left,
                            const FailedSearch& search) {
    Impasse impasse = Diagnosis(model, all, all, search).run();
    if (!impasse.reaches_goal) return impasse;
    Impasse theirs = Diagnosis(model, all, left, search).run_for_those_left();
    impasse.obstacles = std::move(theirs.obstacles);
    impasse.shortfalls = std::move(theirs.shortfalls);
    impasse.chain = std::move(theirs.chain);
    return impasse;
}

}  // namespace steelyard::search
