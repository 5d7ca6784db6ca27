#include "check/search/tracer.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <utility>

#include "check/certain.hpp"
#include "check/moves/stranded_blocks.hpp"
#include "check/search/route.hpp"
#include "world/commands/commands.hpp"

namespace steelyard::search {
namespace {

using Verb = Command::Verb;

class Tracer {
public:
    Tracer(const Model& model, const MoveRules& rules, World root, const Claim& claim)
        : model_(model), room_(model.room), claim_(claim), world_(std::move(root)), lister_(model, rules) {}

    Trace follow(std::span<const Waypoint> route) {
        witness(world_);
        for (std::size_t step = 1; step < route.size(); ++step) {
            const Move move = walk_to_nearest(moves_to(route[step], route[step - 1].key));
            if (move.verb != Verb::walk || move.target) give(command_for(move).by(move.actor));
            insist(world_is_at(route[step].key));
            if (step + claim_.fatal_steps == route.size()) trace_.fatal = trace_.commands.size() - 1;
        }
        insist(!claim_.at_some_moment || has_come_true_);
        return std::move(trace_);
    }

private:
    /// The moves that lead to a waypoint, by where they are made. Where a walk and an action both lead there,
    /// the search took the walk, which costs nothing.
    std::map<PlaceId, Move> moves_to(const Waypoint& waypoint, ConstBits from) {
        std::map<PlaceId, Move> moves;
        const auto note = [&](ConstBits key, const Move& move) {
            const bool is_by_another = !moves.empty() && moves.begin()->second.actor != move.actor;
            if (!is_by_another && std::ranges::equal(key, waypoint.key)) moves.emplace(move.stand, move);
        };
        lister_.for_each_move(from, note, [&] { return !moves.empty(); });
        std::erase_if(moves,
                      [&](const auto& move) { return waypoint.stand && move.first != waypoint.stand; });
        return moves;
    }

    bool world_is_at(std::vector<Word> key) {
        const Layout& layout = model_.layout;
        for (std::uint32_t never = 0; never < layout.glimpse_bits; ++never) {
            assign(key, layout.first_glimpse_bit + never, false);
        }
        return lister_.key_of(world_) == key;
    }

    /// Only its last step may leave the place class that the player is in, so the walk disturbs nothing on
    /// the way.
    Move walk_to_nearest(const std::map<PlaceId, Move>& moves) {
        insist(!moves.empty());
        const ActorId actor = moves.begin()->second.actor;
        const PlaceId start = world_.place_of(actor);
        std::map<PlaceId, PlaceId> came_from{{start, {}}};
        std::vector<PlaceId> queue{start};
        std::size_t head = 0;
        while (!moves.contains(queue[head])) {
            const PlaceId place = queue[head++];
            if (model_.place_classes.of[place] == model_.place_classes.of[start]) {
                const auto is_open = [&](DoorId door) { return world_.is_open(door); };
                room_.for_each_step(place, is_open, [&](PlaceId next) {
                    if (world_.is_free(next) && came_from.emplace(next, place).second) queue.push_back(next);
                });
            }
            insist(head < queue.size());
        }
        std::vector<PlaceId> route;
        for (PlaceId place = queue[head]; place != start; place = came_from.at(place)) route.push_back(place);
        for (; !route.empty(); route.pop_back()) {
            give(Command::walk(pointing(room_, world_.place_of(actor), route.back())).by(actor));
        }
        return moves.at(queue[head]);
    }

    /// A thing of the move's kind that really is in that spot.
    [[nodiscard]] ThingId thing_in(Spot spot, const Move& move) const {
        const std::vector<ThingId>& things =
            model_.thing_classes.all[model_.thing_classes.of[move.thing]].things;
        const auto found =
            std::ranges::find_if(things, [&](ThingId thing) { return world_.count(spot, thing) > 0; });
        insist(found != things.end());
        return *found;
    }

    [[nodiscard]] Command command_for(const Move& move) const {
        const auto toward = [&](PlaceId place) { return pointing(room_, move.stand, place); };
        switch (move.verb) {
            case Verb::take:
                return Command::take(thing_in(Spot::on(move.target), move), move.count, toward(move.target));
            case Verb::put:
                return Command::put(thing_in(Spot::with(move.actor), move), move.count, toward(move.target));
            case Verb::push:
                if (room_.is_map()) return {.verb = Verb::push, .to = toward(move.source)};
                return Command::push(thing_in(Spot::on(move.source), move), move.source, move.target);
            case Verb::pull: return Command::pull(opposite(certain(toward(move.source).direction)));
            case Verb::walk: return Command::walk(toward(move.target));
            case Verb::act: return Command::act(move.action);
            case Verb::wait: return Command::wait();
            default: return Command::reset();
        }
    }

    void witness(const World& moment) {
        insist(!claim_.throughout || claim_.throughout(moment));
        has_come_true_ = has_come_true_ || (claim_.at_some_moment && claim_.at_some_moment(moment));
    }

    void give(const Command& command) {
        if (!room_.decays.empty() && command.is_action() && world_.preview(command).ok) {
            // Time passes within the command's own tick, so a world never rests at this moment.
            World moment = world_;
            execute(WorldState::of(moment), command, plan(WorldState::of(moment), command));
            witness(moment);
        }
        const Outcome outcome = WorldState::apply(world_, command, [this] { witness(world_); });
        insist(outcome.ok && outcome.reason == Reason::none);
        append(trace_, command);
    }

