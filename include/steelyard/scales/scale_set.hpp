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

/// Any number that tells one of an entity's contacts from its others, such as the physics engine's id for the
/// collider.
using ColliderId = std::uint64_t;

/// What the scales need to know of an entity.
struct Weighable {
    static constexpr Weight heaviest = 1'000'000'000'000;

    /// The puzzle weight, from 0 to `heaviest`. It is independent of the mass in the game's physics.
    Weight weight = 0;
    KindMask kinds = 1;
    /// If true, views leave the weight out of what is shown to players.
    bool is_hidden = false;
    bool is_avatar = false;
    /// What an avatar carries out of sight, such as its inventory's load.
    Weight load = 0;

    friend constexpr bool operator==(const Weighable&, const Weighable&) = default;
};

/// A scale has settled with a different load.
struct ScaleRead {
    ScaleId scale;
    ScaleLoad load;
};

struct SignalChanged {
    SignalId signal;
    std::int64_t value;
};

/// The game should show or hide a prompt that asks the player to step off the scale.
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

/// Pans, scales and signals for a game that has its own physics and no `World`. The game reports what touches
/// what. Each entity counts once, on one pan, however it gets there.
///
/// Reports take effect at the next `advance`. It is harmless to repeat one, or to end a contact that never
/// began. A report that names an unknown entity or pan returns false and changes nothing.
class ScaleSet {
public:
    static constexpr std::size_t most_entities = 1'000'000;

    /// Fails with an English message if the setup is invalid.
    [[nodiscard]] static Result<ScaleSet, std::string> create(const ScaleSetSetup& setup);

    ScaleSet(const ScaleSet& other);
    ScaleSet& operator=(const ScaleSet& other);
    ScaleSet(ScaleSet&& other) noexcept;
    ScaleSet& operator=(ScaleSet&& other) noexcept;
    ~ScaleSet();

    [[nodiscard]] IdRange<ScaleId> scales() const;
    /// The id must come from `scales()`.
    [[nodiscard]] const std::string& name_of(ScaleId scale) const;

    /// Each returns a null id if there is no such name.
    [[nodiscard]] PanId find_pan(std::string_view name) const;
    [[nodiscard]] ScaleId find_scale(std::string_view name) const;
    [[nodiscard]] SignalId find_signal(std::string_view name) const;

    /// Adds an entity, or updates it. Returns false if a weight is out of range, or if there would be more
    /// than `most_entities`.
    bool describe(EntityId entity, const Weighable& description);
    /// Call this when an entity is destroyed or put in a bag. Its contacts end, and its children are
    /// detached.
    void remove(EntityId entity);

    /// These report that an entity has begun or stopped touching a pan.
    bool touch(EntityId entity, ColliderId collider, PanId pan);
    void leave(EntityId entity, ColliderId collider, PanId pan);
    /// These report that one entity has begun or stopped resting on another. The upper one weighs on whatever
    /// pan is under the lower one.
    bool rest_on(EntityId upper, ColliderId collider, EntityId lower);
    void lift_off(EntityId upper, ColliderId collider, EntityId lower);
    /// Ends every contact of one entity. Use it after a teleport, for which an engine may report nothing.
    void forget_contacts(EntityId entity);
    /// Ends all contacts. Use it after loading, if the engine then reports every contact again.
    void forget_contacts();

    /// Joins an entity to a parent, like a crate to a pallet. The whole group is on a pan whenever any part
    /// of it is. Also returns false if the link would make a cycle.
    bool attach(EntityId child, EntityId parent);
    /// Reports that an entity has been picked up. It then touches nothing, and counts only as its holder's
    /// load. Also returns false if the link would make a cycle.
    bool hold(EntityId entity, EntityId holder);
    /// Undoes `attach` or `hold`.
    void detach(EntityId entity);
    /// Reports whether an entity is moving. A scale does not settle while anything that it counts moves.
    bool set_moving(EntityId entity, bool is_moving);

    /// Sets an input signal. Returns false if the signal is not an input.
    bool set_input(SignalId signal, std::int64_t value);
    /// Releases every latch. Those scales read as empty until they have settled again. It moves nothing:
    /// putting things back is up to the game.
    void reset();

    /// Applies the reports, lets time pass, and returns the events. Refusals come first, then each scale's
    /// prompt and reading, and then scales and signals in order of dependency. The span is valid until the
    /// next change.
    std::span<const ScaleEvent> advance(Millis time);
    /// Time is in whole milliseconds. This overload stops 1.0 / 60 from silently becoming 0.
    void advance(std::floating_point auto time) = delete;

    // These give the state after the last `advance`. An invalid id gives false, 0 or an empty view.
    [[nodiscard]] bool is_on(ScaleId scale) const;
    [[nodiscard]] std::int64_t value(SignalId signal) const;
    [[nodiscard]] ScaleView view(ScaleId scale) const;
    /// Says why a pan would not take an entity. Ask before letting a player put something down.
    [[nodiscard]] PanRefusal objection(PanId pan, EntityId entity) const;
    /// Returns the pan's lowest unoccupied slot, if it has one.
    [[nodiscard]] std::optional<std::uint32_t> next_free_slot(PanId pan) const;
    /// Lists every entity that is on a pan, sorted by entity id.
    [[nodiscard]] std::vector<PanEntry> debug_list() const;

    /// Saves the entities, contacts, latches and settle timers. Pans, scales and signals are saved by name.
    [[nodiscard]] Bytes save() const;
    /// Raises no events. It is safe to pass untrusted bytes, and on failure nothing changes.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    struct State;
    explicit ScaleSet(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace steelyard
