#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "steelyard/base/result.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// What a command points at: a place in areas, a direction on a map, or by default the actor's own place.
struct Where {
    PlaceId place{};
    std::optional<Direction> direction{};

    constexpr Where() = default;
    /// An id that names nothing, as from a failed `find_place`, gets the command refused.
    constexpr Where(PlaceId named) : place(named ? named : PlaceId{INT32_MAX}) {}
    constexpr Where(Direction toward) : direction(toward) {}

    [[nodiscard]] constexpr bool is_own_place() const { return !place && !direction; }

    friend constexpr bool operator==(const Where&, const Where&) = default;
};

/// One request to change a world. Make it with one of the functions; it is the player's unless you use `by`.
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
        fire
    };

    static constexpr Tick longest_wait = 1'000'000;
    /// In bytes.
    static constexpr std::size_t longest_key = 256;
    static constexpr std::size_t longest_answer = 2048;

    Verb verb = Verb::walk;
    ActorId actor = the_player;
    ThingId thing{};
    ActionId action{};
    std::int64_t amount = 1;  ///< How many things or ticks, or the new capacity.
    Where from{};
    Where to{};
    std::string key{};   ///< Of a question.
    std::string text{};  ///< Of an answer.
    ObjectId object{};
    KindId kind{};
    ActorId character{};  ///< Who is interrupted, or plays the first role.
    ActorId other{};      ///< Who plays the second.
    StoryEventId option{};
    HookId hook{};

    /// What `check` counts: any command of a player's but a walk or a wait.
    [[nodiscard]] bool is_action() const { return !is_hosts() && verb != Verb::walk && verb != Verb::wait; }
    /// Whether it speaks for the host game, not for a player.
    [[nodiscard]] bool is_hosts() const {
        return verb == Verb::set_capacity || verb == Verb::ask || verb == Verb::answer ||
               verb == Verb::bring || verb == Verb::fire || is_edit();
    }
    /// Whether it is one of the host's changes to a world with characters, which `World::edit` takes too.
    [[nodiscard]] bool is_edit() const { return verb >= Verb::place && verb <= Verb::interrupt; }

    [[nodiscard]] static Command walk(Where where) { return {.verb = Verb::walk, .to = where}; }

    /// On a map.
    [[nodiscard]] static Command push(Direction toward) { return {.verb = Verb::push, .to = toward}; }

    /// In areas.
    [[nodiscard]] static Command push(ThingId block, PlaceId source, PlaceId target) {
        return {.verb = Verb::push, .thing = block, .from = source, .to = target};
    }

    [[nodiscard]] static Command take(ThingId what, Count count = 1, Where where = {}) {
        return {.verb = Verb::take, .thing = what, .amount = count, .from = where};
    }

    /// `where` may also be a pan that it can be thrown onto, on a map too.
    [[nodiscard]] static Command put(ThingId what, Count count = 1, Where where = {}) {
        return {.verb = Verb::put, .thing = what, .amount = count, .to = where};
    }

    /// `do ACTION`.
    [[nodiscard]] static Command act(ActionId what) { return {.verb = Verb::act, .action = what}; }

    [[nodiscard]] static Command wait(Tick ticks = 1) { return {.verb = Verb::wait, .amount = ticks}; }
    [[nodiscard]] static Command reset() { return {.verb = Verb::reset}; }
    [[nodiscard]] static Command restart() { return {.verb = Verb::restart}; }

    /// The host game's command rather than a player's. It lasts until a restart.
    [[nodiscard]] static Command set_capacity(Weight capacity) {
        return {.verb = Verb::set_capacity, .amount = capacity};
    }

    /// The host game's. The room starts again, and from then on the actor starts with so many of a thing that
    /// it `may_carry`.
    [[nodiscard]] static Command bring(ThingId what, Count count) {
        return {.verb = Verb::bring, .thing = what, .amount = count};
    }

    /// The host game's. It has the world ask a question, unless it has before. A key is one word of text.
    [[nodiscard]] static Command ask(std::string question) {
        return {.verb = Verb::ask, .key = std::move(question)};
    }

    /// The host game's reply to a question that was asked. The first one stands for good.
    [[nodiscard]] static Command answer(std::string question, std::string reply) {
        return {.verb = Verb::answer, .key = std::move(question), .text = std::move(reply)};
    }

    /// An option of a story's. If several prompts have it, say who plays their first role.
    [[nodiscard]] static Command choose(StoryEventId what, ActorId who = {}) {
        return {.verb = Verb::choose, .character = who, .option = what};
    }

    /// The host game's. It sounds a hook that has no cue of its own, with a character for each of its roles.
    [[nodiscard]] static Command fire(HookId what, ActorId first = {}, ActorId second = {}) {
        return {.verb = Verb::fire, .character = first, .other = second, .hook = what};
    }

    // The edits.
    /// `ObjectChanged` gives the new object's id.
    [[nodiscard]] static Command place(KindId what, PlaceId where) {
        return {.verb = Verb::place, .to = where, .kind = what};
    }
    [[nodiscard]] static Command move(ObjectId what, PlaceId where) {
        return {.verb = Verb::move, .to = where, .object = what};
    }
    /// `break OBJECT`.
    [[nodiscard]] static Command damage(ObjectId what) { return {.verb = Verb::damage, .object = what}; }
    [[nodiscard]] static Command mend(ObjectId what) { return {.verb = Verb::mend, .object = what}; }
    [[nodiscard]] static Command remove(ObjectId what) { return {.verb = Verb::remove, .object = what}; }
    /// On a map's bare floor. Whoever stands there can still step off it.
    [[nodiscard]] static Command wall(PlaceId where) { return {.verb = Verb::wall, .to = where}; }
    [[nodiscard]] static Command unwall(PlaceId where) { return {.verb = Verb::unwall, .to = where}; }
    [[nodiscard]] static Command interrupt(ActorId who) {
        return {.verb = Verb::interrupt, .character = who};
    }

    [[nodiscard]] Command by(ActorId who) const {
        Command command = *this;
        command.actor = who;
        return command;
    }

    friend bool operator==(const Command&, const Command&) = default;
};

