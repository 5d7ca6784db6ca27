#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/difference.hpp"
#include "steelyard/base/work.hpp"
#include "steelyard/base/workers.hpp"
#include "steelyard/cells/cell_view.hpp"
#include "steelyard/minds/choice.hpp"
#include "steelyard/scales/scale_view.hpp"
#include "steelyard/story/views.hpp"
#include "steelyard/world/command.hpp"
#include "steelyard/world/event.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// What a scale shows.
struct Readout {
    /// What one thing, or one actor that the scale counts, adds to the reading. With neither, it is what the
    /// cells on its pans add.
    struct Share {
        ThingId thing{};
        ActorId actor{};
        Weight weight = 0;       ///< It is negative on a balance's right side, and never 0.
        bool is_hidden = false;  ///< The game should not show players this weight.
    };

    ScaleLoad load;
    bool is_on = false;
    std::string text;           ///< For example "6 / 8", or "? / 8" if anything on it is hidden.
    std::vector<Share> shares;  ///< Things come first, then actors. They add up to `load.reading()`.
    /// A hash of which weights lie on which side. A `ScaleSet` gives the same hash for the same weights.
    std::uint64_t state_hash = 0;
    /// See `ScaleReading` for these three. Like `load`, they include hidden weights.
    ScaleReading::Zone zone = ScaleReading::Zone::under;
    Fraction level{};
    Fraction tilt{};
};

struct ObjectView {
    KindId kind{};  ///< It is null if no object has this id now.
    PlaceId place{};
    bool is_broken = false;
    /// How many objects have had this id and been removed. Ids are reused, so keep the generation beside an
    /// id: if it has changed, the object that you knew is gone. A restart removes every object. A rewind or a
    /// restore takes the generations back too, so forget ids that you got since.
    Count generation = 0;
};

/// Some of a thing that `spoils`, all of one age.
struct AgedPile {
    ThingId thing{};
    Count count = 0;
    Tick age = 0;
};

/// A var that ends a run of a card deck when it reaches its minimum or its maximum.
struct Meter {
    VarId var{};
    std::int64_t value = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::string ending{};  ///< The text of the ending, if the meter is at either end.
};

class Ticker;
class WorldState;

