#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "steelyard/base/result.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// A command's target: a place in a room of areas, a direction on a map, or by default the actor's own place.
struct Where {
    PlaceId place{};
    std::optional<Direction> direction{};

    constexpr Where() = default;
    /// A null id, as from a failed `find_place`, makes the world refuse the command.
    constexpr Where(PlaceId named) : place(named ? named : PlaceId{INT32_MAX}) {}
    constexpr Where(Direction toward) : direction(toward) {}

    [[nodiscard]] constexpr bool is_own_place() const { return !place && !direction; }

    friend constexpr bool operator==(const Where&, const Where&) = default;
};

/// One request to change a world. Make it with one of the static functions. It is the player's command unless
/// you call `by`.
struct Command {
    enum class Verb : std::uint8_t {
        walk,
        push,
        take,
        put,
        act,
        reset,
        restart,
        set_capacity,
        ask,
        answer,
        wait,
        bring,
        place,
        move,
        damage,
        mend,
        remove,
        wall,
        unwall,
        interrupt,
        choose,
        fire,
        pull,
        add,
        dismiss,
        rename,
        order,
        order_next,
        set_stat,
        pour,
        drain,
        heat
    };

    static constexpr Tick longest_wait = 1'000'000;
    /// The longest key and the longest answer of a question, in bytes.
    static constexpr std::size_t longest_key = 256;
    static constexpr std::size_t longest_answer = 2048;
    /// The longest that a character can be called, in bytes; and the most orders that can wait for one.
    static constexpr std::size_t longest_name = 256;
    static constexpr std::size_t most_orders = 256;

    Verb verb = Verb::walk;
    ActorId actor = the_player;
    ThingId thing{};
    ActionId action{};
    std::int64_t amount = 1;  ///< How many things or ticks, or the new capacity.
    Where from{};
    Where to{};
    std::string key{};   ///< A question's key.
    std::string text{};  ///< An answer's text, what a character is to be called, or a material's name.
    ObjectId object{};
    KindId kind{};
    ActorId character{};  ///< The character that it is about, or the one in the first role.
    ActorId other{};      ///< The character in the second role.
    StoryEventId option{};
    HookId hook{};
    TemplateId made_from{};
    OfferId offer{};
    StatId stat{};
    /// These come from a `Handle`. The command is refused if one is given and is out of date.
    std::optional<Count> character_generation{};
    std::optional<Count> other_generation{};
    std::optional<Count> object_generation{};

    /// Whether `check` counts this as an action. Every player command is one, except a walk or a wait.
    [[nodiscard]] bool is_action() const { return !is_hosts() && verb != Verb::walk && verb != Verb::wait; }
    /// Whether this is a command of the host game itself, rather than of a player.
    [[nodiscard]] bool is_hosts() const {
        return verb == Verb::set_capacity || verb == Verb::ask || verb == Verb::answer ||
               verb == Verb::bring || verb == Verb::fire || is_edit();
    }
    /// Whether this is an edit: a change by the host to a world with characters. `World::edit` takes these.
    [[nodiscard]] bool is_edit() const {
        return (verb >= Verb::place && verb <= Verb::interrupt) || (verb >= Verb::add && verb <= Verb::heat);
    }

    [[nodiscard]] static Command walk(Where where) { return {.verb = Verb::walk, .to = where}; }

    /// Pushes a block on a map.
    [[nodiscard]] static Command push(Direction toward) { return {.verb = Verb::push, .to = toward}; }

    /// Pushes a block in a room of areas.
    [[nodiscard]] static Command push(ThingId block, PlaceId source, PlaceId target) {
        return {.verb = Verb::push, .thing = block, .from = source, .to = target};
    }

    /// Steps in a direction on a map, and brings along the block that is on the other side.
    [[nodiscard]] static Command pull(Direction toward) { return {.verb = Verb::pull, .to = toward}; }

    [[nodiscard]] static Command take(ThingId what, Count count = 1, Where where = {}) {
        return {.verb = Verb::take, .thing = what, .amount = count, .from = where};
    }

    /// `where` may also be a distant pan that the thing can be thrown onto, even on a map.
    [[nodiscard]] static Command put(ThingId what, Count count = 1, Where where = {}) {
        return {.verb = Verb::put, .thing = what, .amount = count, .to = where};
    }

    /// Performs one of the room's actions. Its text form is `do ACTION`.
    [[nodiscard]] static Command act(ActionId what) { return {.verb = Verb::act, .action = what}; }