/// What refused a command, or cut it short.
enum class Reason : std::uint8_t {
    none,
    syntax,     ///< Not a command, or not in the form that this kind of room uses.
    unknown,    ///< It names something that the room does not have.
    amount,     ///< The number is not whole, or is out of range.
    won,        ///< A won room takes no commands from its players.
    lost,       ///< A lost room takes only a restart.
    wall,       ///< There is a wall there.
    pit,        ///< There is a pit there.
    closed,     ///< The door is closed.
    blocked,    ///< A block, or for a block an actor, is in the way.
    distance,   ///< The actor is not where this can be done.
    absent,     ///< The thing is not there, or not enough are carried.
    weight,     ///< It would take the load over the limit.
    hands,      ///< No hand is free for a bulky thing.
    block,      ///< A block cannot be carried.
    loose,      ///< Only blocks can be pushed.
    keep,       ///< The thing cannot be put down.
    accepts,    ///< The pan does not accept the thing.
    doorway,    ///< The door cannot be wedged.
    condition,  ///< The action's `if` is false, or the option is not open.
    surplus,    ///< The action would make more of a thing than a room can hold.
    forbidden,  ///< The room has no reset, or no restart; or the hook is not the host's.
    text,       ///< A key or an answer is empty or too long, or the key is not one word.
    unasked,    ///< There is no such question, or no prompt has the option.
    answered,   ///< The question has its answer.
    slots,      ///< No slot is free in the bag, or for gear where it is worn.
    busy,       ///< The actor's last command has not yet taken its time.
    one_way,    ///< It would go against a one-way cell.
    size,       ///< The thing is too large for the pan.
    heavy,      ///< The thing is too heavy to throw.
    character,  ///< A character chooses for itself, and takes no player's command but `wait` and `choose`.
};

/// The reason as one word: its name above.
[[nodiscard]] std::string_view to_string(Reason reason);

struct Outcome {
    bool ok = false;  ///< False if the command was refused, and so changed nothing.
    Count moved = 0;  ///< Things taken or put.
    Count left = 0;   ///< Things that a `take` asked for and found, but did not get.
    Reason reason = Reason::none;

    friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

/// Reads a line such as "take gem 10 from altar". It is the first player's, unless it starts with another's
/// name as in "ada: walk east". Whether it is allowed is the world's to say.
[[nodiscard]] Result<Command, Reason> parse_command(const Room& room, std::string_view line);

/// The line that `parse_command` reads back. What the room does not have is written as "?".
[[nodiscard]] std::string to_string(const Room& room, const Command& command);

}  // namespace steelyard
