#include "check/review/survey.hpp"

#include <algorithm>
#include <set>

#include "check/attempt.hpp"
#include "check/review/combinations.hpp"
#include "check/review/record.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

using Wish = Record::Wish;

/// Works back from the goal and from the doors at the edge of what was reached, through whatever they wait
/// for and never get.
class Diagnosis {
public:
    Diagnosis(const Model& model, const Record& record, const World& root, bool allow_reset)
        : model_(model),
          room_(model.room),
          record_(record),
          root_(root),
          can_reset_(allow_reset && room_.can_reset) {}

    Impasse run() {
        list_what_is_missed();
        for (const Wish& door : record_.doors) {
            if (has_stood_on_any(door.stands) && !record_.has_stood_on(door.beyond)) blame(door);
        }
        for (const ActionId action : room_.actions.ids()) {
            const PlaceId go = room_.actions[action].go;
            if (go && !record_.has_stood_on(go)) blame(record_.actions[action]);
        }
        if (room_.goal.when && (impasse_.reaches_goal || !record_.goal.has_held_anywhere)) {
            blame(record_.goal);
        }
        // It grows as it is read.
        for (std::size_t next = 0; next < blamed_.size(); ++next) {  // NOLINT(modernize-loop-convert)
            for (const Term term : blamed_[next]->culprits) follow(term);
        }
        if (record_.lose.has_come_true() && impasse_.obstacles.empty()) add_obstacle(record_.lose);
        return std::move(impasse_);
    }

private:
    [[nodiscard]] bool has_stood_on_any(const std::vector<PlaceId>& places) const {
        return std::ranges::any_of(places, [&](PlaceId place) { return record_.has_stood_on(place); });
    }

    void list_what_is_missed() {
        impasse_.reaches_goal = !room_.goal.reach || has_stood_on_any(record_.goal.stands);
        if (!impasse_.reaches_goal) impasse_.barrier = barrier();
        for (const PlaceId area : room_.area_places.ids()) {
            if (room_.places[area].area == area && !has_stood_on_any(room_.area_places[area])) {
                impasse_.unreached_areas.push_back(area);
            }
        }
        std::set<ThingId> unmoved;
        for (const Pile& pile : root_.piles()) {
            const KindId kind = model_.kinds.of[pile.thing];
            if (kind && pile.spot.place && !record_.has_moved(kind)) unmoved.insert(pile.thing);
        }
        impasse_.unmoved.assign(unmoved.begin(), unmoved.end());
    }

    [[nodiscard]] PlaceId barrier() const {
        // Each place, with the first new one on the way to it.
        std::vector<std::pair<PlaceId, PlaceId>> queue;
        std::vector<bool> is_queued(room_.places.size());
        const auto add = [&](PlaceId place, PlaceId first) {
            if (!is_queued[place.index()]) queue.emplace_back(place, first);
            is_queued[place.index()] = true;
        };
        for (const PlaceId place : room_.places.ids()) {
            if (record_.has_stood_on(place)) add(place, {});
        }
        for (std::size_t head = 0; head < queue.size();) {
            const PlaceId place = queue[head].first;
            const PlaceId first = queue[head++].second;
            if (room_.within(room_.goal.reach, place)) return first;
            room_.for_each_step(
                place, [](DoorId /*door*/) { return true; },
                [&](PlaceId next) { add(next, first ? first : next); });
        }
        return {};
    }

    void add_obstacle(const Wish& wish) {
        impasse_.obstacles.push_back({wish.kind, wish.name, text_of(room_, wish.expression), wish.values,
                                      wish.has_held_at_rest,
                                      wish.has_held_anywhere && !wish.has_held_at_rest});
    }

    void blame(const Wish& wish) {
        if (wish.has_come_true() || !is_blamed_.emplace(wish.kind, wish.name).second) return;
        add_obstacle(wish);
        blamed_.push_back(&wish);
    }

    void follow(Term term) {
        const TermKind kind = kind_of(term);
        if (kind == TermKind::scale) blame(ScaleId{term.first});
        if (kind == TermKind::signal) blame(record_.signals[SignalId{term.first}]);
        const VarId var = kind == TermKind::var ? VarId{term.first} : VarId{};
        const bool is_of_thing =
            kind == TermKind::player_has || kind == TermKind::site_has || kind == TermKind::thing_count;
        const ThingId thing = is_of_thing ? ThingId{term.first} : ThingId{};
        for (const ActionId id : room_.actions.ids()) {
            const ActionDefinition& action = room_.actions[id];
            if (var && action.weigh && room_.scales[action.weigh].progress == var) blame(action.weigh);
            if (std::ranges::count(action.set, var, &ActionDefinition::Assignment::var) > 0 ||
                std::ranges::count(action.spawn, thing, &ActionDefinition::Spawn::thing) > 0 ||
                (kind == TermKind::scale && action.weigh == ScaleId{term.first})) {
                blame(record_.actions[id]);
            }
        }
    }