    [[nodiscard]] static Command wait(Tick ticks = 1) { return {.verb = Verb::wait, .amount = ticks}; }
    [[nodiscard]] static Command reset() { return {.verb = Verb::reset}; }
    [[nodiscard]] static Command restart() { return {.verb = Verb::restart}; }

    /// A host command that sets the actor's base capacity until the next restart.
    [[nodiscard]] static Command set_capacity(Weight capacity) {
        return {.verb = Verb::set_capacity, .amount = capacity};
    }

    /// A host command that restarts the room. From then on, the actor starts with this many of a thing from
    /// its `may_carry` list.
    [[nodiscard]] static Command bring(ThingId what, Count count) {
        return {.verb = Verb::bring, .thing = what, .amount = count};
    }

    /// A host command that makes the world raise `QuestionAsked`, unless it has already asked this question.
    /// The key must be one word.
    [[nodiscard]] static Command ask(std::string question) {
        return {.verb = Verb::ask, .key = std::move(question)};
    }

    /// A host command that answers a question which was asked. The first answer is final.
    [[nodiscard]] static Command answer(std::string question, std::string reply) {
        return {.verb = Verb::answer, .key = std::move(question), .text = std::move(reply)};
    }

    /// Chooses an option of a story prompt. If several prompts have that option, pass the character in the
    /// first role of the one that you mean.
    [[nodiscard]] static Command choose(StoryEventId what, ActorId who = {}) {
        return {.verb = Verb::choose, .character = who, .option = what};
    }

    /// A host command that triggers a hook which has no trigger of its own. Pass a character for each of the
    /// hook's roles.
    [[nodiscard]] static Command fire(HookId what, Handle<ActorId> first = {}, Handle<ActorId> second = {}) {
        return Command{.verb = Verb::fire, .hook = what}.about(first, second);
    }

    // The commands from here to `heat` are the edits.
    /// Places a new object. The `ObjectChanged` event gives its id.
    [[nodiscard]] static Command place(KindId what, PlaceId where) {
        return {.verb = Verb::place, .to = where, .kind = what};
    }
    [[nodiscard]] static Command move(Handle<ObjectId> what, PlaceId where) {
        return Command{.verb = Verb::move, .to = where}.at(what);
    }
    /// Breaks an object. Its text form is `break OBJECT`.
    [[nodiscard]] static Command damage(Handle<ObjectId> what) {
        return Command{.verb = Verb::damage}.at(what);
    }
    [[nodiscard]] static Command mend(Handle<ObjectId> what) { return Command{.verb = Verb::mend}.at(what); }
    [[nodiscard]] static Command remove(Handle<ObjectId> what) {
        return Command{.verb = Verb::remove}.at(what);
    }
    /// Builds a wall on a map's bare floor. An actor who stands there can still step off.
    [[nodiscard]] static Command wall(PlaceId where) { return {.verb = Verb::wall, .to = where}; }
    [[nodiscard]] static Command unwall(PlaceId where) { return {.verb = Verb::unwall, .to = where}; }
    /// Ends a character's task, and cancels its orders.
    [[nodiscard]] static Command interrupt(Handle<ActorId> who) {
        return Command{.verb = Verb::interrupt}.about(who);
    }
    /// Adds a character. The `CharacterAdded` event gives its id. With no name, it gets the next that its
    /// template has. What the template `inherits` comes from the parents.
    [[nodiscard]] static Command add(TemplateId what, PlaceId where, std::string name = {},
                                     Handle<ActorId> parent = {}, Handle<ActorId> other_parent = {}) {
        return Command{.verb = Verb::add, .to = where, .text = std::move(name), .made_from = what}.about(
            parent, other_parent);
    }
    /// Removes a character for good. What it carries is left where it stood.
    [[nodiscard]] static Command dismiss(Handle<ActorId> who) {
        return Command{.verb = Verb::dismiss}.about(who);
    }
    /// Changes what texts call a character.
    [[nodiscard]] static Command rename(Handle<ActorId> who, std::string name) {
        return Command{.verb = Verb::rename, .text = std::move(name)}.about(who);
    }
    /// Has a character break off its task, forget its orders, and use one offer. Pass the object for an
    /// object's offer, and `toward` for a social move.
    [[nodiscard]] static Command order(Handle<ActorId> who, OfferId what, Handle<ObjectId> where = {},
                                       Handle<ActorId> toward = {}) {
        return Command{.verb = Verb::order, .offer = what}.about(who, toward).at(where);
    }
    /// The same, but it comes after the character's task and its earlier orders.
    [[nodiscard]] static Command order_next(Handle<ActorId> who, OfferId what, Handle<ObjectId> where = {},
                                            Handle<ActorId> toward = {}) {
        return Command{.verb = Verb::order_next, .offer = what}.about(who, toward).at(where);
    }
    /// Sets a stat, such as a character's priority for a kind of work.
    [[nodiscard]] static Command set_stat(Handle<ActorId> who, StatId what, std::int64_t value) {
        return Command{.verb = Verb::set_stat, .amount = value, .stat = what}.about(who);
    }

