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
#include "check/review/shortfall.hpp"
#include "check/review/ways.hpp"
#include "world/reset.hpp"

namespace steelyard::search {
namespace {

class Diagnosis {
    using Obstacle = Impasse::Obstacle;
    using Kind = Obstacle::Kind;
    using Suspicion = BlameGraph::Suspicion;
    using Wish = Record::Wish;

public:
    Diagnosis(const Model& model, const Record& all, const Record& record, const Predicament& predicament)
        : model_(model),
          room_(model.room),
          record_(record),
          predicament_(predicament),
          mishap_(predicament.mishap),
          knows_every_place_(predicament.is_whole && &record == &all),
          ways_(room_, record),
          counts_(obtainable(model, all, predicament.allow_reset)),
          impasse_{.is_whole = predicament.is_whole} {}

    Impasse run() {
        list_what_is_missed();
        if (!impasse_.reaches_goal) blame_way_to(record_.goal.stands);
        if (room_.goal.when && (impasse_.reaches_goal || !record_.goal.has_held_anywhere)) {
            blame(record_.goal);
        }
        graph_.grow();
        blame_reset();
        graph_.end_those_of_the_goal();
        for (const Wish* const shut : ways_.all_shut()) blame(*shut);
        if (impasse_.obstacles.empty()) blame_lose();
        return finish();
    }

    Impasse run_for_the_way() {
        if (!record_.has_stood_on_any(record_.goal.stands)) blame_way_to(record_.goal.stands);
        return finish();
    }

private:
    Impasse finish() {
        graph_.grow();
        impasse_.chain = graph_.chain();
        return std::move(impasse_);
    }