    const Model& model_;
    const RoomData& room_;
    const Claim& claim_;
    World world_;
    MoveLister lister_;
    Trace trace_;
    bool has_come_true_ = false;
};

/// The key that a state among real cells has among merged ones.
std::vector<Word> merged_key(const Model& merged, ConstBits exact) {
    std::vector<Word> key(exact.begin(), exact.end());
    for (const ThingClassId kind : merged.thing_classes.all.ids()) {
        const PackedThingClass& packed = merged.layout.things[kind];
        packed.for_each_pile(exact, [&](Slot slot, Count count) {
            packed.move(key, slot, merged.slot_of(kind, merged.spot_of(slot)), count);
        });
    }
    return key;
}

/// Turns a path among merged floor cells into one among real cells, with each thing put down near where the
/// last was handled. `exact` is `merged` with its cells apart, and the rules must be `for_trace`.
std::vector<std::vector<Word>> unmerged_path(const Model& merged, const Model& exact, const MoveRules& rules,
                                             const World& root, std::span<const ConstBits> path) {
    const auto& places = exact.room.places;
    MoveLister lister(exact, rules);
    std::vector<std::vector<Word>> keys{lister.key_of(root)};
    insist(!keys.front().empty() && std::ranges::equal(merged_key(merged, keys.front()), path.front()));
    PlaceId last = root.place_of();
    for (const ConstBits wanted : path.subspan(1)) {
        std::vector<Word> next;
        PlaceId nearest;
        int least = INT_MAX;
        const auto keep_nearest = [&](ConstBits key, const Move& move) {
            PlaceId place = move.target ? move.target : move.stand;
            if (!place) place = last;
            const int distance =
                std::abs(places[place].x - places[last].x) + std::abs(places[place].y - places[last].y);
            if (distance >= least || !std::ranges::equal(merged_key(merged, key), wanted)) return;
            next.assign(key.begin(), key.end());
            nearest = place;
            least = distance;
        };
        lister.for_each_move(keys.back(), keep_nearest, [&] { return !next.empty(); });
        insist(!next.empty());
        keys.push_back(std::move(next));
        last = nearest;
    }
    return keys;
}

/// Turns a path among states whose stranded blocks may have been swapped into one where each block is itself.
std::vector<std::vector<Word>> unswapped_path(const Model& model, const MoveRules& rules,
                                              const StrandedBlocks& stranded,
                                              std::span<const ConstBits> path) {
    const auto sorted = [&](ConstBits key) {
        std::vector<Word> copy(key.begin(), key.end());
        stranded.sort(copy);
        return copy;
    };
    MoveLister lister(model, rules);
    std::vector<std::vector<Word>> keys{{path.front().begin(), path.front().end()}};
    for (const ConstBits step : path.subspan(1)) {
        const std::vector<Word> wanted = sorted(step);
        std::vector<Word> next;
        const auto keep = [&](ConstBits key, const Move& /*move*/) {
            if (next.empty() && sorted(key) == wanted) next.assign(key.begin(), key.end());
        };
        lister.for_each_move(keys.back(), keep, [&] { return !next.empty(); });
        insist(!next.empty());
        keys.push_back(std::move(next));
    }
    return keys;
}

}  // namespace

void insist(bool agreed) {
    if (!agreed) throw std::logic_error("the search and the world disagree about a trace");
}

Where pointing(const RoomData& room, PlaceId stand, PlaceId place) {
    if (place == stand) return {};
    const std::optional<Direction> direction = room.places[stand].direction_to(place);
    return direction ? Where{*direction} : Where{place};
}

void append(Trace& trace, const Command& command) {
    std::vector<Command>& commands = trace.commands;
    const bool waits_on =
        command.verb == Verb::wait && !commands.empty() && commands.back().verb == Verb::wait;
    if (waits_on && commands.back().amount < Command::longest_wait) {
        ++commands.back().amount;
    } else {
        commands.push_back(command);
    }
}

Trace trace_path(const Model& model, const MoveRules& rules, const World& root,
                 std::span<const ConstBits> path, const Claim& claim) {
    MoveRules described = rules;
    described.for_trace = true;
    described.merges_stranded = false;
    if (const StrandedBlocks stranded(model); rules.merges_stranded && stranded.can_merge()) {
        const auto keys = unswapped_path(model, described, stranded, path);
        return trace_path(model, described, root, std::vector<ConstBits>(keys.begin(), keys.end()), claim);
    }
    if (model.floors.merges_any()) {
        Model exact = model;
        exact.floors = {};
        const auto keys = unmerged_path(model, exact, described, root, path);
        return trace_path(exact, rules, root, std::vector<ConstBits>(keys.begin(), keys.end()), claim);
    }
    const std::size_t fixed = std::min(claim.fatal_steps, path.size() - 1);
    std::vector<Waypoint> route;
    if (!model.is_team()) route = shortest_route(model, described, root.place_of(), path, fixed);
    if (route.empty()) {
        for (const ConstBits key : path) route.push_back({{key.begin(), key.end()}});
    }
    return Tracer(model, described, root, claim).follow(route);
}

}  // namespace steelyard::search
