#include "report/impasse_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "check/review/combinations.hpp"
#include "report/sentences.hpp"
#include "report/story/quest_text.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {
namespace {

using Obstacle = Impasse::Obstacle;

/// As in "`gauge` is 0" and "`a and b` is false, at best with a = 1 and b = 0".
std::string nearest_miss_text(const Obstacle& obstacle) {
    const std::string& expression = obstacle.expression;
    if (obstacle.values.empty()) return "it is set to " + in_ticks(expression);
    for (const Obstacle::Value& one : obstacle.values) {
        if (one.value == 0 || !one.term.ends_with(Sources::has_what_stays)) continue;
        return "the player always carries something that `stays` in " +
               one.term.substr(0, one.term.size() - Sources::has_what_stays.size());
    }
    // A room of a zone leaves out its own name.
    if (const std::string& term = obstacle.values.front().term;
        term == expression || term.ends_with("." + expression)) {
        return in_ticks(expression) + " is 0";
    }
    const auto terms = texts_of(obstacle.values, [](const Obstacle::Value& one) {
        return fmt::format("{} = {}{}", one.term, one.value, one.is_capped ? " (its `max`)" : "");
    });
    return in_ticks(expression) + " is false, at best with " + listed(terms);
}

std::string destination_text(const Room& room, PlaceId place) {
    return room.is_goal(place) ? "the goal" : room.name_of(place);
}

/// The one-way door or cell that bars the way, if there is one, as the end of a sentence.
std::string one_way_text(const Room& room, const Obstacle& walls) {
    for (const Door& door : RoomData::of(room).doors) {
        if (door.name != walls.name) continue;
        return fmt::format(": {} leads only from {} to {}", door.name, room.name_of(door.from),
                           room.name_of(door.to));
    }
    const auto direction = walls.barrier ? room.place(walls.barrier).one_way : std::nullopt;
    if (!direction) return "";
    return fmt::format(": the one-way cell at {} leads only {}", room.name_of(walls.barrier),
                       to_string(*direction));
}

bool needs_missing_hand(const Room& room, ThingId id) {
    const Thing& thing = room.thing(id);
    return thing.is_bulky && !thing.is_block &&
           std::ranges::max(RoomData::of(room).actors, {}, &ActorDefinition::hands).hands == 0;
}

std::string reset_text(const Room& room, const Obstacle& reset) {
    if (!reset.is_out_of_reach) {
        return "The reset is refused wherever the player can stand, since it would put a block or a pit "
               "there";
    }
    const std::string start = fmt::format("The reset at {} is out of reach", room.name_of(reset.place));
    return reset.barrier
               ? fmt::format("{}: {} is in the way at {}", start, reset.name, room.name_of(reset.barrier))
               : start;
}

std::string moved_on_text(const Room& room, const Obstacle& obstacle) {
    if (obstacle.place == obstacle.barrier) {
        return fmt::format("The player can never stop at {}{}", destination_text(room, obstacle.place),
                           obstacle.name.empty() ? "" : ", because of " + obstacle.name);
    }
    const std::string start =
        fmt::format("The way to {} is through {}", destination_text(room, obstacle.place),
                    room.name_of(obstacle.barrier));
    if (!obstacle.name.empty()) {
        return fmt::format("{}, where {} sends the player away", start, obstacle.name);
    }
    return start + (room.place(obstacle.barrier).is_ice ? ", which is ice, and no slide leads on from there"
                                                        : ", where a conveyor takes the player elsewhere");
}

std::string stock_text(const Room& room, const Combination& stock) {
    const RoomData& data = RoomData::of(room);
    return listed(texts_of(stock.parts, [&](const Combination::Part& part) {
        const DecayId decay = part.thing ? data.decay_of_thing[part.thing] : DecayId{};
        return fmt::format("{} ({}{}{})", part_text(room, part), search::starting_weight_of(data, part),
                           part.count > 1 ? " each" : "",
                           decay ? fmt::format(", falling by {}", data.decays[decay].amount) : "");
    }));
}

std::string team_text(const Room& room, const Impasse& impasse) {
    const std::string most = fmt::format("at most {} of the {} players can be at the goal at one time",
                                         impasse.most_at_goal.value_or(0), RoomData::of(room).players());
    const std::string start = impasse.stranded.empty() ? "Each player can reach the goal, but "
                                                       : listed(names_of(room, impasse.stranded)) +
                                                             " can never reach the goal, so ";
    return start + most + ". The causes are of those times";
}

/// The obstacle's name in a list.
std::string short_name_of(const Room& room, const Obstacle& obstacle) {
    switch (obstacle.kind) {
        case Obstacle::Kind::goal: return "the goal's `when`";
        case Obstacle::Kind::lose: return "the goal's `lose`";
        case Obstacle::Kind::after: return "the `after` of " + obstacle.name;
        case Obstacle::Kind::walls: return "no way to " + destination_text(room, obstacle.place);
        case Obstacle::Kind::pit: return "the pit at " + room.name_of(obstacle.barrier);
        case Obstacle::Kind::block: return "a block at " + room.name_of(obstacle.barrier);
        case Obstacle::Kind::stranded: return obstacle.name + " out of reach";
        case Obstacle::Kind::reset: return "no reset";
        case Obstacle::Kind::moved_on: return "no stop at " + room.name_of(obstacle.barrier);
        default: return obstacle.name;
    }
}

/// Names the vars that run down before the player gets to where the expression matters.
void add_clocks(const Room& room, const Obstacle& obstacle, std::vector<Remark>& reasons) {
    const RoomData& data = RoomData::of(room);
    for (const Obstacle::Value& value : obstacle.values) {
        const VarId var = obstacle.holds_elsewhere && value.is_too_low ? room.find_var(value.term) : VarId{};
        if (!var || !data.decay_of_var[var]) continue;
        reasons.push_back({fmt::format("{} runs down on the way, from at most {}, its `max`", value.term,
                                       data.vars[var].max),
                           origin_of(room, value.term)});
    }
}

/// The name of what an event shows to have been used, or null.
const std::string* name_used_in(const Event& event, const Room& room) {
    if (const auto* moved = std::get_if<ThingsMoved>(&event)) return &room.name_of(moved->thing);
    if (const auto* door = std::get_if<DoorChanged>(&event)) return &room.name_of(door->door);
    if (const auto* scale = std::get_if<ScaleChanged>(&event)) return &room.name_of(scale->scale);
    if (const auto* fired = std::get_if<StoryEventFired>(&event)) return &room.name_of(fired->event);
    if (const auto* set_off = std::get_if<Triggered>(&event)) return &room.name_of(set_off->trigger);
    return nullptr;
}

}  // namespace

