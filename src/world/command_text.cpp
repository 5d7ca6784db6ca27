#include <array>

#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

constexpr std::array<std::string_view, all_directions.size()> direction_names{"north", "east", "south",
                                                                              "west"};

/// A refused command may hold any id.
template <class RowId>
std::string name_in(const auto& tables, IdRange<RowId> all, RowId id) {
    return id < *all.end() ? tables.name_of(id) : "?";
}

/// With a space before it; nothing for the actor's own place.
std::string phrase(const Room& room, const std::string& preposition, Where where) {
    if (where.direction) return preposition + " " += to_string(*where.direction);
    return where.place ? preposition + " " + name_in(room, room.places(), where.place) : "";
}

std::string target_phrase(const Room& room, Where where) {
    const bool is_thrown =
        !where.direction && std::ranges::binary_search(RoomData::of(room).throw_targets, where.place);
    return is_thrown ? " on " + room.name_of(room.place(where.place).pan) : phrase(room, " on", where);
}

std::string things_of(const Room& room, const Command& command) {
    return " " + name_in(room, room.things(), command.thing) +
           (command.amount == 1 ? "" : " " + std::to_string(command.amount));
}

/// With a space before it; nothing for no id.
template <class RowId>
std::string phrase(const Room& room, const std::string& preposition, RowId id,
                   std::optional<Count> generation) {
    if (!id) return {};
    return preposition + " " + name_of(room, id) + (generation ? "@" + std::to_string(*generation) : "");
}

std::string object_of(const Room& room, const Command& command, const std::string& preposition = {}) {
    return phrase(room, preposition, command.object, command.object_generation);
}

std::string character_of(const Room& room, const Command& command, const std::string& preposition = {}) {
    return phrase(room, preposition, command.character, command.character_generation);
}

std::string other_of(const Room& room, const Command& command, const std::string& preposition = {}) {
    return phrase(room, preposition, command.other, command.other_generation);
}

std::string roles_of(const Room& room, const Command& command) {
    return character_of(room, command) + other_of(room, command);
}

std::string words_of(const Room& room, const Command& command) {
    switch (command.verb) {
        case Verb::walk: return "walk" + phrase(room, "", command.to);
        case Verb::push:
            if (!command.thing) return "push" + phrase(room, "", command.to);
            return "push " + name_in(room, room.things(), command.thing) +
                   phrase(room, " from", command.from) + phrase(room, " to", command.to);
        case Verb::pull: return "pull" + phrase(room, "", command.to);
        case Verb::take: return "take" + things_of(room, command) + phrase(room, " from", command.from);
        case Verb::put: return "put" + things_of(room, command) + target_phrase(room, command.to);
        case Verb::wait: return "wait " + std::to_string(command.amount);
        case Verb::bring:
            return "bring " + name_in(room, room.things(), command.thing) + " " +
                   std::to_string(command.amount);
        case Verb::act: return "do " + name_in(room, room.actions(), command.action);
        case Verb::reset: return "reset";
        case Verb::restart: return "restart";
        case Verb::set_capacity: return "set capacity " + std::to_string(command.amount);
        case Verb::ask: return "ask " + command.key;
        case Verb::answer: return "answer " + command.key + " " + command.text;
        case Verb::place:
            return "place " + name_in(room.cast(), room.cast().kinds(), command.kind) +
                   phrase(room, " at", command.to);
        case Verb::move: return "move" + object_of(room, command) + phrase(room, " to", command.to);
        case Verb::damage: return "break" + object_of(room, command);
        case Verb::mend: return "mend" + object_of(room, command);
        case Verb::remove: return "remove" + object_of(room, command);
        case Verb::wall: return "wall" + phrase(room, "", command.to);
        case Verb::unwall: return "unwall" + phrase(room, "", command.to);
        case Verb::interrupt: return "interrupt" + character_of(room, command);
        case Verb::add:
            return "add " + name_in(room.cast(), room.cast().templates(), command.made_from) +
                   phrase(room, " at", command.to) + character_of(room, command, " from") +
                   other_of(room, command, " and") + (command.text.empty() ? "" : " called " + command.text);
        case Verb::dismiss: return "dismiss" + character_of(room, command);
        case Verb::rename: return "rename" + character_of(room, command) + " " + command.text;
        case Verb::order:
        case Verb::order_next:
            return "order" + character_of(room, command) + " " +
                   name_in(room.cast(), room.cast().offers(), command.offer) +
                   object_of(room, command, " at") + other_of(room, command, " with") +
                   (command.verb == Verb::order ? "" : " next");
        case Verb::set_stat:
            return "set stat" + character_of(room, command) + " " +
                   name_in(room.cast(), room.cast().stats(), command.stat) + " " +
                   std::to_string(command.amount);
        case Verb::pour:
        case Verb::drain:
            return (command.verb == Verb::pour ? "pour " : "drain ") + command.text + " " +
                   std::to_string(command.amount) + phrase(room, " at", command.to);
        case Verb::heat: return "heat " + std::to_string(command.amount) + phrase(room, " at", command.to);
        case Verb::choose:
            return "choose " + name_in(room, room.story_events(), command.option) + roles_of(room, command);
        case Verb::fire: return "fire " + name_in(room, room.hooks(), command.hook) + roles_of(room, command);
    }
    return "?";
}

}  // namespace

std::string to_string(const Room& room, const Command& command) {
    return (command.actor == the_player ? "" : name_of(room, command.actor) + ": ") + words_of(room, command);
}

std::string_view to_string(Direction direction) {
    const auto index = static_cast<std::size_t>(direction);
    return index < direction_names.size() ? direction_names[index] : "?";
}

std::string_view to_string(Reason reason) {
    switch (reason) {
        case Reason::none: return "none";
        case Reason::syntax: return "syntax";
        case Reason::unknown: return "unknown";
        case Reason::amount: return "amount";
        case Reason::won: return "won";
        case Reason::lost: return "lost";
        case Reason::wall: return "wall";
        case Reason::pit: return "pit";
        case Reason::closed: return "closed";
        case Reason::blocked: return "blocked";
        case Reason::distance: return "distance";
        case Reason::absent: return "absent";
        case Reason::weight: return "weight";
        case Reason::hands: return "hands";
        case Reason::slots: return "slots";
        case Reason::block: return "block";
        case Reason::loose: return "loose";
        case Reason::keep: return "keep";
        case Reason::accepts: return "accepts";
        case Reason::doorway: return "doorway";
        case Reason::condition: return "condition";
        case Reason::surplus: return "surplus";
        case Reason::forbidden: return "forbidden";
        case Reason::text: return "text";
        case Reason::unasked: return "unasked";
        case Reason::answered: return "answered";
        case Reason::busy: return "busy";
        case Reason::one_way: return "one_way";
        case Reason::size: return "size";
        case Reason::heavy: return "heavy";
        case Reason::character: return "character";
    }
    return {};
}

}  // namespace steelyard
