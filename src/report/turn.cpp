#include "report/turn.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <sstream>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/names.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"
#include "report/doors.hpp"
#include "report/life/words.hpp"
#include "report/wording.hpp"
#include "world/named_event.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

/// Puts each kind of event into a clause.
struct EventText {
    const World& world;
    ActorId you;
    const Room& room = world.room();

    /// With several players, "you" would not say which.
    [[nodiscard]] std::string subject(const std::string& verb_for_you,
                                      const std::string& verb_for_name) const {
        return std::ranges::distance(room.players()) > 1 ? room.name_of(you) + verb_for_name
                                                         : "you" + verb_for_you;
    }

    /// Characters' doings are left to `Chronicle`.
    [[nodiscard]] bool is_character(ActorId actor) const {
        return actor && actor.index() >= RoomData::of(room).players();
    }
    std::string operator()(const Decided& /*event*/) const { return {}; }
    std::string operator()(const TaskEnded& /*event*/) const { return {}; }
    std::string operator()(const AnimationPlayed& /*event*/) const { return {}; }
    std::string operator()(const MoveAnswered& /*event*/) const { return {}; }
    std::string operator()(const MemoryTold& /*event*/) const { return {}; }
    std::string operator()(const PresenceChanged& event) const {
        return actor_text(world, event.actor) + (event.is_gone ? " has gone" : " is here");
    }
    std::string operator()(const StoryEventFired& event) const { return world.text_of(event); }
    std::string operator()(const StoryEventLapsed& event) const {
        return room.name_of(event.event) + " lapses";
    }
    std::string operator()(const CharacterAdded& event) const {
        return actor_text(world, event.actor) + " is added";
    }
    std::string operator()(const CharacterRemoved& event) const {
        return actor_text(world, event.actor) + " is removed";
    }
    std::string operator()(const NamedEvent auto& event) const {
        return fmt::format("{}{} {}", event.actor ? name_of(room, event.actor) + ": " : "", event.name,
                           event.amount);
    }
    std::string operator()(const ObjectChanged& event) const { return change_text(world, event); }
    std::string operator()(const WallChanged& event) const {
        return "the wall at " + room.name_of(event.place) + (event.is_wall ? " goes up" : " comes down");
    }

    std::string operator()(const ActorMoved& event) const {
        if (is_character(event.actor)) return {};
        return subject(" are", " is") + " at " + room.name_of(event.to);
    }

    std::string operator()(const ThingsMoved& event) const {
        if (is_character(event.from.carrier) || is_character(event.to.carrier)) return {};
        const std::string things =
            (event.count > 1 ? fmt::format("{} ", event.count) : "") + room.name_of(event.thing);
        if (event.to.carrier) return subject(" get ", " gets ") + things;
        if (!event.to.place) return things + " gone";
        return fmt::format("{} now at {}", things, room.name_of(event.to.place));
    }

    std::string operator()(const BurdenChanged& event) const {
        if (is_character(event.actor) || !RoomData::of(room).secrets.empty()) return {};
        return fmt::format("{}burden {}, speed {} %",
                           event.actor == you ? "" : name_of(room, event.actor) + "'s ", to_string(event.to),
                           percent(world.speed(event.actor)));
    }

    std::string operator()(const VarChanged& event) const {
        const ScaleId weigh_in = room.find_scale(room.name_of(event.var));
        if (!weigh_in || room.name_of(weigh_in) != room.name_of(event.var)) {
            return fmt::format("{} is {}", room.name_of(event.var), event.value);
        }
        return event.value == 0 ? room.name_of(weigh_in) + " starts again"
                                : fmt::format("{} takes reading {}", room.name_of(weigh_in), event.value);
    }

    std::string operator()(const ScaleChanged& event) const {
        return fmt::format("{} turns {} at {}", room.name_of(event.scale), event.is_on ? "on" : "off",
                           world.readout(event.scale).text);
    }

    std::string operator()(const DoorChanged& event) const {
        if (event.is_open) return room.name_of(event.door) + " opens";
        return room.name_of(event.door) + (held_doorways(world).contains(event.door)
                                               ? " stays open until its doorway is clear"
                                               : " closes");
    }

    std::string operator()(const WeightChanged& event) const {
        return room.thing(event.thing).is_hidden
                   ? ""
                   : fmt::format("{} weighs {}", room.name_of(event.thing), event.weight);
    }

    std::string operator()(const Triggered& event) const { return room.name_of(event.trigger) + " goes off"; }

    /// A factory makes too many to list.
    std::string operator()(const BatchMade& /*event*/) const { return {}; }

    std::string operator()(const PitFilled& event) const {
        return "the pit at " + room.name_of(event.place) + " is filled";
    }

    std::string operator()(const StatusChanged& event) const {
        return event.status == Status::won ? "the room is won" : "the room is lost";
    }