    void list_what_is_missed() {
        impasse_.reaches_goal = !room_.goal.reach || record_.has_stood_on_any(record_.goal.stands);
        if (!impasse_.reaches_goal) impasse_.barrier = ways_.first_step_to(record_.goal.stands);
        for (const PlaceId area : room_.area_places.ids()) {
            if (room_.places[area].area == area && !record_.has_stood_on_any(room_.area_places[area])) {
                impasse_.unreached_areas.push_back(area);
            }
        }
        std::set<ThingId> unmoved;
        for (const Pile& pile : model_.stock.now) {
            const ThingClassId kind = model_.kinds.of[pile.thing];
            if (kind && pile.spot.place && !record_.has_moved(kind)) unmoved.insert(pile.thing);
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

    /// As the file has it.
    [[nodiscard]] std::string text_for(const Wish& wish) const {
        if (wish.kind == Kind::goal && room_.goal.when) return room_.goal.when->text;
        if (wish.kind != Kind::action) return written_text(room_, wish.name, wish.expression);
        const ActionDefinition& action =
            *std::ranges::find(room_.actions, wish.name, &ActionDefinition::name);
        std::string costs;
        for (const Effect& cost : action.all(Effect::Kind::spend)) {
            costs += fmt::format("{}player.has({}) >= {}", costs.empty() ? "" : " and ",
                                 room_.things[cost.thing].name, cost.count);
        }
        return costs.empty() ? written_text(room_, action.name, action.condition)
                             : condition_with(room_, action, costs);
    }

    [[nodiscard]] Suspicion suspicion_of(const Wish& wish) const {
        const auto comes_of_it = [this](const Culprit& culprit) {
            return mishap_.bears_on(room_, culprit.term);
        };
        if (std::ranges::none_of(wish.culprits, comes_of_it)) return Suspicion::none;
        return std::ranges::all_of(wish.culprits, comes_of_it) ? Suspicion::whole : Suspicion::partial;
    }

    void blame(const Wish& wish) {
        if (wish.has_come_true()) return;
        graph_.add(fmt::format("{} {}", static_cast<int>(wish.kind), wish.name), [&] {
            impasse_.obstacles.push_back({wish.kind, wish.name, text_for(wish), wish.values,
                                          wish.has_held_at_rest,
                                          wish.has_held_anywhere && !wish.has_held_at_rest, !wish.distance});
            return BlameGraph::Reason{{false, impasse_.obstacles.size() - 1},
                                      suspicion_of(wish),
                                      [this, &wish] { look_into(wish); }};
        });
    }

    void look_into(const Wish& wish) {
        if (wish.kind == Kind::action && !wish.distance && !wish.stands.empty()) blame_way_to(wish.stands);
        for (const Culprit& culprit : wish.culprits) follow(culprit);
    }

    void blame_lose() {
        if (room_.goal.lose && record_.lose.has_come_true()) {
            add({Kind::lose, {}, room_.goal.lose->text}, Suspicion::none);
        }
    }

    /// The block that is there at the root, if any.
    [[nodiscard]] ThingId block_at(PlaceId place) const {
        if (!place || !room_.is_map()) return {};
        for (const Pile& pile : predicament_.root.piles(Spot::on(place))) {
            if (room_.things[pile.thing].is_block) return pile.thing;
        }
        return {};
    }

    void blame_lack_of_way_to(const std::vector<PlaceId>& places) {
        const auto [door, cell] = ways_.one_way_against(places);
        add({.kind = Kind::walls,
             .name = door ? room_.doors[door].name : "",
             .expression = {},
             .place = places.front(),
             .barrier = cell},
            mishap_.moves_the_player && mishap_.things.empty() ? Suspicion::whole : Suspicion::none);
    }

    void blame_way_to(const std::vector<PlaceId>& places) {
        const auto [shut, barrier] = ways_.hindrance_to(places);
        for (const Wish* const wish : shut) blame(*wish);
        if (!knows_every_place_) return;
        const auto add_way = [&, at = barrier](Kind kind, bool is_suspect) {
            add({.kind = kind, .name = {}, .expression = {}, .place = places.front(), .barrier = at},
                is_suspect ? Suspicion::whole : Suspicion::none);
        };
        const auto is_block = [this](ThingId thing) { return room_.things[thing].is_block; };
        if (!barrier) {
            if (shut.empty()) blame_lack_of_way_to(places);
        } else if (predicament_.root.is_pit(barrier)) {
            add_way(Kind::pit, room_.places[barrier].fills && std::ranges::any_of(mishap_.things, is_block));
        } else if (record_.lose.has_come_true() && !block_at(barrier)) {
            blame_lose();
        } else if (room_.is_map()) {
            add_way(Kind::block, mishap_.things.contains(block_at(barrier)));
        }
    }

    /// Where the player can stand to take or push what lies on a place.
    [[nodiscard]] std::vector<PlaceId> stands_for(PlaceId place) const {
        if (!room_.is_map()) return room_.area_places[room_.places[place].area];
        std::vector<PlaceId> stands{place};
        stands.insert(stands.end(), room_.places[place].neighbours.begin(),
                      room_.places[place].neighbours.end());
        std::erase(stands, PlaceId{});
        return stands;
    }

    /// Unless the player can get at so many of the thing without it.
    void blame_stranded(ThingId thing, Count enough) {
        PlaceId stranded;
        Count at_hand = 0;
        for (const Pile& pile : model_.stock.now) {
            if (pile.thing != thing) continue;
            const bool is_at_hand = !pile.spot.place || record_.has_stood_on_any(stands_for(pile.spot.place));
            at_hand += is_at_hand ? pile.count : 0;
            if (!is_at_hand && !stranded) stranded = pile.spot.place;
        }
        if (!stranded || at_hand >= enough || !knows_every_place_) return;
        add({.kind = Kind::stranded, .name = room_.things[thing].name, .expression = {}, .place = stranded},
            mishap_.things.contains(thing) && !mishap_.destroys ? Suspicion::stranded : Suspicion::none,
            [this, stranded] { blame_way_to(stands_for(stranded)); });
    }

    /// A reset that cannot be used is a reason only where things are at fault, since it puts back nothing
    /// else.
    void blame_reset() {
        if (!knows_every_place_ || !predicament_.allow_reset || !room_.can_reset || mishap_.things.empty()) {
            return;
        }
        const ThingId thing = *mishap_.things.begin();
        std::vector<PlaceId> places;
        for (const PlaceId place : room_.places.ids()) {
            if (room_.zone_room_at(place) != room_.home[thing] || !room_.within(room_.reset_at, place)) {
                continue;
            }
            if (record_.has_stood_on(place) && harm_of_reset(room_, place) == Reason::none) return;
            places.push_back(place);
        }
        if (places.empty()) return;
        Obstacle reset{.kind = Kind::reset,
                       .name = {},
                       .expression = {},
                       .is_out_of_reach = !record_.has_stood_on_any(places),
                       .place = places.front()};
        const PlaceId barrier = reset.is_out_of_reach ? ways_.hindrance_to(places).barrier : PlaceId{};
        const ThingId block = block_at(barrier);
        if (block) std::tie(reset.name, reset.barrier) = std::tie(room_.things[block].name, barrier);
        add(std::move(reset), mishap_.things.contains(block) ? Suspicion::reset : Suspicion::none);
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
            if (could_help(room_.actions[id], culprit)) blame(record_.actions[id]);
        }
    }

    void follow(const Culprit& culprit) {
        const TermKind kind = kind_of(culprit.term);
        const std::uint32_t id = culprit.term.first;
        if (kind == TermKind::scale) {
            culprit.is_too_low ? blame_shortfall(ScaleId{id}) : blame_latch(ScaleId{id});
        }
        if (kind == TermKind::signal && culprit.value == 0) blame(record_.signals[SignalId{id}]);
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
        if (!scale.rule.latch || !predicament_.root.is_on(id)) return;
        add({Kind::latch, scale.name, scale.name},
            mishap_.scales.contains(id) ? Suspicion::latch : Suspicion::none);
    }

    void blame_shortfall(ScaleId id) {
        if (record_.readings[id].has_been_on) return;
        graph_.add(fmt::format("scale {}", id.index()), [&] {
            const std::size_t index = impasse_.shortfalls.size();
            impasse_.shortfalls.push_back(shortfall_of(room_, id, record_.readings[id], counts_));
            const bool is_suspect = std::ranges::any_of(
                ingredients_of(room_, room_.scales[id], room_.ceiling),
                [this](const Ingredient& one) { return mishap_.things.contains(one.thing); });
            return BlameGraph::Reason{{true, index},
                                      is_suspect ? Suspicion::whole : Suspicion::none,
                                      [this, index] { look_into_shortfall(index); }};
        });
    }

    void look_into_shortfall(std::size_t index) {
        const Impasse::Shortfall shortfall = impasse_.shortfalls[index];
        const Wish& after = record_.afters[shortfall.scale];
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
    const Record& record_;
    const Predicament& predicament_;
    const Mishap& mishap_;
    /// Whether a place that the record lacks is one that the player never gets to.
    bool knows_every_place_;
    Ways ways_;
    Table<ThingId, Count> counts_;
    BlameGraph graph_;
    Impasse impasse_;
};

}  // namespace

Impasse diagnose(const Model& model, const Record& record, const Predicament& predicament) {
    return Diagnosis(model, record, record, predicament).run();
}

Impasse diagnose_way_to_goal(const Model& model, const Record& all, const Record& some,
                             const Predicament& predicament) {
    return Diagnosis(model, all, some, predicament).run_for_the_way();
}

}  // namespace steelyard::search
