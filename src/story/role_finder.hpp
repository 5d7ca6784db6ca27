#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "story/view.hpp"

namespace steelyard::story {

/// A digest of all that a search for an event's roles can read: who is eligible, and each value by which they
/// are compared. While it stays the same, so does the search's answer. It is above 0.
[[nodiscard]] std::int64_t digest_of_inputs(const View& view, StoryEventId event, const Casting& given,
                                            const Candidates& eligible);

/// Casts the roles that an event is not given. Of all the casts that fit, it finds the first: each role in
/// turn goes to the best, or else to the first from a drawn place, of those who leave a cast for the rest.
///
/// It first guesses, with one pass over the characters for each role. If that fails it backtracks, and jumps
/// straight back to the latest role that had a part in a failure. Only the backtracking can be paused.
///
/// If what it reads changes while it is paused, it cannot trust a "nobody" or a "best", and begins again.
/// After the first time, each repeat goes at four times the pace, so one of them runs undisturbed.
class RoleFinder {
public:
    enum class Weight : bool { ignored, needed };

    /// A role that is set in `roles`, though it is not given, can go to that character alone.
    RoleFinder(const View& view, StoryEventId event, const Casting& roles, Moment moment,
               Weight weight = Weight::needed);

    /// Carries on with a search until it ends, or has backtracked for `allowed` work. `search` is left alone
    /// if the first guess settles it. Every role is tested again, so a cast that is found fits now.
    [[nodiscard]] RoleSearch::Stage run(RoleSearch& search, Work allowed);

    /// Call this once a cast is found.
    [[nodiscard]] const Casting& roles() const { return roles_; }
    [[nodiscard]] Work work() const { return work_; }

private:
    using Stage = RoleSearch::Stage;
    /// Pairs of a character and a candidate who has a tie toward it, in order.
    using TieIndex = std::vector<std::pair<ActorId, ActorId>>;

    [[nodiscard]] bool guess_role(std::size_t role, RoleSet& conflicts);
    /// Those who meet each role's own conditions now. All are empty if any is.
    [[nodiscard]] Candidates survey();
    void begin(RoleSearch& search);
    /// Whether a link is false for every cast, since nobody has a tie that it reads.
    [[nodiscard]] bool lacks_ties(std::size_t role, const RolePlan::Link& link, const Candidates& eligible);
    void advance(RoleSearch& search, Work allowed);
    void resume(RoleSearch& search);
    void step(RoleSearch& search);
    void list_candidates(RoleSearch& search, std::size_t role);

    /// Puts a character in a role. If it does not fit, gives the earlier roles that are the reason. Only what
    /// reads no searched role outside `known` is tested.
    [[nodiscard]] std::optional<RoleSet> try_in(std::size_t role, ActorId actor, RoleSet known = ~RoleSet{0});
    /// The only characters who can play a role, in order of id, if one of its links rules out the rest. With
    /// no `eligible`, only outward links are used.
    [[nodiscard]] std::optional<std::vector<ActorId>> linked_to(std::size_t role, RoleSet& conflicts,
                                                                const std::vector<ActorId>* eligible);
    [[nodiscard]] std::vector<ActorId> tied_toward(const RolePlan::Edge& edge,
                                                   const std::vector<ActorId>& eligible);
    /// Sorts candidates that are in order of id so that the one to try first is at the back.
    void rank(std::size_t role, std::vector<ActorId>& candidates);
    [[nodiscard]] CharacterList characters_of(std::size_t role) const;
    /// Where in its characters the search for a role starts. The characters must not be empty.
    [[nodiscard]] std::size_t start_of(std::size_t role) const;

    const View& view_;
    StoryEventId id_;
    const StoryEvent& event_;
    const RolePlan& plan_;
    Moment moment_;
    Weight weight_;
    Casting handed_;
    Casting roles_;
    std::map<const RolePlan::Edge*, TieIndex> indexes_;
    Work work_ = 0;
    /// The work at which to stop.
    Work limit_ = 0;
};

}  // namespace steelyard::story