ImpasseText::ImpasseText(const Room& room, const Softlock& softlock)
    : room_(room), impasse_(softlock.impasse) {
    const RoomData& data = RoomData::of(room);
    World world(room, softlock.trace.seed);

    const auto note = [&](auto id) { seen_.insert(room.name_of(id)); };
    const auto note_if = [this](bool is_so, std::string_view name) {
        if (is_so) seen_.emplace(name);
    };
    const auto note_state = [&] {
        for (const ActorId player : room.players()) {
            const PlaceId place = world.place_of(player);
            if (const PlaceId area = room.place(place).area) note(area);
            note_if(room.is_goal(place), Sources::goal);
        }
        note_if(data.goal.when && holds(WorldState::of(world), data.goal.when->expression), Sources::when);
        for (const SignalId signal : room.signals()) note_if(world.value(signal) != 0, room.name_of(signal));
    };
    note_state();
    for (const DoorId door : room.doors()) note_if(world.is_open(door), room.name_of(door));
    for (const ScaleId scale : room.scales()) note_if(world.is_on(scale), room.name_of(scale));
    for (const Command& command : softlock.trace.commands) {
        world.apply(command);
        note_state();
        if (command.action) note(command.action);
        for (const Event& event : world.events()) {
            if (const std::string* const name = name_used_in(event, room)) seen_.insert(*name);
        }
    }
}

