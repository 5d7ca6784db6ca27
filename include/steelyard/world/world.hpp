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
#include "steelyard/minds/choice.hpp"
#include "steelyard/scales/scale_view.hpp"
#include "steelyard/story/views.hpp"
#include "steelyard/world/command.hpp"
#include "steelyard/world/event.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// What a scale shows.
struct Readout {
    /// What one thing, or one actor that the scale counts, adds to the reading.
    struct Share {
        ThingId thing{};
        ActorId actor{};
        Weight weight = 0;       ///< Negative on a balance's right side. Never 0.
        bool is_hidden = false;  ///< Players are not to be shown the weight.
    };

    ScaleLoad load;
    bool is_on = false;
    std::string text;           ///< As in "6 / 8", or "? / 8" with anything hidden on it.
    std::vector<Share> shares;  ///< Things first, then actors. They add up to `load.reading()`.
    /// Of which weights lie on which side. A `ScaleSet` gives the same for the same weights.
    std::uint64_t state_hash = 0;
    /// As in a `ScaleReading`. Like `load`, they tell the truth of hidden weights.
    ScaleReading::Zone zone = ScaleReading::Zone::under;
    Fraction level{};
    Fraction tilt{};
};

struct ObjectView {
    KindId kind{};  ///< None if the id is free.
    PlaceId place{};
    bool is_broken = false;
};

/// A var that ends a run of a deck when it is empty or full.
struct Meter {
    VarId var{};
    std::int64_t value = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::string ending{};  ///< Its words for that, if it is either.
};

/// A moment that `World::rewind` can return to.
enum class Checkpoint : std::uint64_t {};

class Ticker;
class WorldState;

