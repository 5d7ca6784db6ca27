#pragma once

#include "story/view.hpp"

namespace steelyard::story {

/// An event that might happen, and who is handed to it.
struct Bid {
    StoryEventId event{};
    /// One that is to be searched for may be set too, and is then the only one tried.
    Casting roles{};
    ActorId chooser{};  ///< Of an option, the player.
};

struct Fit {
    StoryEventId event{};
    Account::Standing standing = Account::Standing::fits;
    Casting roles{};
    std::int64_t weight = 0;

    explicit operator bool() const { return standing == Account::Standing::fits; }
};

/// An option that the player has named.
struct Offering {
    Fit fit;
    TicketId prompt{};  ///< None for one that is always there.
};

/// Says whether an event can happen now, and with whom. It changes nothing, and its draws are a function of
/// the state, so asking twice gives the same answer.
class Judge {
public:
    explicit Judge(const View& view) : view_(view) {}

    [[nodiscard]] Fit fit(const Bid& bid);
    [[nodiscard]] Account::Verdict explain(const Bid& bid);
    /// In the oldest prompt that has it and whose first role is that character, if one is given. One in which
    /// it is open comes first. None if it is in no prompt.
    [[nodiscard]] std::optional<Offering> find_option(StoryEventId option, ActorId character,
                                                      ActorId chooser);

    [[nodiscard]] Work work() const { return work_; }

private:
    [[nodiscard]] std::optional<Account::Standing> objection_before_casting(const StoryEvent& event,
                                                                            const Bid& bid) const;
    [[nodiscard]] std::optional<Account::Standing> objection_after_casting(const StoryEvent& event,
                                                                           const Bid& bid, const Fit& fit);
    /// The tests that can be made once so many roles are cast, and not before.
    [[nodiscard]] bool passes(const StoryEvent& event, const Casting& roles, std::size_t cast) const;
    /// Fills the roles from that one on. If it fails, they are as they were.
    [[nodiscard]] bool cast_from(std::size_t role, StoryEventId id, Casting& roles);
    [[nodiscard]] bool audition(const StoryEvent& event, std::size_t role, const Casting& roles) const;

    const View& view_;
    Work work_ = 0;
    Count auditions_left_ = 0;
};

}  // namespace steelyard::story
