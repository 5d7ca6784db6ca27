#pragma once

#include <functional>
#include <optional>
#include <span>
#include <variant>

#include "minds/fields.hpp"
#include "steelyard/minds/choice.hpp"
#include "steelyard/minds/society.hpp"
#include "steelyard/minds/task.hpp"
#include "steelyard/paths/grid.hpp"

// All that minds need from outside. A world supplies it, and so does `Minds` for a host of its own.
namespace steelyard::minds {

/// Whom and what a rule is about. A term about a role that nobody plays is 0.
struct Scope {
    Casting roles{};
    ObjectId object{};
};

static_assert(Casting{}.size() == most_roles);

/// An object, a landmark or one location.
struct Destination {
    ObjectId object{};
    LandmarkId landmark{};
    /// If it is set, only the landmark's cells that have this stock's thing count, while any has.
    StockId stock{};
    Location location{};
    bool stops_beside = false;  ///< It is enough to be beside that location.
};

/// A step other than a pause, as the host is asked to do it.
struct HostStep {
    Step::Verb verb = Step::Verb::go;
    std::uint32_t subject = 0;
    Count amount = 0;
    /// Where a `go` leads. For a `take`, where it may fetch from besides the cell that it stands on.
    Destination destination{};
    /// In an estimate: an earlier step's `set` or `add` may change what this host step depends on.
    bool follows_effects = false;
    /// The same: an earlier step may have made or moved things.
    bool follows_world_effects = false;
    /// The same: it is of the task in hand, so what it fetches has been reserved.
    bool is_reserved = false;
};

/// What is left of a `take` that still lacks so many.
[[nodiscard]] constexpr HostStep rest_of(HostStep take, Count lacking) {
    if (take.amount != Step::all) take.amount = lacking;
    return take;
}

/// The result of a host step.
struct HostStepResult {
    Tick ticks = 0;
    /// How many a `take` must still fetch from the other cells of its destination.
    Count lacking = 0;
};

/// What a decision can see. None of it changes any state.
class MindQueries {
public:
    /// Returns whether to go on.
    using Explorer = std::function<bool(Location, std::int64_t distance)>;

    MindQueries() = default;
    MindQueries(const MindQueries&) = delete;
    MindQueries& operator=(const MindQueries&) = delete;
    virtual ~MindQueries() = default;

    [[nodiscard]] virtual Tick now() const = 0;
    [[nodiscard]] virtual std::uint64_t seed() const = 0;
    /// What days and hours count: the ticks since the host last started again.
    [[nodiscard]] virtual Tick calendar_tick() const { return now(); }
    [[nodiscard]] virtual Location location_of(ActorId actor) const = 0;
    [[nodiscard]] virtual std::int64_t value_of(Term term, ActorId actor) const = 0;
    [[nodiscard]] virtual bool is_within(ActorId /*actor*/, LandmarkId /*landmark*/) const { return false; }
    [[nodiscard]] virtual Count count_at(Location /*location*/, std::uint32_t /*thing*/) const { return 0; }
    /// The next place where some of a thing are reserved for the character, if there is one.
    [[nodiscard]] virtual Location reserved_pile(ActorId /*actor*/, std::uint32_t /*thing*/) const {
        return {};
    }
    /// The name that texts use for an actor.
    [[nodiscard]] virtual std::string name_of(ActorId actor) const = 0;
    /// Visits a location and all others that are near enough to it for talking.
    virtual void for_each_beside(Location location, const std::function<void(Location)>& visit) const = 0;
    [[nodiscard]] bool are_beside(ActorId actor, ActorId other) const {
        const Location there = location_of(other);
        bool is_beside = false;
        for_each_beside(location_of(actor), [&](Location near) { is_beside = is_beside || near == there; });
        return is_beside;
    }

