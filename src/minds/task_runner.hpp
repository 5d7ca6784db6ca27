#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "minds/chooser.hpp"

namespace steelyard::minds {

/// What a `TaskRunner` keeps from one call to the next. None of it is state.
struct Workspace {
    /// A wish to have one character's decisions explained as they are made.
    struct Watch {
        ActorId actor;
        OfferId also{};
        std::optional<Choice> last{};
    };

    explicit Workspace(std::pmr::memory_resource* memory)
        : chooser(memory), actors(memory), values(memory), sifting(memory) {}

    [[nodiscard]] std::vector<SystemWork> profile(const View& view) const;

    Chooser chooser;
    std::pmr::vector<ActorId> actors;
    std::pmr::vector<std::int64_t> values;
    ConditionIndex::Space sifting;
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
          around_(host.queries()),
          space_(space),
          now_(around_.now()) {}

    /// One tick: scripts whose time has come, then routes, then decisions. Nobody else is looked at.
    void run();
    /// See `Chooser::explain`. It leaves the state as it was.
    [[nodiscard]] Choice explain(ActorId actor, OfferId also);

    // foresight.cpp
    /// See `Playout`.
    void play_out(ActorId actor, Candidate& candidate, bool explains);

    // effects.cpp
    /// With its value worked out already. One about a role that nobody plays does nothing. `settle` follows.
    void bring_about(const Effect& effect, std::int64_t value, const Scope& scope);
    void settle() { host_.settle(); }

    // characters.cpp
    /// Makes an actor that is no character into one.
    void add_character(ActorId actor, TemplateId pattern, std::uint64_t nature);
    void remove_character(ActorId actor);
    /// Ends its task, if it has one. It thinks again on the next tick.
    void end_task(ActorId actor, TaskEnding ending);
    /// Has its script looked at on the next tick.
    void nudge(ActorId actor) { set_until(actor, now_ + 1); }
    void change_need(ActorId actor, NeedId need, std::int64_t grains);

    // objects.cpp
    void place(ObjectId free, KindId kind, Location location);
    void move(ObjectId object, Location location);
    /// Breaking ends the tasks of those who are using it, but for the one who broke it.
    void set_broken(ObjectId object, bool is_broken, ActorId by = {});
    void remove(ObjectId object);

    // upkeep.cpp
    /// After a restore: gives up each task that a patch, or a forger, has left making no sense.
    void fit_to_cast();
    /// The caches must have been cleared.
    void rebuild_caches();

private:
    /// Of the next few whose scripts are due. In a crowd, most of a tick would go on waiting for memory.
    void prefetch_due();
    void decide(ActorId actor, Work& work);
    void begin_task(ActorId actor, const ChosenTask& resolve);
    void set_stage(ActorId actor, Task::Stage stage);
    /// Counts the character's task in at its object, or with -1 out.
    void count_claim(ActorId actor, Count sign);
    /// Brings the stored levels up to now. It must come before any change to their rates.
    void rebase_needs(ActorId actor);
    void set_until(ActorId actor, Tick tick);
    void set_ponder(ActorId actor, Tick tick);
    void forget_failures(ActorId actor, Tick before);
    /// Into `space_.actors`.
    void list_claimants(ObjectId object);
    void interrupt_claimants(ObjectId object);
    void announce(ObjectId object, ObjectChanged::Change change);

    // scripts.cpp
    void proceed(ActorId actor);
    [[nodiscard]] Destination destination(ActorId actor) const;
    /// Each of these four returns whether it is over already.
    bool travel(ActorId actor);
    bool begin_step(ActorId actor, const Step& step);
    bool carry_out(ActorId actor, const Step& step, HostStep host_step);
    bool take_time(ActorId actor, const Step& step, Tick ticks);
    void set_fetching(ActorId actor, LandmarkId source, Count lacking);
    void come_to_object(ActorId actor);
    void call_next(ObjectId object, std::uint32_t post);
    /// Of an offer that has no object.
    void begin_on_the_spot(ActorId actor);
    void perform(ActorId actor, std::span<const Step> steps);
    /// False if the step's own effects have ended the task.
    bool finish_step(ActorId actor, const Step& step);
    void let_go(ActorId actor, TaskEnding ending);

    // effects.cpp
    /// What a step does at its end. Its changes to needs may have been made already, little by little.
    void take_effect(const Step& step, const Scope& scope, Fraction yield, bool with_changes);
    void bring_about_for(ActorId actor, ActorId other, const Effect& effect, std::int64_t value);
    void set_gone(ActorId actor, bool is_gone);
    void tell(ActorId teller, ActorId hearer, std::span<const std::string> tags);

    // foresight.cpp
    void imagine(ActorId actor, const Candidate& candidate);
    /// False if it could not be done.
    bool imagine(ActorId actor, HostStep host_step);

    Store& store_;
    const Fields& fields_;
    const CastData& cast_;
    View view_;
    MindHost& host_;
    MindQueries& around_;
    Workspace& space_;
    Tick now_;
};

}  // namespace steelyard::minds