    /// These three are for a world with cells, and take effect in the next tick. What a place has no room
    /// for is poured once it has.
    [[nodiscard]] static Command pour(std::string material, Count amount, PlaceId where) {
        return {.verb = Verb::pour, .amount = amount, .to = where, .text = std::move(material)};
    }
    [[nodiscard]] static Command drain(std::string material, Count amount, PlaceId where) {
        return {.verb = Verb::drain, .amount = amount, .to = where, .text = std::move(material)};
    }
    /// Makes each cell of a place so many degrees warmer, or colder.
    [[nodiscard]] static Command heat(std::int64_t degrees, PlaceId where) {
        return {.verb = Verb::heat, .amount = degrees, .to = where};
    }

    /// Returns the same command for another actor.
    [[nodiscard]] Command by(ActorId who) const {
        Command command = *this;
        command.actor = who;
        return command;
    }

    friend bool operator==(const Command&, const Command&) = default;

private:
    [[nodiscard]] Command about(Handle<ActorId> first, Handle<ActorId> second = {}) && {
        character = first.id;
        character_generation = first.generation;
        other = second.id;
        other_generation = second.generation;
        return std::move(*this);
    }
    [[nodiscard]] Command at(Handle<ObjectId> what) && {
        object = what.id;
        object_generation = what.generation;
        return std::move(*this);
    }
};

/// Why a command was refused, or only partly carried out.
enum class Reason : std::uint8_t {
    none,
    syntax,     ///< The text is not a command, or has the wrong form for this kind of room.
    unknown,    ///< It names something that the room does not have.
    amount,     ///< The number is not whole, or is out of range.
    won,        ///< A won room takes no commands from its players.
    lost,       ///< A lost room takes only a restart.
    wall,       ///< There is a wall there.
    pit,        ///< There is a pit there.
    closed,     ///< The door is closed.
    blocked,    ///< A block is in the way, or an actor is in the way of a block.
    distance,   ///< The actor is not where this can be done.
    absent,     ///< The thing, object or character is not there, or not enough are carried.
    weight,     ///< It would take the load over the limit.
    hands,      ///< No hand is free for a bulky thing.
    block,      ///< A block cannot be carried.
    loose,      ///< Only blocks can be pushed.
    keep,       ///< The thing cannot be put down.
    accepts,    ///< The pan does not accept the thing.
    doorway,    ///< The door cannot be wedged.
    condition,  ///< The action's `if` is false, or the option is not open.
    surplus,    ///< It would make more things, objects, characters or orders than there can be.
    forbidden,  ///< The room does not allow that reset, restart, pull, hook or action.
    text,       ///< A key, an answer or a name is empty, too long or not plain text.
    unasked,    ///< There is no such question, or no prompt has the option.
    answered,   ///< The question has already been answered.
    slots,      ///< No slot is free in the bag, or where the gear is worn.
    busy,       ///< The actor's last command has not finished.
    one_way,    ///< It would go against a one-way cell.
    size,       ///< The thing is too large for the pan.
    heavy,      ///< The thing is too heavy to throw.
    character,  ///< The actor is a character, which takes no player commands except `wait` and `choose`.
};

/// Returns the enumerator's name, such as "closed".
[[nodiscard]] std::string_view to_string(Reason reason);

struct Outcome {
    bool ok = false;  ///< False if the command was refused, and so changed nothing.
    Count moved = 0;  ///< How many things were taken or put.
    Count left = 0;   ///< How many things a `take` asked for and found, but could not pick up.
    Reason reason = Reason::none;

    friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

/// Parses a line such as "take gem 10 from altar". The command is the first player's, unless the line starts
/// with an actor's name, as in "ada: walk east". This does not check that the command is allowed now.
[[nodiscard]] Result<Command, Reason> parse_command(const Room& room, std::string_view line);

/// Writes a command as a line that `parse_command` reads back. An invalid id is written as "?".
[[nodiscard]] std::string to_string(const Room& room, const Command& command);

}  // namespace steelyard