    void blame(ScaleId id) {
        using Blame = Impasse::Shortfall::Blame;
        const Record::Reading& best = record_.readings[id];
        const std::string& name = room_.scales[id].name;
        if (room_.scales[id].rule.latch && root_.is_on(id) &&
            is_blamed_.emplace(Impasse::Obstacle::Kind::latch, name).second) {
            impasse_.obstacles.push_back({Impasse::Obstacle::Kind::latch, name, name});
        }
        if (best.has_been_on || std::ranges::count(impasse_.shortfalls, id, &Impasse::Shortfall::scale) > 0) {
            return;
        }
        const Table<ThingId, Count> counts = obtainable();
        const std::vector<Ingredient> ingredients = ingredients_of(room_, room_.scales[id], counts);
        const Combinations some = combinations_for(best.rule, ingredients, 1);
        Impasse::Shortfall shortfall{id, best.rule, best.load, some.is_whole ? Blame::sums : Blame::unknown};
        if (some.found.empty()) {
            for (const Ingredient& one : ingredients) {
                shortfall.things.parts.push_back({false, one.thing, one.most});
            }
        } else {
            shortfall.blame = Blame::reach;
            shortfall.things = some.found.front();
        }
        for (const ThingId thing : room_.things.ids()) {
            const bool is_near = room_.home[thing] == zone_room_of(room_, room_.scales[id]);
            if (is_near && counts[thing] > 0 && room_.things[thing].weight > 0 &&
                std::ranges::count(ingredients, thing, &Ingredient::thing) == 0) {
                shortfall.refused.push_back(thing);
            }
        }
        impasse_.shortfalls.push_back(std::move(shortfall));
        const Wish& after = record_.afters[id];
        if (after.distance || !after.has_held_anywhere) blame(after);
    }

    /// How many of each thing there are, or can be again.
    [[nodiscard]] Table<ThingId, Count> obtainable() const {
        Table<ThingId, Count> counts(room_.things.size());
        for (const Pile& pile : root_.piles()) counts[pile.thing] += pile.count;
        if (can_reset_ && has_stood_on_any(room_.reset_at ? room_.sites[room_.reset_at].places
                                                          : std::vector{root_.place_of()})) {
            counts = model_.stock.unspawned;
        }
        for (const ActionDefinition& action : room_.actions) {
            for (const auto& spawn : action.spawn) counts[spawn.thing] = room_.ceiling[spawn.thing];
        }
        return counts;
    }

    const Model& model_;
    const RoomData& room_;
    const Record& record_;
    const World& root_;
    bool can_reset_;
    std::vector<const Wish*> blamed_;
    std::set<std::pair<Impasse::Obstacle::Kind, std::string>> is_blamed_;
    Impasse impasse_;
};

/// Where a goal's place is reached and its `when` holds, but never both, the states in which `when` holds
/// tell why.
class Survey {
public:
    explicit Survey(const Model& model) : model_(model), all_(model), given_when_(model) {}

    void see(const Position& position, ConstBits members = {}, ConstBits key = {}) {
        const Goal& goal = model_.room.goal;
        all_.see(position, members);
        if (!key.empty()) all_.see_key(key);
        if (goal.reach && goal.when && holds(position, goal.when->expression)) {
            given_when_.see(position, members);
        }
    }

    [[nodiscard]] Impasse impasse(const World& root, bool allow_reset) const {
        Impasse impasse = Diagnosis(model_, all_, root, allow_reset).run();
        if (!impasse.reaches_goal || !all_.goal.has_held_anywhere || !all_.goal.distance) return impasse;
        Impasse given = Diagnosis(model_, given_when_, root, allow_reset).run();
        if (std::ranges::count(given.obstacles, Impasse::Obstacle::Kind::door, &Impasse::Obstacle::kind) ==
            0) {
            return impasse;
        }
        std::erase_if(given.obstacles,
                      [](const auto& obstacle) { return obstacle.kind == Impasse::Obstacle::Kind::goal; });
        impasse.obstacles = std::move(given.obstacles);
        impasse.shortfalls = std::move(given.shortfalls);
        impasse.is_given_when = true;
        return impasse;
    }

private:
    const Model& model_;
    Record all_;
    Record given_when_;
};

}  // namespace

std::optional<Impasse> impasse_among(const Model& model, const MoveRules& rules, const World& root,
                                     const StateTable& states) {
    // Time has moments that are no states, and a search for wins leaves out pushes onto dead cells.
    if (!model.room.drifts.empty() || (rules.wins_only && model.room.is_map())) return std::nullopt;
    Survey survey(model);
    const auto expander = Expander::make(model, rules, std::pmr::get_default_resource());
    for (std::size_t index = 0; index < states.size(); ++index) {
        const ConstBits key = states.key(StateId{index});
        const Position& position = expander->enter({}, key);
        survey.see(position, expander->region().members, key);
    }
    return survey.impasse(root, rules.allow_reset);
}

Impasse impasse_from(const World& root, CheckOptions& options) {
    Impasse impasse{.is_whole = false};
    attempt(root, options, [&](const Model& model, Budget& budget) {
        Survey survey(model);
        MoveRules rules{.allow_reset = !options.no_reset};
        if (!model.room.drifts.empty()) {
            rules.watch = [&](const Moment& moment) {
                survey.see(moment.now);
                return true;
            };
        }
        BreadthFirst search(model, rules, root, budget);
        const auto diagnose = [&](bool is_whole) {
            impasse = survey.impasse(root, rules.allow_reset);
            impasse.is_whole = is_whole;
        };
        try {
            while (const Position* const position = search.visit_next()) {
                survey.see(*position, search.region().members, search.states().key(search.current()));
                search.expand();
            }
            diagnose(true);
        } catch (const LimitReached&) {
            if (search.current()) diagnose(false);
        }
    });
    return impasse;
}

}  // namespace steelyard::search
