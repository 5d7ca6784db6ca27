#include "check/search/tracer.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "check/search/route.hpp"
#include "check/search/unmerge.hpp"
#include "world/commands/commands.hpp"

namespace steelyard::search {
namespace {

using Verb = Command::Verb;

void insist(bool agreed) {
    if (!agreed) throw std::logic_error("the search and the world disagree about a trace");
}

/// How a command given at `stand` points at a place within reach.
Where pointing(const RoomData& room, PlaceId stand, PlaceId place) {
    if (place == stand) return {};
    for (const Direction direction : all_directions) {
        if (room.places[stand].toward(direction) == place) return direction;
    }
    return place;
}

class Tracer {
public:
    Tracer(const Model& model, const MoveRules& rules, World root, const Claim& claim)
        : model_(model),
          room_(model.room),
          claim_(claim),
          world_(std::move(root)),
          expander_(Expander::make(model, rules, std::pmr::get_default_resource())),
          successors_(model.layout.key_words, std::pmr::get_default_resource(),
                      [this](const Successors& batch) { note_matches(batch); }) {}

    Trace follow(std::span<const Waypoint> route) {
        witness(world_);
        for (std::size_t step = 1; step < route.size(); ++step) {
            const auto& [key, stand] = route[step];
            find_moves(route[step - 1].key, key);
            if (stand) {
                std::erase_if(moves_, [&, wanted = stand](const auto& move) { return move.first != wanted; });
            }
            const Move move = walk_to_nearest_move();
            if (move.verb != Verb::walk) give(command_for(move));
            insist(world_is_at(key));
            if (step + claim_.fatal_steps == route.size()) trace_.fatal = trace_.commands.size() - 1;
        }
        insist(!claim_.at_some_moment || has_come_true_);
        return std::move(trace_);
    }

private:
    void note_matches(const Successors& batch) {
        for (std::size_t at = 0; at < batch.size(); ++at) {
            if (std::ranges::equal(batch.key(at), wanted_)) {
                moves_.emplace(batch.move(at).stand, batch.move(at));
            }
        }
    }

    void want(ConstBits key) {
        wanted_ = key;
        moves_.clear();
    }

    /// Where a walk and an action both lead there, the search took the walk, which costs nothing.
    void find_moves(ConstBits from, ConstBits to) {
        want(to);
        expander_->enter({}, from);
        expander_->add_walks(successors_);
        successors_.flush();
        if (moves_.empty()) expander_->add_actions(successors_);
        successors_.flush();
    }

    bool world_is_at(ConstBits key) {
        const Layout& layout = model_.layout;
        std::vector<Word> at_rest(key.begin(), key.end());
        for (std::uint32_t never = 0; never < layout.glimpse_bits; ++never) {
            assign(at_rest, layout.first_glimpse_bit + never, false);
        }
        want(at_rest);
        expander_->add_root(world_, successors_);
        successors_.flush();
        return !moves_.empty();
    }

    /// Only its last step may leave the standing that the player is in, so the walk disturbs nothing on the
    /// way.
    Move walk_to_nearest_move() {
        const PlaceId start = world_.place_of();
        std::map<PlaceId, PlaceId> came_from{{start, {}}};
        std::vector<PlaceId> queue{start};
        std::size_t head = 0;
        while (!moves_.contains(queue[head])) {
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
            give(Command::walk(pointing(room_, world_.place_of(), route.back())));
        }
        return moves_.at(queue[head]);
    }

    /// A thing of the move's kind that really is in that spot.
    [[nodiscard]] ThingId thing_in(Spot spot, const Move& move) const {
        const std::vector<ThingId>& things = model_.kinds.all[model_.kinds.of[move.thing]].things;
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
                return Command::put(thing_in(Spot::with(the_player), move), move.count, toward(move.target));
            case Verb::push:
                if (room_.is_map()) return {.verb = Verb::push, .to = toward(move.source)};
                return Command::push(thing_in(Spot::on(move.source), move), move.source, move.target);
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

        std::vector<Command>& commands = trace_.commands;
        const bool waits_on =
            command.verb == Verb::wait && !commands.empty() && commands.back().verb == Verb::wait;
        if (waits_on && commands.back().amount < Command::longest_wait) {
            ++commands.back().amount;
        } else {
            commands.push_back(command);
        }
    }

    const Model& model_;
    const RoomData& room_;
    const Claim& claim_;
    World world_;
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    ConstBits wanted_;
    /// The moves that lead to the wanted key, by where they are made.
    std::map<PlaceId, Move> moves_;
    Trace trace_;
    bool has_come_true_ = false;
};

}  // namespace

Trace trace_path(const Model& model, const MoveRules& rules, const World& root,
                 std::span<const ConstBits> path, const Claim& claim) {
    MoveRules described = rules;
    described.for_trace = true;
    if (model.floors.merges_any()) {
        Model exact = model;
        exact.floors = {};
        const auto keys = unmerged_path(model, exact, described, root, path);
        return trace_path(exact, rules, root, std::vector<ConstBits>(keys.begin(), keys.end()), claim);
    }
    const std::size_t fixed = std::min(claim.fatal_steps, path.size() - 1);
    std::vector<Waypoint> route = shortest_route(model, described, root.place_of(), path, fixed);
    if (route.empty()) {
        for (const ConstBits key : path) route.push_back({{key.begin(), key.end()}});
    }
    return Tracer(model, described, root, claim).follow(route);
}

}  // namespace steelyard::search
