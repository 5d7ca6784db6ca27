#include <fmt/format.h>

#include "carry/weight_limit.hpp"
#include "report/turn.hpp"
#include "report/wording.hpp"
#include "world/access.hpp"
#include "world/commands/commands.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

using Verb = Command::Verb;

std::string grammar(const Room& room) {
    const std::string_view where = room.is_map() ? "DIRECTION" : "PLACE";
    return fmt::format(
               "try walk {0}, push {1}, take THING [N] [from {0}], put THING [N] [on {0}], do ACTION, "
               "{3}wait [N], reset or restart{2}",
               where, room.is_map() ? where : "THING from PLACE to PLACE",
               RoomData::of(room).players() > 1 ? ", after 'NAME: ' for another player" : "",
               std::ranges::any_of(RoomData::of(room).things, &Thing::is_pullable) ? "pull DIRECTION, "
                                                                                   : "") +
           (RoomData::of(room).is_world
                ? "; or place KIND at PLACE, move OBJECT to PLACE, break, mend or remove "
                  "OBJECT, wall or unwall X,Y, add TEMPLATE at PLACE, dismiss or interrupt NAME, rename NAME "
                  "TEXT, "
                  "order NAME OFFER [at OBJECT] [with NAME] [next], set stat NAME STAT N, choose OPTION "
                  "[NAME], or "
                  "fire HOOK [NAME [NAME]]"
                : "") +
           (RoomData::of(room).matter ? "; or pour or drain MATERIAL N at PLACE, or heat DEGREES at PLACE"
                                      : "") +
           (room.is_map() && !RoomData::of(room).zone_rooms.empty()
                ? "; at an exit, walk ROOM.X,Y to the cell where it leads"
                : "");
}

std::string too_far(const World& world, const Command& command) {
    const RoomData& room = RoomData::of(world.room());
    const std::string& here = room.places[world.place_of(command.actor)].name;
    switch (command.verb) {
        case Verb::walk:
            return fmt::format("no way leads straight from {} to {}", here,
                               room.places[command.to.place].name);
        case Verb::act: {
            const ActionDefinition& action = room.actions[command.action];
            if (!action.station_of) return "that can only be done at " + room.sites[action.at].name;
            return "that can only be made at a working " + room.recipes[action.station_of].station;
        }
        case Verb::reset: return "the room can only be reset at " + room.sites[room.reset_at].name;
        default: return "that is out of reach from " + here;
    }
}

std::string missing(const World& world, const Command& command) {
    const RoomData& room = RoomData::of(world.room());
    const auto carried = [&](ThingId thing) { return world.count(Spot::with(command.actor), thing); };
    if (command.verb == Verb::act) {
        for (const Effect& cost : room.actions[command.action].all(Effect::Kind::spend)) {
            if (carried(cost.thing) >= cost.count) continue;
            return fmt::format("that takes {} {}, and you carry {}", cost.count, room.things[cost.thing].name,
                               carried(cost.thing));
        }
    }
    if (command.verb == Verb::pull) return "there is no block behind you to pull that way";
    if (!command.thing) return "there is no block to push";
    const std::string& name = room.things[command.thing].name;
    if (command.verb == Verb::put) return fmt::format("you carry {} {}", carried(command.thing), name);
    const bool is_own_place = command.from.is_own_place();
    return fmt::format("there is no {} {}", name,
                       is_own_place ? "where you stand; say where to take it from" : "there");
}

std::string out_of_range(const RoomData& room, const Command& command) {
    if (command.verb == Verb::wait) return fmt::format("a wait is from 1 to {} ticks", longest_wait_in(room));
    if (const Allowance* allowed =
            command.verb == Verb::bring ? room.allowance(command.actor, command.thing) : nullptr) {
        return fmt::format("from {} to {} of that may be carried in", allowed->least, allowed->most);
    }
    return fmt::format("a count is a whole number from 1, and a capacity one from 0 to {}",
                       RoomData::max_number);
}

std::string obstruction(const World& world, const Command& command) {
    const bool is_alone = RoomData::of(world.room()).actors.size() == 1;
    if (command.verb == Verb::reset) {
        return is_alone ? "a block would land on you" : "a block would land on a player";
    }
    return is_alone || (command.verb != Verb::push && command.verb != Verb::pull)
               ? "a block is in the way"
               : "a block or a player is in the way";
}

