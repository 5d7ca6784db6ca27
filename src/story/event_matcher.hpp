#pragma once

#include <algorithm>
#include <optional>

#include "story/role_finder.hpp"
#include "story/view.hpp"

namespace steelyard::story {

/// An event that might happen, and who is handed to it.
struct EventCandidate {
    StoryEventId event{};
    /// One that is to be searched for may be set too, and is then the only one tried.
    Casting roles{};
    ActorId chooser{};  ///< The player who is choosing, if the event is an option.
    /// The moment that its draws use. By default it is the present.
    std::optional<Moment> moment{};
    /// Its `chance` is known to have come up.
    bool is_lucky = false;
};

struct Fit {
    StoryEventId event{};
    Account::Standing standing = Account::Standing::fits;
    Casting roles{};
    std::int64_t weight = 0;

    explicit operator bool() const { return standing == Account::Standing::fits; }
};

/// An option that the player has named.
struct NamedOption {
    Fit fit;
    TicketId prompt{};  ///< None for one that is always there.
};

/// Whether a prompt has lost one of its characters, or a patch has made its event ask nothing.
[[nodiscard]] bool is_abandoned(const View& view, TicketId prompt);

/// Says whether an event can happen now, and with whom. It changes nothing, and its draws are a function of
/// the state, so asking twice gives the same answer.
class EventMatcher {
public:
    explicit EventMatcher(const View& view) : view_(view) {}

    /// Judges an event, however long the search for its roles takes.
    [[nodiscard]] Fit fit(const EventCandidate& candidate);
    /// Carries on with a search for its roles. It is `searching` if that takes more work than is allowed.
    [[nodiscard]] Fit fit(const EventCandidate& candidate, RoleSearch& search, Work allowed);
    /// It is `searching` if the search for its roles would keep whoever asks waiting.
    [[nodiscard]] Account::Verdict explain(const EventCandidate& candidate);
    /// Finds the oldest prompt in which an option is open, or else one in which it is closed. If `character`
    /// is given, it must play the prompt's first role.
    [[nodiscard]] std::optional<NamedOption> find_option(StoryEventId option, ActorId character,
                                                         ActorId chooser);

    /// From now on it judges by the clock of that tick, so that a budget's delay changes no verdict.
    void set_occasion(Tick tick) { view_.lateness = std::max<Tick>(0, view_.mind_queries.now() - tick); }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] Work work() const { return work_; }

private:
    [[nodiscard]] Account::Standing standing_after_casting(const StoryEvent& event, const Fit& fit,
                                                           ActorId chooser);
    /// A condition with the values of its terms, if it can be judged with only the first so many roles cast.
    [[nodiscard]] std::optional<Account::Condition> reading_of(const Test& test, const Casting& roles,
                                                               std::size_t cast) const;

    View view_;
    Work work_ = 0;
};

}  // namespace steelyard::story
