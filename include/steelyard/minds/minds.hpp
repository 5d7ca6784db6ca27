#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/minds/cast.hpp"
#include "steelyard/minds/choice.hpp"
#include "steelyard/minds/society.hpp"
#include "steelyard/minds/task.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

/// Asks the game to walk the character to a cell, and then to call `Minds::arrive` or `Minds::give_up`. A
/// `TaskEnded` event for the character cancels the request.
struct WalkWanted {
    ActorId actor;
    ObjectId object;
    Cell to;
};

using MindEvent = std::variant<Decided, TaskEnded, AnimationPlayed, ObjectChanged, WalkWanted, MoveAnswered,
                               MemoryTold, PresenceChanged>;

struct MindsOptions {
    Seed seed{};
    /// The most characters and objects that can exist at one time. Memory is allocated as they are added.
    std::size_t characters = 1024;
    std::size_t objects = 1024;
    /// The size of the map in cells, up to 2,048 each way. The game chooses how large a cell is. Positions
    /// are used to find which objects are near.
    int width = 256;
    int height = 256;
    /// Returns how many ticks a walk would take, or `std::nullopt` if there is no route. It must not call
    /// back into the `Minds`. If it is not set, a step east, west, north or south takes one tick and nothing
    /// blocks the way.
    std::function<std::optional<Tick>(ActorId actor, Cell from, Cell to)> walking_time{};
};

/// Characters who choose for themselves, in a game that has its own map and does its own moving.
///
///     Minds minds = Minds::create(cast).value();
///     minds.place(cast.find_kind("fridge"), {4, 2});
///     minds.add_character(cast.find_template("lodger"), {9, 9});
///     for (const MindEvent& event : minds.step()) handle(event);
///
/// It is safe to pass any id or cell. Given an invalid one, a call that makes a change returns false or a
/// null id, and a query returns an empty value.
class Minds {
public:
    static constexpr Fraction slowest_pace{10'000 * Fraction::parts_in_one};

    /// Fails with an English message if the cast or the options are invalid. The state is allocated from
    /// `memory`, which must outlive this object and its copies.
    [[nodiscard]] static Result<Minds, std::string> create(
        const Cast& cast, MindsOptions options = {},
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    Minds(const Minds& other);
    Minds& operator=(const Minds& other);
    Minds(Minds&& other) noexcept;
    Minds& operator=(Minds&& other) noexcept;
    ~Minds();

    /// Runs one tick. Returns the events of any changes made since the last tick, followed by this tick's
    /// own. The span is valid until the next `step`.
    std::span<const MindEvent> step();

    /// Adds a character, which gets the lowest free id. Returns a null id if there is no room for another.
    ActorId add_character(TemplateId made_from, Cell cell);
    bool remove(ActorId actor);
    /// Reports where a character is now. The position affects only the character's decisions.
    bool move(ActorId actor, Cell cell);
    /// Call one of these to answer a `WalkWanted` event. They return false if no walk was requested.
    bool arrive(ActorId actor);
    bool give_up(ActorId actor);
    /// Ends the character's current task.
    bool interrupt(ActorId actor);
    /// The level is clamped between 0 (fully met) and 1 (its worst).
    bool set_need(ActorId actor, NeedId need, Fraction level);

    ObjectId place(KindId kind, Cell cell);
    bool move(ObjectId object, Cell cell);
    bool set_broken(ObjectId object, bool is_broken);
    bool remove(ObjectId object);

    /// Sets the ticks that the fastest character takes to cross one cell in a straight line, up to
    /// `slowest_pace`. A decision then skips `walking_time` for objects that are too far away to win. The
    /// default of 0 skips none. Like `walking_time`, it is not saved.
    bool set_fastest_pace(Fraction ticks_per_cell);

    /// These write and read one of the cast's `[vars]`. A new value is clamped to the var's range.
    bool set_value(std::string_view name, std::int64_t value);
    [[nodiscard]] std::optional<std::int64_t> value(std::string_view name) const;

    [[nodiscard]] Tick tick() const;
    /// Returns a null id if there is no such character.
    [[nodiscard]] TemplateId template_of(ActorId actor) const;
    /// Returns the need's level, from 0 (fully met) to 1 (its worst).
    [[nodiscard]] Fraction need(ActorId actor, NeedId need) const;
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    [[nodiscard]] Task task(ActorId actor) const;
    /// These four work like the `World` functions of the same names.
    [[nodiscard]] bool is_gone(ActorId actor) const;
    [[nodiscard]] std::int64_t stat(ActorId actor, StatId stat) const;
    [[nodiscard]] std::int64_t relation(ActorId actor, RelationId relation, ActorId toward) const;
    [[nodiscard]] std::vector<Recollection> recall(ActorId actor,
                                                   std::span<const std::string> tags = {}) const;
    [[nodiscard]] KindId kind_of(ObjectId object) const;
    [[nodiscard]] bool is_broken(ObjectId object) const;
    /// How many have had this id and been removed. Ids are reused, so keep the generation beside an id: if it
    /// has changed, the character or object that you knew is gone. A restore takes the generations back to
    /// those of the save, so forget ids that you got since.
    [[nodiscard]] Count generation(ActorId actor) const;
    [[nodiscard]] Count generation(ObjectId object) const;
    /// See `World::why`.
    [[nodiscard]] Choice why(ActorId actor, OfferId also = {}) const;
    [[nodiscard]] std::vector<SystemWork> profile() const;

    [[nodiscard]] std::uint64_t hash() const;
    /// A save refers to the cast's definitions by name, so it still loads after more have been added.
    [[nodiscard]] Bytes save() const;
    /// It is safe to pass untrusted bytes, and on failure nothing changes. The next `step` raises
    /// `WalkWanted` again for each walk that was under way.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    class State;
    explicit Minds(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace steelyard