std::string about_door(const World& world, const Command& command) {
    const RoomData& room = RoomData::of(world.room());
    const PlaceId here = world.place_of(command.actor);
    const PlaceId to =
        command.to.direction ? room.places[here].toward(*command.to.direction) : command.to.place;
    if (command.verb != Verb::walk || !to) return "the door is closed";
    for (const Pile& pile : world.piles(Spot::with(command.actor))) {
        const Thing& thing = room.things[pile.thing];
        if (thing.stays && room.zone_room_at(to) != room.zone_room_at(here)) {
            return thing.name + " cannot leave this room";
        }
    }
    DoorId door = room.places[to].door;
    for (const RoomData::Passage passage : room.passages_from(here)) {
        door = passage.to == to ? passage.door : door;
    }
    // A lock's action sets a var that its door reads.
    const Access reads = door ? reads_of(room, room.doors[door].open) : Access{};
    for (const ActionDefinition& action : room.actions) {
        const auto is_lock = [&](const ThingRecord& record) {
            return action.has(Effect::Kind::spend, record.thing) && world.value(record.var) == 0 &&
                   std::ranges::count(reads.vars, record.var) > 0 &&
                   std::ranges::count(action.assignments(), record.var.index(),
                                      [](const Effect& set) { return set.target.first; }) > 0;
        };
        if (const auto lock = std::ranges::find_if(room.records, is_lock); lock != room.records.end()) {
            return fmt::format("the door is locked; 'do {}' spends {} on it", action.name,
                               room.things[lock->thing].name);
        }
    }
    return "the door is closed";
}

std::string about_thing(const World& world, const Command& command, Reason reason) {
    const Thing& thing = world.room().thing(command.thing);
    const Weight weight = world.weight_of(command.thing);
    const Weight limit = hard_limit(world.carry_rules(command.actor));
    switch (reason) {
        case Reason::weight:
            // With gear, or a modifier that the take changed, the current limit would mislead.
            if (thing.is_hidden || thing.worn_on || !RoomData::of(world.room()).secrets.empty() ||
                weight <= room_left(world.load(command.actor), limit)) {
                return thing.name + " would have taken you over your limit";
            }
            return fmt::format("{} weighs {}, and you can take on only {} more (limit {})", thing.name,
                               weight, room_left(world.load(command.actor), limit), limit);
        case Reason::hands: return thing.name + " is bulky, and you have no hand free";
        case Reason::slots:
            if (thing.worn_on) {
                return fmt::format("{} is worn on the {}, where there is no room for more", thing.name,
                                   world.room().name_of(thing.worn_on));
            }
            return fmt::format("{} needs another slot, and you use {} of {}", thing.name,
                               world.slots_used(command.actor), world.slots(command.actor));
        case Reason::block: return thing.name + " is a block: it can be pushed, not carried";

        case Reason::heavy: return thing.name + " is too heavy to throw";
        case Reason::loose: return thing.name + " is not a block: take it and put it down";
        default: return thing.name + " cannot be put down";
    }
}

/// Explains a refused edit. It is empty if the general wording will do.
std::string_view about_edit(const Room& room, const Command& command, Reason reason) {
    switch (reason) {
        case Reason::forbidden:
            return RoomData::of(room).is_world ? "a wall needs a map"
                                               : "that is for a world with characters or objects";
        case Reason::absent:
            if (command.verb == Verb::unwall) return "no wall has been built there";
            if (!command.character) return "that object is not there";
            return command.object ? "that character or that object is not there"
                                  : "that character is not there";
        case Reason::surplus:
            if (command.verb == Verb::order_next) return "that character has as many orders as it can take";
            return command.verb == Verb::add ? "the world has as many characters as it can hold"
                                             : "the world has as many objects as it can hold";
        case Reason::blocked:
            return command.verb == Verb::add ? "a block is there"
                                             : "a wall needs plain floor, with no thing or object on it";
        case Reason::condition: return "the offer's condition does not hold for that character";
        case Reason::amount: return "that is outside the stat's range";
        case Reason::text: return "a name is one line of up to 256 bytes, with no blanks at its ends";
        case Reason::syntax:
            return command.offer ? "an object's offer needs 'at' and an object of its kind, a move needs "
                                   "'with' and another character, and any other offer needs neither"
                                 : "";
        default: return {};
    }
}