    std::string operator()(const ThingsReset& /*event*/) const {
        return "every thing is back where it began";
    }
    std::string operator()(const Restarted& /*event*/) const { return "the room starts again"; }
    std::string operator()(const QuestionAsked& event) const {
        return "the host is asked " + content::quote(event.key);
    }

    std::string operator()(const QuestionAnswered& event) const {
        return content::quote(event.key) + " is " + content::quote(world.answer_to(event.key).value_or(""));
    }
};

/// Keeps only the last change of each var, of each thing's weight and of each actor's place.
std::vector<Event> without_superseded(std::span<const Event> events) {
    std::set<VarId> vars;
    std::set<ThingId> things;
    std::set<ActorId> actors;
    std::vector<Event> kept;
    for (const Event& event : events | std::views::reverse) {
        const auto* const var = std::get_if<VarChanged>(&event);
        const auto* const weight = std::get_if<WeightChanged>(&event);
        const auto* const moved = std::get_if<ActorMoved>(&event);
        if ((moved == nullptr || actors.insert(moved->actor).second) &&
            (var == nullptr || vars.insert(var->var).second) &&
            (weight == nullptr || things.insert(weight->thing).second)) {
            kept.push_back(event);
        }
    }
    return {kept.rbegin(), kept.rend()};
}

template <class RowId>
std::string none_named(const Room& room, std::string_view noun, const std::string& word, IdRange<RowId> all) {
    std::vector<std::string_view> names;
    for (const RowId id : all) names.push_back(room.name_of(id));
    return fmt::format("no {} is named {}{}", noun, content::quote(word), content::suggestion(word, names));
}

std::vector<std::string_view> names_for_commands(const Room& room) {
    std::vector<std::string_view> names;
    for (const ThingId thing : room.things()) names.push_back(room.name_of(thing));
    for (const ActionId action : room.actions()) names.push_back(room.name_of(action));
    for (const ObjectId object : room.objects()) names.push_back(room.name_of(object));
    for (const KindId kind : room.cast().kinds()) names.push_back(room.cast().name_of(kind));
    for (const PlaceId place : room.is_map() ? IdRange<PlaceId>(0) : room.places()) {
        names.push_back(room.name_of(place));
    }
    return names;
}

/// Says what is wrong with a word that is not in `names`. It is empty if the word is short for just one.
std::string fault_in_name(const Room& room, const std::string& word,
                          const std::vector<std::string_view>& names) {
    if (room.template_of(room.find_actor(word))) {
        return content::quote(word) + " is a character, not an object";
    }
    if (const ScaleId id = room.find_scale(word)) {
        return fmt::format("{} is a scale; things go on its pan, {}", content::quote(word),
                           content::quote(room.name_of(room.scale(id).pan)));
    }
    if (room.find_door(word)) return content::quote(word) + " is a door; name the place beyond it";
    const SiteId site = find_by_name(RoomData::of(room).sites, word);
    if (site && RoomData::of(room).sites[site].places.size() > 1) {
        return content::quote(word) + " is several cells; say which, as X,Y";
    }
    const auto is_it_in_a_room = [&](std::string_view name) { return name.ends_with("." + word); };
    if (std::ranges::count_if(names, is_it_in_a_room) > 1) {
        return fmt::format("several rooms have {}; say which, as in {}", content::quote(word),
                           content::quote(*std::ranges::find_if(names, is_it_in_a_room)));
    }
    if (std::ranges::any_of(names, is_it_in_a_room)) return {};
    return fmt::format("nothing here is named {}{}", content::quote(word), content::suggestion(word, names));
}

/// Finds the unknown name in a `choose` or a `fire`, whose verb has been read.
template <class RowId>
std::string unknown_in_story(const Room& room, std::istream& words, IdRange<RowId> all,
                             RowId (Room::*find)(std::string_view) const, std::string_view noun) {
    std::string word;
    words >> word;
    if (!(room.*find)(word)) {
        for (const RowId id : all) {
            if (last_part(room.name_of(id)) != word) continue;
            return fmt::format("several are named {}; say which, as in {}", content::quote(word),
                               content::quote(room.name_of(id)));
        }
        return none_named(room, noun, word, all);
    }
    while (words >> word && room.template_of(room.find_actor(word))) {
    }
    return "no character is named " + content::quote(word);
}