/// A room in play. Commands go in, events come out, and the same commands give the same world everywhere.
///
///     World world(room);
///     Outcome outcome = world.apply(Command::take(room.find_thing("gem"), 10));
///     for (const Event& event : world.events()) show(event);
///
/// Separate worlds are safe on separate threads, and so are concurrent const calls on one world. A command
/// may hold any ids, but ids passed to the queries must come from this world or its room.
class World {
public:
    /// Starts the room, with its scales, signals and doors already evaluated. The state is allocated from
    /// `memory`, which must outlive the world and its copies.
    explicit World(const Room& room, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    World(const Room& room, Seed seed, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    /// A copy has the same state, but no checkpoints, no events and an empty profile.
    World(const World& other);
    World& operator=(const World& other);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// Returns what `apply` would return, and changes nothing.
    [[nodiscard]] Outcome preview(const Command& command) const;
    /// Returns how many ticks the command would take, or 0 if it would be refused.
    [[nodiscard]] Tick duration_of(const Command& command) const;
    /// For turn-based play. Runs one tick with this command, and as many more as the command takes. A refused
    /// command runs no tick and changes nothing.
    Outcome apply(const Command& command);
    /// For real-time play. Runs one tick with any number of commands, or none. Edits run first; commands run
    /// in order of actor, and each actor's in the order given. Scales, signals and doors update after each
    /// command. The outcomes match the order given, and are valid until the world next changes.
    std::span<const Outcome> step(std::span<const Command> commands = {});
    std::span<const Outcome> step(std::initializer_list<Command> commands) {
        return step(std::span(commands));
    }
    /// For a paused game. Applies an edit (see `Command::is_edit`) without running a tick. The result is the
    /// same as passing it to the next `step`.
    Outcome edit(const Command& command);
    /// The events of the last `apply`, `step` or `edit`, in order. They are valid until the world next
    /// changes.
    [[nodiscard]] std::span<const Event> events() const;
    /// Returns a menu of what the actor might do from where it stands, with counts of 1. It has every command
    /// that would be accepted, except `wait` in a room where time does not matter. It also has those that
    /// only a closed door, a heavy load or the like prevents. Use `preview` to tell them apart.
    [[nodiscard]] std::vector<Command> options(ActorId actor = the_player) const;

    /// Marks the current state for `rewind`. From the first checkpoint on, the world keeps an undo journal
    /// that grows with every change.
    [[nodiscard]] Checkpoint checkpoint();
    /// Returns to a checkpoint of this world, and raises no events. Returns false, with no change, if the
    /// checkpoint was forgotten. Do not use later checkpoints afterwards: that mistake is not always
    /// detected.
    bool rewind(Checkpoint checkpoint);
    /// Forgets the checkpoints before this one, which keeps the journal short.
    void forget_checkpoints_before(Checkpoint checkpoint);
    /// Forgets all checkpoints, and stops the journal.
    void forget_checkpoints();

    /// Saves the whole state. Content is referred to by name.
    [[nodiscard]] Bytes save() const;
    /// Loads a save. It raises no events, and forgets all checkpoints. The save may come from an older
    /// version of the room: anything added since then is in its starting state. It is safe to pass untrusted
    /// bytes, and on failure nothing changes.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);
    /// Hot-reloads an edited room, as if by a `save` and a `restore`. Ids and name references from the old
    /// room are then invalid.
    [[nodiscard]] Result<void, ReadError> reload(const Room& edited);

    /// After a `reload`, the same reference gives the edited room.
    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] Seed seed() const;
    /// How many ticks have passed.
    [[nodiscard]] Tick tick() const;
    /// The tick from which days and hours count. It is 0 unless a world with characters has been restarted.
    [[nodiscard]] Tick calendar_start() const;
    [[nodiscard]] Status status() const;
    /// A hash of the whole state, the tick included. It is updated incrementally, so reading it is free.
    [[nodiscard]] std::uint64_t hash() const;
    /// The work that each system has done in the ticks that this object has run, rewound ticks included.
    [[nodiscard]] std::vector<SystemWork> profile() const;
    /// Lets ticks share their work among the game's threads, which changes no result. The workers must
    /// outlive the world, or be replaced by null. A copy of the world has none.
    void set_workers(Workers* workers);

    /// The players and the characters that there are now, in order of id, with those who are off stage.
    [[nodiscard]] std::vector<ActorId> actors() const;
    [[nodiscard]] std::vector<ObjectId> objects() const;
    /// Whether the id is among those. These two are safe on any id.
    [[nodiscard]] bool has(ActorId actor) const;
    [[nodiscard]] bool has(ObjectId object) const;
    /// Keep this in place of an id for longer than a tick, and give it to commands.
    [[nodiscard]] Handle<ActorId> handle_of(ActorId actor) const;
    [[nodiscard]] Handle<ObjectId> handle_of(ObjectId object) const;
    /// The name for commands as text. Those who are added in play are "new.1", "new.2" and so on.
    [[nodiscard]] std::string name_of(ActorId actor) const;
    [[nodiscard]] std::string name_of(ObjectId object) const;
    /// The reverse. Each gives a null id for a name that nothing has or has had.
    [[nodiscard]] ActorId find_actor(std::string_view name) const;
    [[nodiscard]] ObjectId find_object(std::string_view name) const;
    /// What texts call an actor.
    [[nodiscard]] std::string called(ActorId actor) const;
    /// Returns a null id for a player.
    [[nodiscard]] TemplateId template_of(ActorId actor) const;

    [[nodiscard]] PlaceId place_of(ActorId actor = the_player) const;
    /// The ticks until the actor can take another command. For a character, they are the ticks left of its
    /// current stride or script step.
    [[nodiscard]] Tick busy_for(ActorId actor = the_player) const;
    /// The place that the actor is walking to, or a null id if it is not walking.
    [[nodiscard]] PlaceId heading_of(ActorId actor = the_player) const;
    /// The actor's carry rules, with every bonus included in the capacity.
    [[nodiscard]] CarryRules carry_rules(ActorId actor = the_player) const;
    /// Where the capacity comes from: the base first, then gear, then modifiers.
    [[nodiscard]] std::vector<CapacityPart> capacity_parts(ActorId actor = the_player) const;
    /// How many stacks the actor's bag can hold, which may be `no_limit`, and how many it holds now.
    [[nodiscard]] Count slots(ActorId actor = the_player) const;
    [[nodiscard]] Count slots_used(ActorId actor = the_player) const;
    [[nodiscard]] Weight load(ActorId actor = the_player) const;
    [[nodiscard]] Burden burden(ActorId actor = the_player) const;
    [[nodiscard]] Fraction speed(ActorId actor = the_player) const;

    /// The current weight of one such thing.
    [[nodiscard]] Weight weight_of(ThingId thing) const;
    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    /// The things in one spot, or in all spots, sorted by spot and then by thing.
    [[nodiscard]] std::vector<Pile> piles(Spot spot) const;
    [[nodiscard]] std::vector<Pile> piles() const;
    /// What is in the containers of one kind that an actor carries. `piles` and `count` include these things.
    [[nodiscard]] std::vector<Pile> contents(ThingId container, ActorId actor = the_player) const;
    /// Those of a spot's things that spoil, the oldest first.
    [[nodiscard]] std::vector<AgedPile> ages(Spot spot) const;
    /// How many of a thing on a place are reserved for jobs.
    [[nodiscard]] Count reserved(PlaceId place, ThingId thing) const;

    [[nodiscard]] bool is_on(ScaleId scale) const;
    [[nodiscard]] Readout readout(ScaleId scale) const;
    /// Whether the door's `open` condition holds.
    [[nodiscard]] bool is_open(DoorId door) const;
    /// Whether the place can be entered: it is not a pit or a closed doorway, and on a map it has no block.
    [[nodiscard]] bool is_free(PlaceId place) const;
    /// A pit that a block has filled is no longer a pit.
    [[nodiscard]] bool is_pit(PlaceId place) const;
    [[nodiscard]] std::int64_t value(VarId var) const;
    [[nodiscard]] std::int64_t value(SignalId signal) const;

    /// Returns the need's level, from 0 (fully met) to 1 (its worst). A player has no needs, traits or task.
    [[nodiscard]] Fraction need(ActorId actor, NeedId need) const;
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    [[nodiscard]] Task task(ActorId actor) const;
    [[nodiscard]] ObjectView object(ObjectId object) const;
    /// One of an object's vars, such as "ripe". It is empty if the object has no such var.
    [[nodiscard]] std::optional<std::int64_t> var_of(ObjectId object, std::string_view name) const;
    /// Whether a command or an effect has built a wall there.
    [[nodiscard]] bool is_walled(PlaceId place) const;
    /// Explains the decision that a character would make now, by running the real decision code. It changes
    /// nothing. Pass `also` to include an offer that the character would not look at. `Replay::why` explains
    /// a past decision.
    [[nodiscard]] Choice why(ActorId actor, OfferId also = {}) const;

    /// Whether a character is off stage, or has been removed.
    [[nodiscard]] bool is_gone(ActorId actor) const;
    [[nodiscard]] std::int64_t stat(ActorId actor, StatId stat) const;
    /// The relation's current value, including the effect of the actor's memories.
    [[nodiscard]] std::int64_t relation(ActorId actor, RelationId relation, ActorId toward) const;
    /// Returns the memories that have not faded, strongest first. Those with the given tags rank higher.
    [[nodiscard]] std::vector<Recollection> recall(ActorId actor,
                                                   std::span<const std::string> tags = {}) const;

    /// The prompts that wait for an answer, oldest first. The world does not pause for them, but the game
    /// may.
    [[nodiscard]] std::vector<Prompt> prompts(ActorId actor = the_player) const;
    [[nodiscard]] std::vector<Meter> meters() const;
    /// The event's text, with placeholders filled in as they were when it fired. It may be empty.
    [[nodiscard]] std::string text_of(const StoryEventFired& fired) const;
    /// Explains what led to the event's latest firing, and whether it could fire now with `who` in its first
    /// role. Any other role that its trigger would supply takes the character from a pending follow-up, or
    /// from the latest firing, or else a suitable stand-in.
    [[nodiscard]] Account why(StoryEventId event, ActorId who = {}) const;

    /// What a part of the factory is doing.
    [[nodiscard]] PartView part(PartId part) const;
    /// The same, followed by the part that holds it up, then the one that holds that up, and so on. The last
    /// has a `cause` only if they wait for each other in a circle.
    [[nodiscard]] std::vector<PartView> why_part(PartId part) const;
    /// The things on a belt, for drawing: the left lane and then the right, each from its front.
    [[nodiscard]] std::vector<BeltItem> items_on(PartId belt) const;

    /// The sand, water and heat that lie over the map, if the world has `[cells]`.
    [[nodiscard]] std::optional<CellView> cells() const;

    /// The key of every question that the world has asked the game. A restored world does not raise
    /// `QuestionAsked` again, so look here for those that still have no answer.
    [[nodiscard]] std::vector<std::string> questions() const;
    [[nodiscard]] std::optional<std::string> answer_to(std::string_view key) const;

private:
    friend class WorldState;
    explicit World(std::unique_ptr<WorldState> state);

    Room room_;
    std::unique_ptr<WorldState> state_;
    std::unique_ptr<Ticker> ticker_;
};

/// Lists every value that differs between two saves, matched by name. It needs no room, and the saves may
/// come from different versions of one.
[[nodiscard]] Result<std::vector<Difference>, ReadError> compare_saves(ByteView ours, ByteView theirs);

}  // namespace steelyard