/// The same for a pour, a drain or a heat.
std::string about_cells(const Room& room, const Command& command, Reason reason) {
    switch (reason) {
        case Reason::forbidden:
            return RoomData::of(room).matter ? "air and wall cannot be poured or drained"
                                             : "that is for a world with [cells]";
        case Reason::amount:
            return command.verb == Verb::heat
                       ? fmt::format("a change of heat is from {} to {} degrees", -hottest, hottest)
                       : fmt::format("an amount is from 1 to {}", any_cell_amount.high);
        case Reason::unknown: return "this world has no such material or place";
        default: return {};
    }
}

/// Explains a refused story command. It is empty if the general wording will do.
std::string about_story(const World& world, const Command& command, Reason reason) {
    if (command.verb == Verb::fire && (reason == Reason::syntax || reason == Reason::forbidden)) {
        const std::size_t roles = RoomData::of(world.room()).story.hooks[command.hook].roles.size();
        return reason == Reason::syntax ? "that hook takes " + counted(roles, "character")
                                        : "that hook has a cue of its own, and is not the host's to fire";
    }
    if (command.verb == Verb::fire && reason == Reason::absent) return "that character is not there";
    if (command.verb != Verb::choose) return {};
    if (reason == Reason::unasked) return "nothing that is waiting has that option";
    if (reason == Reason::absent) return "you must be beside the asker, with what was asked for";
    if (reason != Reason::condition) return {};
    const Account account = world.why(command.option, command.character);
    for (const Account::Condition& check : account.verdicts.front().conditions) {
        if (!check.holds) return fmt::format("that option needs `{}`", check.expression);
    }
    return "that option is not open now";
}

}  // namespace

std::string refusal_text(const World& world, const std::optional<Command>& command, Reason reason) {
    const Command given = command.value_or(Command{});
    if (std::string text = about_cells(world.room(), given, reason);
        given.verb >= Verb::pour && !text.empty()) {
        return text;
    }
    if (const std::string_view text = about_edit(world.room(), given, reason);
        given.is_edit() && !text.empty()) {
        return std::string(text);
    }
    if (std::string text = about_story(world, given, reason); !text.empty()) return text;
    switch (reason) {
        case Reason::none: return {};
        case Reason::syntax: return fmt::format("that is not a command; {}", grammar(world.room()));
        case Reason::unknown: return "this room has no such thing, place or action";
        case Reason::amount: return out_of_range(RoomData::of(world.room()), given);
        case Reason::won: return "the room is already won";
        case Reason::lost: return "the room is lost, and can only be restarted";
        case Reason::wall: return "a wall is in the way";
        case Reason::pit:
            return given.verb == Verb::reset ? "a pit would open under a player" : "that is a pit";
        case Reason::one_way: return "that way leads only in the other direction";
        case Reason::busy:
            return fmt::format("the last command takes {} more; wait",
                               counted(world.busy_for(given.actor), "tick"));
        case Reason::closed: return about_door(world, given);
        case Reason::blocked: return obstruction(world, given);
        case Reason::distance: return too_far(world, given);
        case Reason::absent: return missing(world, given);
        case Reason::accepts: return "the pan does not accept that";
        case Reason::size: return "that is too large for the pan";
        case Reason::doorway: return "nothing can be left in this doorway";
        case Reason::condition: return "the action's condition does not hold";
        case Reason::surplus: return "the room cannot hold any more of what that makes";
        case Reason::forbidden:
            if (given.verb == Verb::pull) return "that block can only be pushed";
            if (given.verb == Verb::act) return "only a character can do that";
            if (given.verb == Verb::bring) return "that is not in this room's 'may_carry'";
            return given.verb == Verb::reset ? "this room has no reset" : "this room cannot be restarted";
        case Reason::text:
            return fmt::format("a key is one word of up to {} bytes, and an answer has up to {}",
                               Command::longest_key, Command::longest_answer);
        case Reason::character:
            return name_of(world.room(), given.actor) + " is a character, and chooses for itself";
        case Reason::unasked: return "that question has not been asked";
        case Reason::answered: return "that question has its answer, which stands for good";
        case Reason::weight:
        case Reason::hands:
        case Reason::slots:
        case Reason::heavy:
        case Reason::block:
        case Reason::loose:
        case Reason::keep: break;
    }
    return about_thing(world, given, reason);
}

}  // namespace steelyard::report