/// The same for an edit that is about a character.
std::string unknown_in_edit(const Room& room, const std::string& verb, std::istream& words) {
    const Cast& cast = room.cast();
    std::string word;
    const auto next_name = [&] {
        words >> word;
        return word.erase(std::min(word.size(), word.find('@')));
    };
    const auto none_in_cast = [&](std::string_view noun, auto all) {
        std::vector<std::string_view> names;
        for (const auto id : all) names.push_back(cast.name_of(id));
        return fmt::format("no {} is named {}{}", noun, content::quote(word),
                           content::suggestion(word, names));
    };
    if (verb == "set") words >> word;
    if (verb == "add" && !cast.find_template(next_name())) return none_in_cast("template", cast.templates());
    if (verb != "add" && !room.template_of(room.find_actor(next_name())) &&
        (room.find_actor(word) || !actor_named(room, word))) {
        return "no character is named " + content::quote(word);
    }
    if (verb == "set" && !cast.find_stat(next_name())) return none_in_cast("stat", cast.stats());
    if (verb == "order" && !cast.find_offer(next_name())) {
        for (const OfferId offer : cast.offers()) {
            if (last_part(cast.name_of(offer)) != word) continue;
            return fmt::format("several offers are named {}; say which, as in {}", content::quote(word),
                               content::quote(cast.name_of(offer)));
        }
        return none_in_cast("offer", cast.offers());
    }
    return "a character, an object or a place that it names is not in this world";
}

/// Finds the first word of a line that should be a name and is not, and says what is wrong with it.
std::string unknown_name(const Room& room, const std::string& line) {
    const std::vector<std::string_view> names = names_for_commands(room);
    std::istringstream words(line);
    std::string word;
    words >> word;
    if (word.ends_with(':')) {
        word.pop_back();
        if (!room.find_actor(word)) return none_named(room, "player", word, room.actors());
        words >> word;
    }
    if (word == "choose") {
        return unknown_in_story(room, words, room.story_events(), &Room::find_story_event, "option");
    }
    if (word == "pour" || word == "drain" || word == "heat") {
        return "this world has no such material, or that place is a wall or is not one cell";
    }
    if (word == "fire") return unknown_in_story(room, words, room.hooks(), &Room::find_hook, "hook");
    if (word == "interrupt" || word == "dismiss" || word == "rename" || word == "order" || word == "set" ||
        word == "add") {
        return unknown_in_edit(room, word, words);
    }
    for (bool wants_name = true; words >> word;
         wants_name = word == "from" || word == "on" || word == "to" || word == "at") {
        if (wants_name && word.find(',') != std::string::npos) {
            if (room.find_place(word)) continue;
            return "the cell " + content::quote(word) + " is wall, or outside the map";
        }
        if (!wants_name || std::ranges::find(names, word) != names.end()) continue;
        if (std::string fault = fault_in_name(room, word, names); !fault.empty()) return fault;
    }
    return line.find("place ") != std::string::npos ? "'place' takes a kind of object"
                                                    : "a name in that is of the wrong kind";
}

/// Adds up the things that a factory has taken from one place or put on it, since it moves them one at a
/// time.
std::vector<Event> with_deliveries_summed(std::vector<Event> events) {
    std::map<std::tuple<ThingId, Spot, Spot>, std::size_t> sums;
    std::vector<Event> kept;
    for (Event& event : events) {
        if (const auto* const moved = std::get_if<ThingsMoved>(&event);
            moved != nullptr && !moved->from.carrier && !moved->to.carrier) {
            const auto [sum, is_new] = sums.try_emplace({moved->thing, moved->from, moved->to}, kept.size());
            if (!is_new) std::get<ThingsMoved>(kept[sum->second]).count += moved->count;
            if (!is_new) continue;
        }
        kept.push_back(std::move(event));
    }
    return kept;
}

}  // namespace

std::string clause_of(const World& world, ActorId you, const Event& event) {
    return std::visit(EventText{world, you}, event);
}

std::vector<std::string> clauses_of(const World& world, ActorId you,
                                    const std::function<bool(const Event&)>& is_wanted) {
    std::vector<std::string> clauses;
    std::vector<Event> events = without_superseded(world.events());
    if (!RoomData::of(world.room()).factory.empty()) events = with_deliveries_summed(std::move(events));
    for (const Event& event : events) {
        if (is_wanted(event)) clauses.push_back(clause_of(world, you, event));
    }
    std::erase(clauses, "");
    return clauses;
}

std::string objection_text(const World& world, const Turn& turn) {
    return turn.outcome.reason == Reason::unknown ? unknown_name(world.room(), turn.line)
                                                  : refusal_text(world, turn.command, turn.outcome.reason);
}

std::string turn_text(const World& world, const Turn& turn) {
    const std::string objection = objection_text(world, turn);
    if (!turn.outcome.ok) return "refused: " + objection;
    std::vector<std::string> clauses =
        clauses_of(world, turn.command ? turn.command->actor : the_player, [](const Event&) { return true; });
    if (RoomData::of(world.room()).time) clauses.push_back(fmt::format("tick {}", world.tick()));
    if (turn.outcome.left > 0) {
        clauses.push_back(fmt::format("{} left behind: {}", turn.outcome.left, objection));
    }
    return clauses.empty() ? "done" : fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace steelyard::report
