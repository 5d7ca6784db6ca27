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

/// The host is to take the character there, and then call `arrive` or `give_up`. A `TaskEnded` calls it off.
struct WalkWanted {
    ActorId actor;
    ObjectId object;
    Cell to;
};

using MindEvent = std::variant<Decided, TaskEnded, AnimationPlayed, ObjectChanged, WalkWanted, MoveAnswered,
                               MemoryTold, PresenceChanged>;

struct MindsOptions {
    Seed seed{};
    /// The most at one time. Space for them is taken at once.
    std::size_t characters = 1024;
    std::size_t objects = 1024;
    /// Positions are cells of a size that the game chooses, up to 2,048 each way. They tell what is near.
    int width = 256;
    int height = 256;
    /// The ticks that a walk would take, or none if there is no way. It must not call back into the minds.
    /// Without it, a step east, west, north or south takes one tick and nothing is in the way.
    std::function<std::optional<Tick>(ActorId actor, Cell from, Cell to)> walking_time{};
};

/// Characters who choose for themselves, in a game that has its own map and does its own moving.
///
///     Minds minds = Minds::create(cast).value();
///     minds.place(cast.find_kind("fridge"), {4, 2});
///     minds.add_character(cast.find_template("lodger"), {9, 9});
///     for (const MindEvent& event : minds.step()) handle(event);
///
/// Any id or cell may be passed. With one that is not sound, a change returns false or no id, and a view is
/// empty.
class Minds {
public:
    static constexpr Fraction slowest_pace{10'000 * Fraction::parts_in_one};

    /// Fails with what is wrong, in English. The state lives in `memory`, which must outlive it and its
    /// copies.
    [[nodiscard]] static Result<Minds, std::string> create(
        const Cast& cast, MindsOptions options = {},
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    Minds(const Minds& other);
    Minds& operator=(const Minds& other);
    Minds(Minds&& other) noexcept;
    Minds& operator=(Minds&& other) noexcept;
    ~Minds();

    /// One tick. It returns its events, after those of any changes since the last. Valid until the next.
    std::span<const MindEvent> step();

    /// It takes the lowest id that is free.
    ActorId add_character(TemplateId pattern, Cell cell);
    bool remove(ActorId actor);
    /// Says where a character is now. Only its decisions look at that.
    bool move(ActorId actor, Cell cell);
    /// These two answer a `WalkWanted`.
    bool arrive(ActorId actor);
    bool give_up(ActorId actor);
    bool interrupt(ActorId actor);
    bool set_need(ActorId actor, NeedId need, Fraction level);

    ObjectId place(KindId kind, Cell cell);
    bool move(ObjectId object, Cell cell);
    bool set_broken(ObjectId object, bool is_broken);
    bool remove(ObjectId object);

    /// The ticks that the fastest character takes to cross one cell in a straight line, up to `slowest_pace`.
    /// With it, a decision need not ask `walking_time` about objects that are too far away to win. Like
    /// `walking_time` it is the game's to supply, and is not saved. It starts at 0, which allows for any
    /// walk.
    bool set_fastest_pace(Fraction ticks_per_cell);

    /// Of the cast's `[vars]`. A value is clamped to the var's range.
    bool set_value(std::string_view name, std::int64_t value);
    [[nodiscard]] std::optional<std::int64_t> value(std::string_view name) const;

    [[nodiscard]] Tick tick() const;
    /// None if there is no such character.
    [[nodiscard]] TemplateId template_of(ActorId actor) const;
    /// From 0, fully met, to one, its worst.
    [[nodiscard]] Fraction need(ActorId actor, NeedId need) const;
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    [[nodiscard]] Task task(ActorId actor) const;
    /// These four are as a `World`'s.
    [[nodiscard]] bool is_gone(ActorId actor) const;
    [[nodiscard]] std::int64_t stat(ActorId actor, StatId stat) const;
    [[nodiscard]] std::int64_t relation(ActorId actor, RelationId relation, ActorId toward) const;
    [[nodiscard]] std::vector<Recollection> recall(ActorId actor,
                                                   std::span<const std::string> tags = {}) const;
    [[nodiscard]] KindId kind_of(ObjectId object) const;
    [[nodiscard]] bool is_broken(ObjectId object) const;
    /// See `World::why`.
    [[nodiscard]] Choice why(ActorId actor, OfferId also = {}) const;
    [[nodiscard]] std::vector<SystemWork> profile() const;

    [[nodiscard]] std::uint64_t hash() const;
    /// The cast's parts are referred to by name, so a save opens in a cast that has gained more.
    [[nodiscard]] Bytes save() const;
    /// Safe on any bytes; on failure nothing changes. The next `step` asks again for each walk that was under
    /// way.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    class State;
    explicit Minds(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace steelyard
