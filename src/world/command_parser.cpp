#include <algorithm>
#include <charconv>
#include <utility>

#include "base/names.hpp"
#include "rules/lexer.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

constexpr std::string_view blanks = " \t\r\n";

/// Reads a line word by word. The first thing wrong with it is remembered, and is the reason given.
class LineReader {
public:
    LineReader(const Room& room, std::string_view line) : room_(room), rest_(line) { advance(); }

    Result<Command, Reason> read() {
        const ActorId actor = speaker();
        Command read = command().by(actor);
        if (!word_.empty()) fail(Reason::syntax);
        if (fault_ != Reason::none) return failure(fault_);
        return read;
    }

private:
    ActorId speaker() {
        if (!word_.ends_with(':')) return the_player;
        word_.remove_suffix(1);
        return known(actor_named(room_, word_));
    }

    Command command() {
        if (accept("walk")) return Command::walk(where());
        if (accept("push")) return push();
        if (accept("pull")) return Command::pull(direction());
        if (accept("take")) return handling(Command::take, "from");
        if (accept("wait")) return Command::wait(word_.empty() ? 1 : number());
        if (accept("bring")) return bring();
        if (accept("put") || accept("throw")) return handling(Command::put, "on");
        if (accept("do")) return Command::act(named(&Room::find_action));
        if (accept("reset")) return Command::reset();
        if (accept("restart")) return Command::restart();
        if (accept("ask")) return Command::ask(next_word());
        if (accept("answer")) return answer();
        if (const std::optional<Command> change = edit()) return *change;
        if (const std::optional<Command> change = edit_of_a_character()) return *change;
        if (const std::optional<Command> change = edit_of_cells()) return *change;
        if (const std::optional<Command> turn = story()) return *turn;
        expect("set");
        if (accept("stat")) return set_stat();
        expect("capacity");
        return Command::set_capacity(number());
    }

    std::optional<Command> story() {
        if (accept("choose")) {
            const StoryEventId option = named(&Room::find_story_event);
            return Command::choose(option, word_.empty() ? ActorId{} : known(actor_named(room_, word_)));
        }
        if (!accept("fire")) return std::nullopt;
        const HookId hook = named(&Room::find_hook);
        const Handle<ActorId> first = character_if_any();
        return Command::fire(hook, first, character_if_any());
    }

    std::optional<Command> edit() {
        if (accept("place")) {
            const KindId kind = known(room_.cast().find_kind(word_));
            expect("at");
            return Command::place(kind, spot());
        }
        if (accept("move")) {
            const Handle<ObjectId> moved = object();
            expect("to");
            return Command::move(moved, spot());
        }
        if (accept("break")) return Command::damage(object());
        if (accept("mend")) return Command::mend(object());
        if (accept("remove")) return Command::remove(object());
        if (accept("wall")) return Command::wall(spot());
        if (accept("unwall")) return Command::unwall(spot());
        return std::nullopt;
    }

    std::optional<Command> edit_of_a_character() {
        if (accept("interrupt")) return Command::interrupt(character());
        if (accept("add")) return add();
        if (accept("dismiss")) return Command::dismiss(character());
        if (accept("order")) return order();
        if (!accept("rename")) return std::nullopt;
        const Handle<ActorId> who = character();
        return Command::rename(who, rest_of_the_line());
    }

    Command add() {
        const TemplateId made_from = known(room_.cast().find_template(word_));
        expect("at");
        const PlaceId place = spot();
        const Handle<ActorId> parent = accept("from") ? character() : ActorId{};
        const Handle<ActorId> other_parent = parent.id && accept("and") ? character() : ActorId{};
        return Command::add(made_from, place, accept("called") ? rest_of_the_line() : "", parent,
                            other_parent);
    }

    Command order() {
        const Handle<ActorId> who = character();
        const OfferId offer = known(room_.cast().find_offer(word_));
        const Handle<ObjectId> where = accept("at") ? object() : ObjectId{};
        const Handle<ActorId> toward = accept("with") ? character() : ActorId{};
        return (accept("next") ? Command::order_next : Command::order)(who, offer, where, toward);
    }

    Command set_stat() {
        const Handle<ActorId> who = character();
        const StatId stat = known(room_.cast().find_stat(word_));
        return Command::set_stat(who, stat, signed_number());
    }

    std::optional<Command> edit_of_cells() {
        const bool heats = accept("heat");
        const bool pours = !heats && accept("pour");
        if (!heats && !pours && !accept("drain")) return std::nullopt;
        std::string material = heats ? "" : next_word();
        const std::int64_t amount = heats ? signed_number() : number();
        expect("at");
        if (heats) return Command::heat(amount, spot());
        return (pours ? Command::pour : Command::drain)(std::move(material), amount, spot());
    }