std::string ImpasseText::sentence(const Obstacle& obstacle) const {
    using Kind = Obstacle::Kind;
    const std::string& name = obstacle.name;
    const std::string nearest = nearest_miss_text(obstacle);
    switch (obstacle.kind) {
        case Kind::door:
            if (obstacle.holds_briefly) {
                return name + " opens only for a moment, while a command takes its time: after that, " +
                       nearest;
            }
            if (obstacle.holds_elsewhere) {
                return name + " opens only while the player is elsewhere: beside it, " + nearest;
            }
            return fmt::format("{} never opens{}: {}", name, again(name), nearest);
        case Kind::goal:
            if (obstacle.is_out_of_reach && RoomData::of(room_).is_world) {
                return fmt::format("No course of events makes the goal's {} hold",
                                   in_ticks(obstacle.expression));
            }
            if (obstacle.holds_elsewhere || obstacle.holds_briefly) {
                return "The goal's `when` holds only away from its place: there, " + nearest;
            }
            return fmt::format("The goal's `when` never holds{}: {}", again(Sources::when), nearest);
        case Kind::action:
            return fmt::format("{} {}{}: {}", name,
                               room_.find_action(name) ? "can never be done" : "never goes off", again(name),
                               obstacle.is_out_of_reach ? "its place is out of reach" : nearest);
        case Kind::signal: return fmt::format("{} is never true{}: {}", name, again(name), nearest);
        case Kind::after:
            return fmt::format("{} waits for its `after`: {}{}", name,
                               obstacle.is_out_of_reach ? "" : "whenever its weight is right, ", nearest);
        case Kind::latch:
            return name + " has latched, and stays on" +
                   (RoomData::of(room_).can_reset ? ", through a reset too" : "");
        case Kind::walls:
            return fmt::format("No way leads to {}, whatever is open{}",
                               destination_text(room_, obstacle.place), one_way_text(room_, obstacle));
        case Kind::pit:
        case Kind::block:
            return fmt::format(
                "The way to {} is through {}, {}", destination_text(room_, obstacle.place),
                room_.name_of(obstacle.barrier),
                obstacle.kind == Kind::pit ? "which is a pit" : "where a block is always in the way");
        case Kind::stranded:
            return fmt::format("{} lies at {}, out of the player's reach", name,
                               room_.name_of(obstacle.place));
        case Kind::reset: return reset_text(room_, obstacle);
        case Kind::event: return fmt::format("{} never happens{}: {}", name, again(name), nearest);
        case Kind::spent: return name + " happens only `once`, and has happened";
        case Kind::untriggered:
            return fmt::format("{} never happens{}: nothing sets it off", name, again(name));
        case Kind::moved_on: return moved_on_text(room_, obstacle);
        case Kind::lose: break;
    }
    return "The room can be lost on the way, when " + in_ticks(obstacle.expression) + " holds";
}

std::string ImpasseText::sentence(const Impasse::Shortfall& shortfall) const {
    const auto& [scale, rule, closest, blame, things, refused] = shortfall;
    const bool is_balance = rule.kind == ScaleRule::Kind::balance;
    const std::string& name = room_.name_of(scale);
    const std::string start = fmt::format("{} never turns on{}", name, again(name));
    const std::string best = load_text(closest, is_balance);
    if (rule.output(closest, false)) {
        return fmt::format("{}, though it can read the {} that it needs", start, best);
    }
    const std::string miss = fmt::format("{}: best {}, needs {}. ", start, best, target_text(rule));
    if (blame == Impasse::Shortfall::Blame::unknown) return miss + "There are too many sums to try";
    if (blame == Impasse::Shortfall::Blame::sums) {
        return fmt::format("{}The sums fail: {}{}", miss,
                           things.parts.empty() ? "there is nothing that counts on it"
                                                : "no choice of " + stock_text(room_, things) + " makes that",
                           refused.empty() ? "" : ", and it refuses " + listed(names_of(room_, refused)));
    }
    std::vector<ThingId> kept;
    std::vector<ThingId> bulky;
    for (const Combination::Part& part : things.parts) {
        if (part.thing && needs_missing_hand(room_, part.thing)) bulky.push_back(part.thing);
        if (part.thing && room_.thing(part.thing).is_kept && !room_.scale(scale).include_load) {
            kept.push_back(part.thing);
        }
    }
    return fmt::format("{}The sums work, with {}; only the reach fails{}{}", miss,
                       combination_text(room_, things, is_balance),
                       kept.empty() ? "" : ", and " + listed(names_of(room_, kept)) + " cannot be put down",
                       bulky.empty()
                           ? ""
                           : fmt::format(", and {} {} bulky while `hands` is 0",
                                         listed(names_of(room_, bulky)), bulky.size() == 1 ? "is" : "are"));
}

Remark ImpasseText::remark(const Obstacle& obstacle) const {
    if (obstacle.kind == Obstacle::Kind::goal) return {sentence(obstacle), origin_of(room_, Sources::when)};
    if (obstacle.kind == Obstacle::Kind::lose) return {sentence(obstacle), origin_of(room_, Sources::lose)};
    if (obstacle.kind == Obstacle::Kind::stranded) {
        const std::string in_its_room = fmt::format("{}.{}", room_.room_at(obstacle.place), obstacle.name);
        const Origin* const origin = RoomData::of(room_).notes->sources.find(in_its_room);
        if (origin != nullptr) return {sentence(obstacle), origin};
    }
    if (obstacle.kind >= Obstacle::Kind::event) {
        return {sentence(obstacle), origin_in_story(room_, obstacle.name)};
    }
    return {sentence(obstacle), obstacle.name.empty() ? nullptr : origin_of(room_, obstacle.name)};
}

Remark ImpasseText::remark(const Impasse::Shortfall& shortfall) const {
    return {sentence(shortfall), origin_of(room_, room_.name_of(shortfall.scale))};
}

Remark ImpasseText::remark(Impasse::Link link) const {
    return link.is_shortfall ? remark(impasse_.shortfalls[link.index])
                             : remark(impasse_.obstacles[link.index]);
}

