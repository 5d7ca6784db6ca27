#include "check/story/check_story.hpp"

#include <algorithm>

#include "check/review/causes.hpp"
#include "check/story/content_review.hpp"
#include "check/story/explanations.hpp"
#include "check/story/unset_flags.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search::quest {
namespace {

/// Random play and proof take turns, since either may be far quicker than the other.
constexpr std::uint64_t moves_of_first_proof = 15'000'000;
constexpr std::uint64_t moves_of_plays = 60'000'000;
constexpr std::size_t first_patience = 6;
/// A question of a story's review gets so many times `review_moves`.
constexpr std::uint64_t review_share = 30;

/// Looks for plays by random play and by proof.
class PlayFinder {
public:
    PlayFinder(const StoryAnalysis& analysis, const World* root, Effort& effort)
        : wanderer(analysis, root),
          prover(analysis, root, effort),
          analysis_(analysis),
          root_(root),
          effort_(effort) {}

    Effort::Limit wander(std::uint64_t moves, std::size_t patience, const std::function<bool()>& is_done) {
        return effort_.spend(
            moves, [&](SearchMeter& meter) { wanderer.wander(Driver(analysis_, meter), patience, is_done); });
    }

    /// The wanderer must be looking out for the target under that number.
    Proof reach(const Target& target, std::size_t number) {
        const auto is_found = [&] { return wanderer.trace_to(number).has_value(); };
        // A proof's trace is more direct than a random one, so it has the first turn.
        Proof proof = prover.reach(target, std::min(moves_of_first_proof, effort_.moves_left() / 2));
        if (!proof.is_settled()) {
            wander(std::min(moves_of_plays, effort_.moves_left() / 2), long_patience(), is_found);
        }
        if (!proof.is_settled() && !is_found()) proof = prover.reach(target, UINT64_MAX);
        if (std::optional<Trace> trace = wanderer.trace_to(number); trace && proof.traces.empty()) {
            proof = {{tidied(std::move(*trace), Aim::of(target))}};
        }
        return proof;
    }

    [[nodiscard]] Trace tidied(Trace trace, const Aim& aim) {
        effort_.spend(UINT64_MAX, [&](SearchMeter& meter) {
            shorten(Driver(analysis_, meter), root_, aim, trace, effort_.review_moves(10));
        });
        confirm(analysis_.handle, root_, aim, trace);
        return trace;
    }

    [[nodiscard]] std::size_t long_patience() const { return 20 + (4 * analysis_.room.story.events.size()); }

    Wanderer wanderer;
    Prover prover;

private:
    const StoryAnalysis& analysis_;
    const World* root_;
    Effort& effort_;
};

class StoryCheck {
public:
    StoryCheck(const StoryAnalysis& analysis, const CheckOptions& options, Effort& effort)
        : analysis_(analysis),
          room_(analysis.room),
          expect_(room_.notes->expect),
          options_(options),
          effort_(effort),
          finder_(analysis, nullptr, effort),
          warnings_(room_),
          content_(analysis, finder_.wanderer, warnings_),
          can_restart_(room_.can_restart && !options.no_reset) {}

    CheckResult run() {
        result_.has_goal = room_.goal.when || room_.goal.reach;
        if (result_.has_goal) find_solution();
        if (result_.solution) find_softlocks();
        check_expectations();
        if (!result_.has_goal && !room_.has_story() && expect_.never.empty()) {
            leave_open({Doubt::Kind::no_story});
        }
        if (options_.shortest) demand_shortest_traces();
        // With no goal, its content is what there is to prove of a story.
        effort_.has_verdict = result_.has_goal;
        review_content();
        effort_.has_verdict = true;
        if (result_.solution && !result_.softlock && (can_restart_ || room_.goal.lose)) find_dead_ends();
        for (std::string& name : unset_flags(analysis_)) {
            warnings_.add({Warning::Kind::unset, std::move(name)});
        }
        result_.warnings = warnings_.take();
        result_.states = effort_.states();
        if (result_.stopped_by) result_.covered.clear();
        return std::move(result_);
    }

private:
    void leave_open(const Proof& proof) {
        if (proof.is_settled() || !proof.stopped_by) return;
        if (!result_.stopped_by || result_.stopped_by == SearchLimits::Kind::unknown) {
            result_.stopped_by = proof.stopped_by;
        }
        for (const Doubt& doubt : proof.doubts) {
            if (std::ranges::count(result_.doubts, doubt) == 0) result_.doubts.push_back(doubt);
        }
    }

    void leave_open(Doubt doubt) {
        leave_open(Proof{.stopped_by = SearchLimits::Kind::unknown, .doubts = {std::move(doubt)}});
    }