    /// The map's width and height; none if locations are on no map.
    [[nodiscard]] virtual std::optional<Cell> extent() const = 0;
    /// Call this only if there is a map.
    [[nodiscard]] virtual Cell cell_of(Location location) const = 0;
    /// Visits the locations in range, the nearest first. It is used only if there is no map.
    virtual void explore(Location from, const Explorer& visit) = 0;

    /// No walk of the character's from where it is takes fewer ticks for each unit of the index's distance.
    [[nodiscard]] virtual Fraction least_pace(ActorId actor) const = 0;
    /// The ticks that the character would spend walking if it did these host steps now, or why it could not.
    /// `host_steps` must not be empty.
    [[nodiscard]] virtual Result<Tick, Candidate::Standing> walking_time(
        ActorId actor, std::span<const HostStep> host_steps) = 0;
};

struct Stride {
    enum class Kind : std::uint8_t {
        arrived,
        moving,     ///< Ask again after `ticks`.
        led,        ///< The host moves it, and will say when it is there.
        unplanned,  ///< Ask again after `plan_route`.
        blocked,
    };

    Kind kind = Kind::arrived;
    Tick ticks = 0;
};

using RaisedEvent = std::variant<Decided, TaskEnded, AnimationPlayed, ObjectChanged, MoveAnswered, MemoryTold,
                                 PresenceChanged>;

/// What a script can do.
class MindHost {
public:
    MindHost() = default;
    MindHost(const MindHost&) = delete;
    MindHost& operator=(const MindHost&) = delete;
    virtual ~MindHost() = default;

    [[nodiscard]] virtual MindQueries& queries() = 0;
    virtual void raise(const RaisedEvent& raised_event) = 0;
    /// These count the events of every kind, and take back all but the first `kept`.
    [[nodiscard]] virtual std::size_t events_raised() const = 0;
    virtual void retract_events(std::size_t kept) = 0;
    /// Sets one of the host's vars. Call `settle` after a batch of these.
    virtual void assign(Term term, std::int64_t value) = 0;
    virtual void set_gone(ActorId actor, bool is_gone) = 0;
    virtual void settle() {}

    [[nodiscard]] virtual Stride walk(ActorId actor, Destination destination) = 0;
    /// Does the whole walk at once, for looking ahead. It returns whether the character got there.
    [[nodiscard]] virtual bool leap(ActorId actor, Destination destination) = 0;
    /// A hint that these may be about to walk, for loading their memory all at once.
    virtual void expect(std::span<const ActorId> /*actors*/) {}
    virtual void halt(ActorId actor) = 0;
    /// Each returns the work that it took. The second is for the routes that a decision has just looked at.
    virtual Work plan_route(Destination /*destination*/) { return 0; }
    virtual Work pay_for_estimates() { return 0; }
    /// Drops an explanation's estimates unpaid, since watching a decision must change nothing.
    virtual void forget_estimates() {}
    /// This is called after an object is placed, moved or removed.
    virtual void note_move(ObjectId /*object*/) {}

    virtual void make(std::span<const WorldEffect> /*effects*/, std::span<const Count> /*counts*/,
                      const Scope& /*scope*/) {}

    /// Reserves what these steps fetch, or returns false.
    [[nodiscard]] virtual bool reserve(ActorId /*actor*/, std::span<const Step> /*fetches*/) { return false; }
    /// Gives up a character's reservations, and puts down what it still has of what these steps fetched.
    virtual void release(ActorId /*actor*/, std::span<const Step> /*fetches*/) {}
    /// Does a `take`, a `put` or an `act`, or takes the reserved pile of a `fetch`. None if it is refused.
    [[nodiscard]] virtual std::optional<HostStepResult> perform(ActorId /*actor*/, const HostStep& /*deed*/) {
        return {};
    }
    /// Lets go of what a `take` of that amount took, where the character stands.
    virtual void put_down(ActorId /*actor*/, std::uint32_t /*thing*/, Count /*amount*/) {}
    /// The same for what an action has made.
    virtual void put_down_outputs(ActorId /*actor*/, std::uint32_t /*action*/) {}
};

}  // namespace steelyard::minds