void ImpasseText::add(std::string_view label, Impasse::Link link, std::vector<Remark>& reasons) const {
    reasons.emplace_back(remark(link)).text.insert(0, fmt::format("{}: ", label));
    if (!link.is_shortfall) add_clocks(room_, impasse_.obstacles[link.index], reasons);
}

void ImpasseText::add_chain(std::vector<Remark>& reasons) const {
    constexpr std::size_t most = 6;
    const std::vector<Impasse::Link>& chain = impasse_.chain;
    const std::size_t told = chain.size() > most ? most - 2 : chain.size();
    for (std::size_t at = 0; at < told; ++at) {
        const std::string_view first = impasse_.is_whole ? "Root cause" : "Likely cause";
        add(at == 0 ? first : "So", chain[at], reasons);
    }
    if (told < chain.size()) {
        add(fmt::format("So, after {} more", chain.size() - told - 1), chain.back(), reasons);
    }
}

void ImpasseText::add_others(std::vector<Remark>& reasons) const {
    constexpr std::size_t most_in_full = 3;
    std::vector<Impasse::Link> others;
    others.reserve(impasse_.obstacles.size() + impasse_.shortfalls.size());
    for (std::size_t at = 0; at < impasse_.obstacles.size(); ++at) others.push_back({false, at});
    for (std::size_t at = 0; at < impasse_.shortfalls.size(); ++at) others.push_back({true, at});
    std::erase_if(others, [&](Impasse::Link link) { return std::ranges::count(impasse_.chain, link) > 0; });
    if (others.size() > most_in_full) {
        const auto names = texts_of(others, [&](Impasse::Link link) {
            return link.is_shortfall ? room_.name_of(impasse_.shortfalls[link.index].scale)
                                     : short_name_of(room_, impasse_.obstacles[link.index]);
        });
        reasons.push_back({fmt::format("Also in the way: {}; --json says why", listed(names))});
        return;
    }
    for (const Impasse::Link link : others) add("Also", link, reasons);
}

void ImpasseText::add_what_is_missed(std::vector<Remark>& reasons) const {
    const RoomData& data = RoomData::of(room_);
    // Index 0 has those that the trace had reached or moved, and index 1 the others.
    std::array<std::vector<std::string>, 2> areas;
    std::array<std::vector<std::string>, 2> things;
    for (const PlaceId area : impasse_.unreached_areas) {
        areas[seen_.contains(room_.name_of(area)) ? 0 : 1].push_back(room_.name_of(area));
    }
    const Weight limit =
        data.has_bonuses() || data.players() > 1 ? no_limit : hard_limit(data.actors[the_player].carry);
    for (const ThingId id : impasse_.unmoved) {
        const Thing& thing = room_.thing(id);
        const bool is_too_heavy = !thing.is_block && !data.decay_of_thing[id] && thing.weight > limit;
        const char* const no_hand = needs_missing_hand(room_, id) ? " (no hand to lift it)" : "";
        things[seen_.contains(thing.name) ? 0 : 1].push_back(
            thing.name + (is_too_heavy ? " (too heavy to lift)" : no_hand));
    }
    const auto add_lists = [&](std::string_view verb, const std::array<std::vector<std::string>, 2>& lists) {
        if (!lists[0].empty()) reasons.push_back({fmt::format("Never {} again: {}", verb, listed(lists[0]))});
        if (!lists[1].empty()) reasons.push_back({fmt::format("Never {}: {}", verb, listed(lists[1]))});
    };
    add_lists("reached", areas);
    if (impasse_.unreached_areas.empty() && !impasse_.reaches_goal) {
        reasons.push_back({fmt::format("Never reached{}: the goal, {}", again(Sources::goal),
                                       data.sites[data.goal.reach].name),
                           origin_of(room_, Sources::goal)});
    }
    add_lists("moved", things);
}

std::vector<Remark> ImpasseText::reasons(std::string_view limit) const {
    const Goal& goal = RoomData::of(room_).goal;
    std::vector<Remark> reasons;
    if (!impasse_.is_whole) {
        reasons.push_back(
            {fmt::format("What follows is of the states that were seen before {} ran out", limit)});
    }
    if (impasse_.is_given_when && goal.when) {
        reasons.push_back(
            {fmt::format("The goal's place is never reached while {} holds. The causes are of those times",
                         in_ticks(goal.when->text)),
             origin_of(room_, Sources::when)});
    }
    if (impasse_.most_at_goal > 0) reasons.push_back({team_text(room_, impasse_)});
    add_chain(reasons);
    add_others(reasons);
    add_what_is_missed(reasons);
    return reasons;
}

}  // namespace steelyard::report