    /// Returns the proof's first trace, if it has one.
    std::optional<Trace> take(Proof proof) {
        leave_open(proof);
        if (proof.traces.empty()) return std::nullopt;
        proof.traces.front().is_shortest = proof.traces.front().actions() == 0;
        return std::move(proof.traces.front());
    }

    void find_solution() {
        const Proof proof = finder_.reach(Target::win(), finder_.wanderer.look_for(Target::win()));
        result_.solution = take(proof);
        result_.covered = proof.covered;
        effort_.has_solution = result_.solution.has_value();
        if (proof.is_impossible) result_.impasse = impasse_in(analysis_, analysis_.bounds);
        if (!result_.solution) return;
        effort_.spend(UINT64_MAX, [&](SearchMeter& meter) {
            finder_.wanderer.follow(Driver(analysis_, meter), *result_.solution);
        });
    }

    /// Whether the seed can change a play only by the story's own draws, and by stats and traits.
    [[nodiscard]] bool is_free_of_minds() const {
        const auto is_fixed = [](const minds::Template& pattern) {
            return std::ranges::all_of(pattern.starts,
                                       [](const auto& need) { return need.low == need.high; });
        };
        bool draws = room_.reads(TermKind::own_draw) || room_.reads(TermKind::world_draw);
        room_.for_each_world_effect([&](const minds::WorldEffect& /*effect*/) { draws = true; });
        return !draws && room_.cast.offers.empty() && room_.cast.situations.empty() &&
               room_.cast.relations.empty() && std::ranges::all_of(room_.cast.templates, is_fixed);
    }

    /// A restart keeps the seed, so it rescues the player only if every start can come to an end.
    [[nodiscard]] bool does_restart_rescue() {
        const auto has_ended_all = [this] { return finder_.wanderer.has_ended_every_start(); };
        if (!can_restart_ || !is_free_of_minds()) return false;
        finder_.wander(moves_of_plays, finder_.long_patience(), has_ended_all);
        return has_ended_all();
    }

    /// Where no model can tell, the bounds of a real world may still show that it can never end.
    void look_for_stuck_plays(std::size_t patience, Proof& proof) {
        const auto is_never_done = [] { return false; };
        finder_.wander(moves_of_plays, patience, is_never_done);
        effort_.spend(moves_of_plays, [&](SearchMeter& meter) {
            const Aim aim{[&](const World& world) {
                if (world.status() != Status::playing) return false;
                const StoryBounds bounds(world, analysis_.room_writes, StoryBounds::Seeds::own, meter);
                const auto is_allowed = [&](const Condition& allowed) {
                    return bounds.may_hold(allowed.expression);
                };
                return !bounds.may_win() && !bounds.may_lose() &&
                       std::ranges::none_of(expect_.allow_stuck, is_allowed);
            }};
            for (const auto& [world, play] : finder_.wanderer.landmarks()) {
                if (!aim.is_met(*world)) continue;
                Trace trace = *play;
                trace.commands.push_back(
                    Command::wait());  // It is cut off, with all else after the fatal command.
                shorten(Driver(analysis_, meter), nullptr, aim, trace, moves_of_plays / 4);
                confirm(analysis_.handle, nullptr, aim, trace);
                proof = {{std::move(trace)}};
                return;
            }
        });
    }

    /// Traces that have one cause are reported once.
    std::vector<Softlock> softlocks_of(Proof& proof) {
        std::vector<Softlock> softlocks;
        const CheckOptions unlimited;
        SearchMeter meter(unlimited);
        for (Trace& trace : proof.traces) {
            trace.is_shortest = trace.actions() == 0;
            Softlock softlock = softlock_of(analysis_, std::move(trace), meter);
            if (std::ranges::count(softlocks, softlock.subject, &Softlock::subject) == 0) {
                softlocks.push_back(std::move(softlock));
            }
        }
        std::ranges::stable_sort(softlocks, {}, [](const Softlock& one) { return one.trace.actions(); });
        return softlocks;
    }

    void find_softlocks() {
        if (does_restart_rescue()) return;
        Proof proof = finder_.prover.strand({.only_at_the_start = can_restart_}, UINT64_MAX);
        for (const std::size_t patience : {first_patience, finder_.long_patience()}) {
            if (!proof.is_settled() && !can_restart_) look_for_stuck_plays(patience, proof);
        }
        leave_open(proof);
        result_.restart_would_help =
            !proof.is_settled() && !can_restart_ && !options_.no_reset && is_free_of_minds();
        result_.covered = proof.covered;
        result_.has_every_softlock = proof.traces.empty() || proof.has_every_cause;
        result_.has_more_causes = proof.traces.size() == most_causes && !proof.has_every_cause;
        result_.softlocks = softlocks_of(proof);
        if (!result_.softlocks.empty()) result_.softlock = result_.softlocks.front().trace;
    }