    std::int64_t signed_number() {
        const bool is_negative = word_.starts_with('-');
        word_.remove_prefix(is_negative ? 1 : 0);
        return is_negative ? -number() : number();
    }

    /// A name, perhaps with "@" and a generation after it.
    template <class RowId>
    Handle<RowId> handle(RowId (*find)(const Room&, std::string_view)) {
        const std::size_t at = word_.find('@');
        const RowId id = find(room_, word_.substr(0, at));
        if (!id || at == std::string_view::npos) return known(id);
        word_.remove_prefix(at + 1);
        return {id, number()};
    }
    Handle<ObjectId> object() { return handle(object_named); }
    Handle<ActorId> character() { return handle(actor_named); }
    Handle<ActorId> character_if_any() { return word_.empty() ? ActorId{} : character(); }

    /// A place's own name, or a label or a name that stands for one cell.
    PlaceId spot() {
        const RoomData& room = RoomData::of(room_);
        const PlaceId place = room_.find_place(word_);
        const SiteId site = find_by_name(room.sites, word_);
        return known(!place && site && room.sites[site].places.size() == 1 ? room.sites[site].places.front()
                                                                           : place);
    }

    Command push() {
        if (room_.is_map()) return Command::push(direction());
        const ThingId block = named(&Room::find_thing);
        expect("from");
        const PlaceId from = named(&Room::find_place);
        expect("to");
        return Command::push(block, from, named(&Room::find_place));
    }

    Command handling(Command (*make)(ThingId, Count, Where), std::string_view preposition) {
        const ThingId thing = named(&Room::find_thing);
        const Count count = word_.empty() || is_name(word_) ? 1 : number();
        return make(thing, count, accept(preposition) ? where() : Where{});
    }

    Command bring() {
        const ThingId thing = named(&Room::find_thing);
        return Command::bring(thing, word_.empty() ? 1 : number());
    }

    Command answer() {
        std::string key = next_word();
        return Command::answer(std::move(key), rest_of_the_line());
    }

    std::string rest_of_the_line() {
        std::string text = std::string(std::exchange(word_, {})) += rest_;
        text.erase(text.find_last_not_of(blanks) + 1);
        if (text.empty()) fail(Reason::syntax);
        return text;
    }

    std::string next_word() {
        std::string word(word_);
        if (word.empty()) fail(Reason::syntax);
        advance();
        return word;
    }

    /// On a map, only a pan that things are thrown onto and the far end of an exit go by name.
    Where where() {
        if (!room_.is_map()) return named(&Room::find_place);
        const RoomData& room = RoomData::of(room_);
        auto place = room.place_names.find<PlaceId>(word_);
        if (place && room.places[place].name != word_) place = {};
        const PanId pan = room.throw_targets.empty() ? PanId{} : find_by_short_name(room.pans, word_);
        for (const PlaceId target : room.throw_targets) {
            if (room.places[target].pan == pan) place = target;
        }
        if (!place) return direction();
        advance();
        return place;
    }

    Direction direction() {
        for (const Direction direction : all_directions) {
            if (accept(to_string(direction))) return direction;
        }
        fail(Reason::syntax);
        return {};
    }

    template <class RowId>
    RowId named(RowId (Room::*find)(std::string_view) const) {
        return known((room_.*find)(word_));
    }

    /// Takes the word, which that was found for.
    template <class RowId>
    RowId known(RowId id) {
        if (!id) fail(word_.empty() ? Reason::syntax : Reason::unknown);
        advance();
        return id;
    }

    /// Digits alone. More than can be counted is as many as can be.
    std::int64_t number() {
        std::int64_t value = INT64_MAX;
        const char* const first = word_.data();
        const char* const last = first + word_.size();
        if (word_.empty()) fail(Reason::syntax);
        if (word_.starts_with('-') || std::from_chars(first, last, value).ptr != last) fail(Reason::amount);
        advance();
        return value;
    }

    void advance() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        word_ = rest_.substr(0, rest_.find_first_of(blanks));
        rest_.remove_prefix(word_.size());
    }

    bool accept(std::string_view word) {
        if (word_ != word) return false;
        advance();
        return true;
    }

    void expect(std::string_view word) {
        if (!accept(word)) fail(Reason::syntax);
    }

    void fail(Reason reason) {
        if (fault_ == Reason::none) fault_ = reason;
    }

    const Room& room_;
    std::string_view rest_;
    std::string_view word_;
    Reason fault_ = Reason::none;
};

}  // namespace

Result<Command, Reason> parse_command(const Room& room, std::string_view line) {
    return LineReader(room, line).read();
}

}  // namespace steelyard
