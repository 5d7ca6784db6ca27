#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "minds/chooser.hpp"

namespace steelyard::minds {

/// What a `TaskRunner` keeps from one call to the next. None of it is state.
struct Workspace {
    /// A request to have one character's decisions explained as they are made.
    struct Watch {
        ActorId actor;
        OfferId also{};
        std::optional<Choice> last{};
    };

    explicit Workspace(std::pmr::memory_resource* memory)
        : chooser(memory), actors(memory), values(memory), condition_space(memory) {}

    [[nodiscard]] std::vector<SystemWork> profile(const View& view) const;

    Chooser chooser;
    std::pmr::vector<ActorId> actors;
    std::pmr::vector<std::int64_t> values;
    ConditionIndex::Space condition_space;
    std::optional<Watch> watch;
    SystemWork scripts{"scripts"};
    SystemWork routes{"routes"};
    SystemWork decisions{"decisions"};
};

/// Every change to characters and objects. Ids must be sound, and objects there, unless it says otherwise.
class TaskRunner {
public:
    TaskRunner(Store& store, const Fields& fields, const CastData& cast, MindHost& host, Workspace& space)
        : store_(store),
          fields_(fields),
          cast_(cast),
          view_{store, fields, cast},
          host_(host),
          queries_(host.queries()),
          space_(space),
          now_(queries_.now()) {}

    /// One tick: timers and scripts whose time has come, then routes, then decisions. Nobody else is looked
    /// at.
    void run();
    /// See `Chooser::explain`. It leaves the state as it was.
    [[nodiscard]] Choice explain(ActorId actor, OfferId also);

    // foresight.cpp
    /// See `Playout`.
    void play_out(ActorId actor, Candidate& candidate, bool explains);

    // effects.cpp
    /// Applies an effect with its evaluated value, unless its role is empty. Call `settle` afterwards.
    void apply_effect(const Effect& effect, std::int64_t value, const Scope& scope);
    void settle() { host_.settle(); }
    void make(std::span<const WorldEffect> effects, std::span<const Count> counts, const Scope& scope) {
        if (!effects.empty()) host_.make(effects, counts, scope);
    }
    /// One who has been removed stays gone.
    void set_gone(ActorId actor, bool is_gone);

    // characters.cpp
    /// Makes an actor that is no character into one.
    void add_character(ActorId actor, TemplateId made_from, std::uint64_t nature,
                       std::span<const ActorId> parents = {});
    /// Each gives a character its template's value for the start.
    void start_need(ActorId actor, NeedId need);
    void start_stat(ActorId actor, StatId stat);
    /// Clears what it knows and is doing, and all that others hold about it. It keeps its id and its stats.
    void forget_character(ActorId actor);
    void remove_character(ActorId actor);
    /// Ends its task, if it has one. It thinks again on the next tick.
    void end_task(ActorId actor, TaskEnding ending);
    /// Has its script looked at on the next tick.
    void nudge(ActorId actor) { set_until(actor, now_ + 1); }
    void change_need(ActorId actor, NeedId need, std::int64_t grains);

    // orders.cpp
    /// Puts a complete order after the character's others.
    void add_order(ActorId actor, const Order& order);
    void cancel_orders(ActorId actor) { set_orders(actor, {}); }

    // objects.cpp
    void place(ObjectId free, KindId kind, Location location);
    void move(ObjectId object, Location location);
    /// Breaking ends the tasks of those who are using it, but for the one who broke it.
    void set_broken(ObjectId object, bool is_broken, ActorId by = {});
    void remove(ObjectId object);

    // upkeep.cpp
    /// Gives up each restored task that a patch or a damaged save has made invalid.
    void fit_to_cast();
    /// The caches must have been cleared.
    void rebuild_caches();

private:
    /// Prefetches the next few characters who are due. Otherwise a crowd would mostly wait for memory.
    void prefetch_due();
    /// Returns the work that it took.
    Work decide(ActorId actor);
    void begin_task(ActorId actor, const ChosenTask& chosen);
    void set_stage(ActorId actor, Task::Stage stage);
    void inherit(ActorId actor, std::span<const ActorId> parents);
    /// Counts a character among those on stage, if it is; or with -1 takes it out.
    void count_on_stage(ActorId actor, Count sign);
    /// Counts the character's task in at its object, or with -1 out.
    void count_claim(ActorId actor, Count sign);
    /// Brings the stored levels up to now. It must come before any change to their rates.
    void rebase_needs(ActorId actor);
    /// A tick of 0 clears the timer.
    void set_timer(Column<ActorId> column, const WakeQueue& queue, ActorId actor, Tick tick);
    void set_until(ActorId actor, Tick tick) { set_timer(fields_.until, fields_.timers, actor, tick); }
    void set_next_decision(ActorId actor, Tick tick) {
        set_timer(fields_.next_decision, fields_.decision_timers, actor, tick);
    }
    void forget_failures(ActorId actor, Tick before);
    /// The result is valid until the next call.
    [[nodiscard]] std::span<const ActorId> claimants_of(ObjectId object);
    void announce(ObjectId object, ObjectChanged::Change change);

    // scripts.cpp
    void proceed(ActorId actor);
    [[nodiscard]] Destination destination(ActorId actor) const;
    /// Each of these six returns whether it is over already.
    bool travel(ActorId actor);
    bool begin_step(ActorId actor, const Step& step);
    bool carry_out(ActorId actor, const Step& step, HostStep host_step);
    bool take_time(ActorId actor, const Step& step, Tick ticks);
    bool fetch(ActorId actor, const Step& step);
    bool follow(ActorId actor, const Step& step);
    void set_fetching(ActorId actor, LandmarkId source, Count lacking);
    void come_to_object(ActorId actor);
    void call_next(ObjectId object, std::uint32_t post);
    /// Starts an offer that has no object.
    void begin_on_the_spot(ActorId actor);
    void perform(ActorId actor, std::span<const Step> steps);
    [[nodiscard]] bool lacks_materials(ActorId actor, const Step& step) const;
    /// False if the step's own effects have ended the task.
    bool finish_step(ActorId actor, const Step& step);
    void drop_taken_things(ActorId actor, TaskEnding ending);
    void drop_made_things(ActorId actor, std::span<const Step> done);

    // effects.cpp
    /// What a step does at its end. Its changes to needs may have been made already, little by little.
    /// `before_removals` is called after its effects on things, and before those on objects and characters.
    void take_effect(const Step& step, const Scope& scope, Fraction yield, bool with_changes,
                     const std::function<void()>& before_removals = {});
    void apply_to_character(ActorId actor, ActorId other, const Effect& effect, std::int64_t value);

    // timers.cpp
    /// Call this after an object's vars or its being broken have changed.
    void note_change(ObjectId object);
    /// Starts and stops an object's timers, by their conditions.
    void update_timers(ObjectId object);
    /// Returns how many ran out.
    Work run_timers();

    // orders.cpp
    void set_orders(ActorId actor, std::span<const Order> orders);
    /// Returns false if it has no order that can be begun.
    bool begin_next_order(ActorId actor, Tick delay);
    /// Cancels the orders in which a field has this value.
    void cancel_orders_with(FieldId field, std::int64_t value);

    // foresight.cpp
    void simulate(ActorId actor, const Candidate& candidate);
    /// False if it could not be done.
    bool simulate(ActorId actor, HostStep host_step);

    Store& store_;
    const Fields& fields_;
    const CastData& cast_;
    View view_;
    MindHost& host_;
    MindQueries& queries_;
    Workspace& space_;
    Tick now_;
};

}  // namespace steelyard::minds