    void check_expectations() {
        for (const Condition& never : expect_.never) {
            const Target target{never.expression};
            if (auto trace = take(finder_.reach(target, finder_.wanderer.look_for(target)))) {
                if (!trace->commands.empty()) trace->fatal = trace->commands.size() - 1;
                result_.violations.push_back({Violation::Kind::never, never.text, 0, std::move(*trace)});
            }
        }
        for (const Condition& required :
             result_.solution ? std::span(expect_.required) : std::span<const Condition>{}) {
            if (auto trace = take(finder_.prover.reach(Target::win(&required.expression), UINT64_MAX))) {
                result_.violations.push_back(
                    {Violation::Kind::required, required.text, 0, std::move(*trace)});
            }
        }
        // The loader refuses these, but a cooked file could have them.
        if (expect_.min_actions > 0 || !expect_.unique.empty()) leave_open({Doubt::Kind::rule});
    }

    void demand_shortest_traces() {
        const auto is_shortest = [](const auto& finding) { return finding.trace.is_shortest; };
        if ((result_.solution && !result_.solution->is_shortest) ||
            !std::ranges::all_of(result_.softlocks, is_shortest) ||
            !std::ranges::all_of(result_.violations, is_shortest)) {
            result_.stopped_by = result_.stopped_by.value_or(SearchLimits::Kind::unknown);
        }
    }

    void review_content() {
        if (!warnings_.wants(Warning::Kind::dead)) return;
        finder_.wander(effort_.review_moves(100), finder_.long_patience(),
                       [this] { return content_.has_seen_all(); });
        const std::uint64_t moves = result_.has_goal ? effort_.review_moves(review_share) : UINT64_MAX;
        const Proof open = content_.prove(finder_.prover, effort_, moves, result_.unproven);
        if (!result_.has_goal && !result_.unproven.empty()) leave_open(open);
    }

    void find_dead_ends() {
        if (!warnings_.wants(Warning::Kind::dead_end)) return;
        const bool may_lose = room_.goal.lose.has_value();
        Proof proof = finder_.prover.strand({.loss_is_a_way_out = false, .only_by_choice = may_lose},
                                            effort_.review_moves(review_share));
        if (!proof.is_impossible && !proof.has_every_cause &&
            proof.stopped_by != SearchLimits::Kind::unknown) {
            result_.cut_short.push_back(Warning::Kind::dead_end);
        }
        for (const Softlock& dead_end : softlocks_of(proof)) {
            warnings_.add({Warning::Kind::dead_end, dead_end.subject, {}, dead_end.trace, dead_end});
        }
    }

    const StoryAnalysis& analysis_;
    const RoomData& room_;
    const Expectations& expect_;
    const CheckOptions& options_;
    Effort& effort_;
    PlayFinder finder_;
    Warnings warnings_;
    ContentReview content_;
    bool can_restart_;
    CheckResult result_;
};

}  // namespace

CheckResult check_story(const Room& room, const CheckOptions& options) {
    Effort effort(options);
    std::optional<StoryAnalysis> analysis;
    CheckResult unknown;
    unknown.stopped_by = effort.spend(UINT64_MAX, [&](SearchMeter& meter) { analysis.emplace(room, meter); });
    return analysis ? StoryCheck(*analysis, options, effort).run() : unknown;
}

Hint hint_in_story(const World& world, const CheckOptions& options) {
    if (world.status() == Status::won) return {Trace{.commands = {}, .seed = world.seed()}, {}};
    Effort effort(options);
    std::optional<StoryAnalysis> analysis;
    std::optional<StoryBounds> bounds;
    const Effort::Limit limit = effort.spend(UINT64_MAX, [&](SearchMeter& meter) {
        analysis.emplace(world.room(), meter);
        bounds.emplace(world, analysis->room_writes, StoryBounds::Seeds::own, meter);
    });
    if (!analysis || !bounds) return {{}, limit};
    if (world.status() == Status::lost || !bounds->may_win()) return {};
    // A patch, or a host that adds characters, can bring a state that no play of this story comes to.
    const bool has_its_own_actors =
        analysis->room.changes_population() || std::ranges::equal(world.actors(), world.room().actors());
    if (!has_its_own_actors || !bounds->is_within(analysis->bounds)) return {{}, SearchLimits::Kind::unknown};
    PlayFinder finder(*analysis, &world, effort);
    Proof proof = finder.reach(Target::win(), finder.wanderer.look_for(Target::win()));
    if (proof.traces.empty()) return {{}, proof.stopped_by};
    Trace& trace = proof.traces.front();
    trace.is_shortest = trace.actions() == 0;
    const bool is_open = options.shortest && !trace.is_shortest;
    return {std::move(trace), is_open ? std::optional(SearchLimits::Kind::unknown) : std::nullopt};
}

}  // namespace steelyard::search::quest
