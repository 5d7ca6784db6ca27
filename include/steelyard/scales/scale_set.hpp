#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/scales/scale_setup.hpp"
#include "steelyard/scales/scale_view.hpp"

namespace steelyard {

/// Any number that tells one of an entity's contacts from its others, such as its collider's.
using ColliderId = std::uint64_t;

/// What the scales need to know of an entity.
struct Weighable {
    static constexpr Weight heaviest = 1'000'000'000'000;

    /// For puzzles. It has nothing to do with the mass in the game's physics.
    Weight weight = 0;
    KindMask kinds = 1;
    bool is_hidden = false;
    bool is_avatar = false;
    /// What an avatar carries out of sight, such as its inventory's load.
    Weight load = 0;

    friend constexpr bool operator==(const Weighable&, const Weighable&) = default;
};

/// The scale has come to rest with another load.
struct ScaleRead {
    ScaleId scale;
    ScaleLoad load;
};

struct SignalChanged {
    SignalId signal;
    std::int64_t value;
};

/// Show the prompt, or take it away.
struct StepOffChanged {
    ScaleId scale;
    bool is_wanted;
};

/// A thing has landed on a pan that does not accept it.
struct ThingRefused {
    PanId pan;
    EntityId entity;
};

using ScaleEvent = std::variant<ThingRefused, StepOffChanged, ScaleRead, ScaleChanged, SignalChanged>;

/// Pans, scales and signals on the game's own physics, with no `World`. The game reports what touches what,
/// and each entity counts once, on one pan, however it gets there.
///
/// Reports take effect at the next `advance`. Repeating one, or taking back one that was never made, does no
/// harm. A report that returns false names an entity or a pan that is not known, and changes nothing.
class ScaleSet {
public:
    static constexpr std::size_t most_entities = 1'000'000;

    /// Fails with what is wrong, in English.
    [[nodiscard]] static Result<ScaleSet, std::string> create(const ScaleSetSetup& setup);

    ScaleSet(const ScaleSet& other);
    ScaleSet& operator=(const ScaleSet& other);
    ScaleSet(ScaleSet&& other) noexcept;
    ScaleSet& operator=(ScaleSet&& other) noexcept;
    ~ScaleSet();

    [[nodiscard]] IdRange<ScaleId> scales() const;
    /// The id must be one of those.
    [[nodiscard]] const std::string& name_of(ScaleId scale) const;

    /// Each gives an id that is false if there is no such name.
    [[nodiscard]] PanId find_pan(std::string_view name) const;
    [[nodiscard]] ScaleId find_scale(std::string_view name) const;
    [[nodiscard]] SignalId find_signal(std::string_view name) const;

    /// Makes an entity known, or changes it. False for a weight out of range, or one entity too many.
    bool describe(EntityId entity, const Weighable& description);
    /// It is destroyed or bagged. Its contacts go with it, and its children are on their own.
    void remove(EntityId entity);

    bool touch(EntityId entity, ColliderId collider, PanId pan);
    void leave(EntityId entity, ColliderId collider, PanId pan);
    /// One entity rests on another, and so weighs on the pan under that.
    bool rest_on(EntityId upper, ColliderId collider, EntityId lower);
    void lift_off(EntityId upper, ColliderId collider, EntityId lower);
    /// Ends every contact that it is part of: for a teleport, of which an engine may report nothing.
    void forget_contacts(EntityId entity);
    /// Ends all contacts: for an engine that reports them afresh after loading.
    void forget_contacts();

    /// A child is on a pan whenever any part of the whole is. False too if that would make a circle.
    bool attach(EntityId child, EntityId parent);
    /// What is held touches nothing, and counts only as its holder's load. False too for a circle.
    bool hold(EntityId entity, EntityId holder);
    /// It has no parent and no holder.
    void detach(EntityId entity);
    bool set_moving(EntityId entity, bool is_moving);

    /// False unless the signal is an input.
    bool set_input(SignalId signal, std::int64_t value);
    /// Lets go of every latch. Those scales read as empty until they have settled afresh. Putting the things
    /// back is the game's part.
    void reset();

    /// Takes in the reports, lets time pass, and returns what happened: refusals, then each scale's prompt
    /// and reading, then scales and signals, each after those that it reads. Valid until the next change.
    std::span<const ScaleEvent> advance(Millis time);
    /// Time is whole milliseconds: a sixtieth of a second would otherwise become 0 without a word.
    void advance(std::floating_point auto time) = delete;

    // As of the last `advance`. An id that names nothing gives false, 0 or an empty view.
    [[nodiscard]] bool is_on(ScaleId scale) const;
    [[nodiscard]] std::int64_t value(SignalId signal) const;
    [[nodiscard]] ScaleView view(ScaleId scale) const;
    /// Ask before letting a player put a thing down.
    [[nodiscard]] PanRefusal objection(PanId pan, EntityId entity) const;
    /// The lowest that no thing on the pan has.
    [[nodiscard]] std::optional<std::uint32_t> next_free_slot(PanId pan) const;
    /// In order of entity.
    [[nodiscard]] std::vector<PanEntry> debug_list() const;

    /// Entities, contacts, latches and settle windows, with pans, scales and signals referred to by name.
    [[nodiscard]] Bytes save() const;
    /// Raises no events. Safe on any bytes; on failure the set is as it was.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    struct State;
    explicit ScaleSet(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace steelyard