/// A room in play. Commands go in, events come out, and the same commands give the same world everywhere.
///
///     World world(room);
///     Outcome outcome = world.apply(Command::take(room.find_thing("gem"), 10));
///     for (const Event& event : world.events()) show(event);
///
/// Separate worlds are safe on separate threads, and so are const calls on one. A command may hold any ids;
/// those passed to the views must be the room's own.
class World {
public:
    /// The room at its start, settled. The state lives in `memory`, which must outlive the world and its
    /// copies.
    explicit World(const Room& room, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    World(const Room& room, Seed seed, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    /// A copy has the same state, but no checkpoints, no events and an empty profile.
    World(const World& other);
    World& operator=(const World& other);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// What `apply` would return.
    [[nodiscard]] Outcome preview(const Command& command) const;
    /// How many ticks it would take. 0 if it would be refused.
    [[nodiscard]] Tick duration_of(const Command& command) const;
    /// For play in turns: a tick with this one command, and as many more as it takes; or, if it is refused,
    /// no tick and no change.
    Outcome apply(const Command& command);
    /// For play in real time: a tick with any number of commands, none included. They are carried out in
    /// order of actor, edits first and each actor's in the order given, and the room settles after each. The
    /// outcomes are in the order given, and valid until the world next changes.
    std::span<const Outcome> step(std::span<const Command> commands = {});
    std::span<const Outcome> step(std::initializer_list<Command> commands) {
        return step(std::span(commands));
    }
    /// For a game that is paused: an edit, with no tick. The result is that of giving it to the next `step`.
    Outcome edit(const Command& command);
    /// What the last `apply`, `step` or `edit` did, in order. Valid until the world next changes.
    [[nodiscard]] std::span<const Event> events() const;
    /// A menu of what the actor might do from where it stands, with counts of 1. It has every command that
    /// would be accepted (but a wait where time does not matter), and those that only a closed door, a load
    /// or the like prevents: `preview` tells them apart.
    [[nodiscard]] std::vector<Command> options(ActorId actor = the_player) const;

    /// From the first checkpoint on, the world keeps a journal that grows with what changes.
    [[nodiscard]] Checkpoint checkpoint();
    /// Returns to a checkpoint of this world, raising no events. False, with no change, if it was given up.
    /// Those taken after it must not be used again, which is not always caught.
    bool rewind(Checkpoint checkpoint);
    /// Gives up the checkpoints before this one, which keeps the journal short.
    void forget_checkpoints_before(Checkpoint checkpoint);
    /// Gives up all checkpoints, and stops the journal.
    void forget_checkpoints();

    /// The whole state, with content referred to by name.
    [[nodiscard]] Bytes save() const;
    /// Takes on the state in a save, raising no events and giving up all checkpoints. The save may be of an
    /// older edition of the room: what the room has gained since is as at its start. Safe on any bytes; on
    /// failure the world is as it was.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);
    /// Carries on in an edited room, as if by a `save` and a `restore`. Ids and names from the old room are
    /// then stale.
    [[nodiscard]] Result<void, ReadError> reload(const Room& edited);

    /// After a `reload`, the same reference gives the edited room.
    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] Seed seed() const;
    /// How many ticks have passed.
    [[nodiscard]] Tick tick() const;
    /// The tick from which days and hours count: that of a living world's last restart, or else 0.
    [[nodiscard]] Tick calendar_start() const;
    [[nodiscard]] Status status() const;
    /// Of the whole state, the tick included. It is kept up to date, so reading it costs nothing.
    [[nodiscard]] std::uint64_t hash() const;
    /// The work of each system in the ticks that this object has run, those since rewound included.
    [[nodiscard]] std::vector<SystemWork> profile() const;

    [[nodiscard]] PlaceId place_of(ActorId actor = the_player) const;
    /// The ticks until the actor can be given another command, and where it is walking to meanwhile, if
    /// anywhere. For a character, the ticks left of its stride or of its script's step.
    [[nodiscard]] Tick busy_for(ActorId actor = the_player) const;
    [[nodiscard]] PlaceId heading_of(ActorId actor = the_player) const;
    /// With every bonus in the capacity.
    [[nodiscard]] CarryRules carry_rules(ActorId actor = the_player) const;
    /// The base, then gear, then modifiers.
    [[nodiscard]] std::vector<CapacityPart> capacity_parts(ActorId actor = the_player) const;
    /// How many stacks the actor's bag can hold, which may be `no_limit`, and how many it does.
    [[nodiscard]] Count slots(ActorId actor = the_player) const;
    [[nodiscard]] Count slots_used(ActorId actor = the_player) const;
    [[nodiscard]] Weight load(ActorId actor = the_player) const;
    [[nodiscard]] Burden burden(ActorId actor = the_player) const;
    [[nodiscard]] Fraction speed(ActorId actor = the_player) const;

    /// Of one, now.
    [[nodiscard]] Weight weight_of(ThingId thing) const;
    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    /// What is in one spot, or in all of them, in order of spot and thing.
    [[nodiscard]] std::vector<Pile> piles(Spot spot) const;
    [[nodiscard]] std::vector<Pile> piles() const;

    [[nodiscard]] bool is_on(ScaleId scale) const;
    [[nodiscard]] Readout readout(ScaleId scale) const;
    /// Whether the door's `open` holds.
    [[nodiscard]] bool is_open(DoorId door) const;
    /// Whether it could be walked into: no pit, no closed doorway, and on a map no block.
    [[nodiscard]] bool is_free(PlaceId place) const;
    /// Not once a block has filled it.
    [[nodiscard]] bool is_pit(PlaceId place) const;
    [[nodiscard]] std::int64_t value(VarId var) const;
    [[nodiscard]] std::int64_t value(SignalId signal) const;

    /// From 0, fully met, to one, its worst. A player has no needs, traits or task.
    [[nodiscard]] Fraction need(ActorId actor, NeedId need) const;
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    [[nodiscard]] Task task(ActorId actor) const;
    [[nodiscard]] ObjectView object(ObjectId object) const;
    /// Whether `Command::wall` has built one there.
    [[nodiscard]] bool is_walled(PlaceId place) const;
    /// The decision that a character would make if it thought again now, by the code that makes them. If it
    /// would not look at the offer `also`, that is added. `Replay::why` gives a decision as it was made.
    [[nodiscard]] Choice why(ActorId actor, OfferId also = {}) const;

    [[nodiscard]] bool is_gone(ActorId actor) const;
    [[nodiscard]] std::int64_t stat(ActorId actor, StatId stat) const;
    /// As the actor feels it now, coloured by its memories.
    [[nodiscard]] std::int64_t relation(ActorId actor, RelationId relation, ActorId toward) const;
    /// The memories that have not faded, the best recalled first.
    [[nodiscard]] std::vector<Recollection> recall(ActorId actor,
                                                   std::span<const std::string> tags = {}) const;

    /// The oldest first. Time does not stop for them: that is up to the game.
    [[nodiscard]] std::vector<Prompt> prompts(ActorId actor = the_player) const;
    [[nodiscard]] std::vector<Meter> meters() const;
    /// With its blanks filled in as they were when it happened. It may be empty.
    [[nodiscard]] std::string text_of(const StoryEventFired& fired) const;
    /// What led to its latest firing, and the verdict on whether it could happen now: with `who` in the first
    /// role. Other roles that it is given go to those it is pending with, or last had, or else to stand-ins.
    [[nodiscard]] Account why(StoryEventId event, ActorId who = {}) const;

    /// The key of every question that has been put to the host. A restored world raises no event for those
    /// that still have no answer, so look for them here.
    [[nodiscard]] std::vector<std::string> questions() const;
    [[nodiscard]] std::optional<std::string> answer_to(std::string_view key) const;

private:
    friend class WorldState;
    explicit World(std::unique_ptr<WorldState> state);

    Room room_;
    std::unique_ptr<WorldState> state_;
    std::unique_ptr<Ticker> ticker_;
};

/// Every value that differs, matched by name. It needs no room, and the saves may be of different editions.
[[nodiscard]] Result<std::vector<Difference>, ReadError> compare_saves(ByteView ours, ByteView theirs);

}  // namespace steelyard
