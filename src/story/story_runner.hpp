#pragma once

#include <memory_resource>
#include <variant>

#include "minds/task_runner.hpp"
#include "story/event_matcher.hpp"

namespace steelyard::story {

inline constexpr Work work_of_a_firing = 10;

using RaisedEvent = std::variant<StoryEventFired, StoryEventLapsed>;

/// What a story can do to its host, beyond what minds can.
class StoryHost {
public:
    StoryHost() = default;
    StoryHost(const StoryHost&) = delete;
    StoryHost& operator=(const StoryHost&) = delete;
    virtual ~StoryHost() = default;

    /// Returns its place among the host's events.
    virtual std::size_t raise(const RaisedEvent& raised_event) = 0;
    /// Gives a `StoryEventFired` its values, which are known only once its effects are made.
    virtual void set_values(std::size_t place, std::vector<std::int64_t> values) = 0;
    virtual void hand_over(Errand errand, ActorId giver) = 0;
};

/// What a `StoryRunner` keeps from one call to the next. None of it is state.
struct Workspace {
    /// A request for the verdicts that lead to one event, as they are reached.
    struct Watch {
        StoryEventId event;
        std::vector<Account::Verdict> verdicts{};
        /// The verdicts on the events that are firing now, one within another, and on their rivals.
        std::vector<Account::Verdict> trail{};
    };

    explicit Workspace(std::pmr::memory_resource* memory) : fits(memory), values(memory) {}

    std::pmr::vector<Fit> fits;
    std::pmr::vector<std::int64_t> values;
    std::optional<Watch> watch;
    SystemWork line{"story"};
};

/// Whether an event of the start sets something that an option changes.
[[nodiscard]] bool start_would_undo(const StoryDefinition& story, StoryEventId option);

/// Every change that a story makes.
class StoryRunner {
public:
    StoryRunner(Store& store, const View& view, minds::TaskRunner& task_runner, StoryHost& host,
                Workspace& space)
        : store_(store),
          view_(view),
          fields_(view.fields),
          task_runner_(task_runner),
          host_(host),
          space_(space),
          matcher_(view),
          now_(view.mind_queries.now()) {}

    // hooks.cpp
    /// One tick: the start, what was put off, what is due, what has turned true, and then pulses within the
    /// budget.
    void run();
    /// For an option that is chosen before the first tick: if the start would undo it, the start comes now.
    void begin_before(StoryEventId option);
    /// Sounds the hooks that listen for this cue and subject.
    void hear(Hook::Cue cue, std::uint32_t subject, const Casting& roles);
    void sound(HookId hook, const Casting& roles) { sound(hook, roles, now_); }
    /// A character has come or gone.
    void note_presence(ActorId actor);
    /// A character has been added in play. Its parents have the later roles.
    void welcome(const Casting& roles);

    // story_runner.cpp
    /// The option must fit.
    void choose(const NamedOption& option, ActorId chooser);

    [[nodiscard]] Work work() const { return matcher_.work() + work_; }

private:
    /// The events that one was picked from, and who was handed to them.
    struct Rivals {
        std::span<const StoryEventId> events;
        EventCandidate candidate;
    };

    /// Events of which some are to happen: those of a hook, or the options of an event.
    struct Pool {
        std::span<const StoryEventId> events;
        Pick pick = Pick::all;
        const Hook* hook = nullptr;
    };

    // hooks.cpp
    void poll(HookId id);
    /// Sounds the start's hooks, once.
    void begin();
    /// The occasion is the tick on which it was due, and by whose clock its events are judged.
    void begin_round(HookId id, Tick occasion);
    void sound(HookId hook, const Casting& roles, Tick occasion);
    void start_cascade(Tick occasion);
    Progress continue_round(HookId id, Work allowed);
    Progress continue_searches(TicketId id, Work allowed);
    /// Takes a ticket off the agenda, and does what it stood for.
    void process_ticket(TicketId id, SearchSet searches = {});
    void drop_abandoned_prompts();

    // story_runner.cpp
    /// The events that an event is picked among. An event with no hook and no parent is alone.
    [[nodiscard]] Pool pool_of(const StoryEventId& event) const;
    /// Makes the pick that an event is in. Unless that is a draw, the events before it are done with.
    void pick_from(StoryEventId first, const EventContext& context, SearchSet searches = {});
    void draw_among(const Pool& pool, const EventContext& context, SearchSet& searches);
    /// Judges an event within the budget, and keeps its search if it needs one.
    [[nodiscard]] Fit judge(StoryEventId event, const Casting& roles, SearchSet& searches);
    /// Leaves a pick or a follow-up to be finished within the budget of later ticks.
    void put_off(Agenda::Ticket ticket, const EventContext& context, SearchSet searches = {});
    /// Fires it if it fits, or else what it has instead.
    void attempt(StoryEventId event, const EventContext& context, SearchSet searches = {});
    void fire(const Fit& fit, const Chain& chain, const Rivals& rivals);
    void note_verdicts(Workspace::Watch& watch, const Fit& firing, const Rivals& rivals) const;
    void record_firing(const Fit& fit, const Chain& chain);
    void take_effect(const StoryEvent& event, const Casting& roles);
    void follow_up(const FollowUp& next, const EventContext& before);
    /// Adds it to the agenda. If that is full, it lapses and there is no ticket.
    TicketId schedule(Agenda::Ticket ticket, const EventContext& context);

    Store& store_;
    const View& view_;
    const Fields& fields_;
    minds::TaskRunner& task_runner_;
    StoryHost& host_;
    Workspace& space_;
    EventMatcher matcher_;
    Tick now_;
    Work work_ = 0;
    /// How many more events the one that is firing may lead to at once.
    Count cascade_ = 0;
};

}  // namespace steelyard::story
