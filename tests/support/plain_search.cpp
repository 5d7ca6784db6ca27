#include "support/plain_search.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "world/commands/commands.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using Verb = Command::Verb;

Count largest_pile(const World& world) {
    Count most = 1;
    for (const Pile& pile : world.piles()) most = std::max(most, pile.count);
    return most;
}

std::vector<Where> every_where(const Room& room) {
    std::vector<Where> wheres{Where{}};
    if (room.is_map()) wheres.insert(wheres.end(), all_directions.begin(), all_directions.end());
    for (const PlaceId place : room.places()) {
        const bool is_an_exits_end =
            std::ranges::count(RoomData::of(room).doors, place, &DoorDefinition::to) > 0;
        if (!room.is_map() || room.place(place).pan || is_an_exits_end) wheres.emplace_back(place);
    }
    return wheres;
}

/// False if it is refused.
bool begin(World& world, const Command& command) {
    WorldState& state = WorldState::of(world);
    if (state.data().decays.empty() || command.verb == Verb::restart || command.verb == Verb::wait) {
        return world.apply(command).ok;
    }
    const Plan planned = plan(state, command);
    if (planned.outcome.ok) execute(state, command, planned);
    return planned.outcome.ok;
}

}  // namespace

std::vector<Command> every_command(const Room& room, Count most) {
    const std::vector<Where> wheres = every_where(room);
    std::vector<Command> commands{Command::reset(), Command::restart(), Command::wait()};
    for (const Direction direction : all_directions) {
        commands.insert(commands.end(), {Command::push(direction), Command::pull(direction)});
    }
    for (const ActionId action : room.actions()) commands.push_back(Command::act(action));
    for (const Where where : wheres) {
        commands.push_back(Command::walk(where));
        for (const ThingId thing : room.things()) {
            for (Count count = 1; count <= most; ++count) {
                commands.push_back(Command::take(thing, count, where));
                commands.push_back(Command::put(thing, count, where));
            }
            for (const Where to : wheres) {
                if (where.place && to.place && !room.is_map()) {
                    commands.push_back(Command::push(thing, where.place, to.place));
                }
            }
        }
    }
    const std::vector<Command> of_one = std::exchange(commands, {});
    for (const ActorId player : room.players()) {
        for (const Command& command : of_one) commands.push_back(command.by(player));
    }
    return room.players().begin() != room.players().end() ? commands : of_one;
}

std::optional<PlainSearch> PlainSearch::explore(const World& root, bool no_reset, std::size_t most) {
    PlainSearch search;
    search.states.push_back(root);
    search.index_.emplace(identity_of(root), 0);
    std::map<Count, std::vector<Command>> commands;
    for (std::size_t state = 0; state < search.states.size(); ++state) {
        if (search.states.size() > most) return std::nullopt;
        World world = search.states[state];
        const bool is_lost = world.status() == Status::lost;
        const Checkpoint before = world.checkpoint();
        const Count count = largest_pile(world);
        if (!commands.contains(count)) commands[count] = every_command(world.room(), count);

        std::vector<Edge>& out = search.edges.emplace_back();
        const auto arrive = [&](const Command& command) {
            const auto [known, is_new] = search.index_.emplace(identity_of(world), search.states.size());
            if (is_new) search.states.push_back(world);
            out.push_back({known->second, command.verb, command.thing});
            world.rewind(before);
        };
        if (world.busy_for() > 0) {
            world.step();
            arrive(Command::wait());
            continue;
        }
        for (const Command& command : commands[count]) {
            if (no_reset && (command.verb == Verb::reset || (command.verb == Verb::restart && !is_lost))) {
                continue;
            }
            if (begin(world, command)) arrive(command);
        }
    }
    return search;
}

PlainSearch::Identity PlainSearch::identity_of(const World& world) {
    Identity identity{world.busy_for(), world.heading_of().index()};
    for (const ActorId actor : world.room().actors()) identity.push_back(world.place_of(actor).index());
    const WorldState& state = WorldState::of(world);
    for (const DecayId decay : state.data().decays.ids()) identity.push_back(state.phase(decay));
    for (const ThingId thing : world.room().things()) identity.push_back(world.weight_of(thing));
    for (const PlaceId pit : state.data().fillable_pits) identity.push_back(world.is_pit(pit) ? 1 : 0);
    for (const VarId var : world.room().vars()) identity.push_back(world.value(var));
    for (const ScaleId scale : world.room().scales()) identity.push_back(world.is_on(scale) ? 1 : 0);
    for (const auto [spot, thing, count] : world.piles()) {
        identity.insert(identity.end(), {spot.place.index(), spot.carrier.index(), thing.index(), count});
    }
    return identity;
}

PlainSearch::Flags PlainSearch::won() const {
    Flags flags;
    for (const World& world : states) flags.push_back(world.status() == Status::won);
    return flags;
}

PlainSearch::Flags PlainSearch::where(const Expression& expression) const {
    Flags flags;
    for (const World& world : states) flags.push_back(holds(WorldState::of(world), expression));
    return flags;
}

PlainSearch::Flags PlainSearch::winnable() const {
    Flags flags = won();
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t state = states.size(); state-- > 0;) {
            if (flags[state] ||
                std::ranges::none_of(edges[state], [&](Edge edge) { return flags[edge.to]; })) {
                continue;
            }
            flags[state] = changed = true;
        }
    }
    return flags;
}

PlainSearch::Distance PlainSearch::distance(std::size_t from, const Flags& targets, const Flags& avoided,
                                            bool may_restart) const {
    using Entry = std::pair<std::int64_t, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    Flags done = avoided;
    done.resize(states.size());
    for (nearest.emplace(0, from); !nearest.empty();) {
        const auto [actions, state] = nearest.top();
        nearest.pop();
        if (done[state]) continue;
        if (targets[state]) return actions;
        done[state] = true;
        for (const Edge edge : edges[state]) {
            if (may_restart || edge.verb != Verb::restart) {
                nearest.emplace(actions + (edge.is_action() ? 1 : 0), edge.to);
            }
        }
    }
    return std::nullopt;
}

PlainSearch::Distance PlainSearch::to_win() const {
    return distance(0, won(), {}, true);
}

PlainSearch::Distance PlainSearch::to_softlock() const {
    Flags stuck = winnable();
    stuck.flip();
    if (stuck[0]) return std::nullopt;
    for (std::size_t state = 0; state < states.size(); ++state) {
        const WorldState& there = WorldState::of(states[state]);
        const auto holds_there = [&](const Condition& allowed) { return holds(there, allowed.expression); };
        if (states[state].busy_for() > 0 ||
            std::ranges::any_of(there.data().notes->expect.allow_stuck, holds_there)) {
            stuck[state] = false;
        }
    }
    return distance(0, stuck, {}, true);
}

PlainSearch::Distance PlainSearch::to_state_where(const Expression& holds) const {
    return distance(0, where(holds), {}, true);
}

PlainSearch::Distance PlainSearch::to_win_avoiding(const Expression& avoided) const {
    return distance(0, won(), where(avoided), true);
}

PlainSearch::Distance PlainSearch::to_win_without_restart(std::size_t from) const {
    return distance(from, won(), {}, false);
}

bool PlainSearch::can_win_from(const World& world) const {
    return winnable()[index_.at(identity_of(world))];
}

}  // namespace steelyard::test
