#include "check/engines/by_states.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "check/review/survey.hpp"
#include "check/search/softlock_finder.hpp"
#include "check/search/tracer.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

MoveRules rules_for(const Question& question, const Answer& answer) {
    MoveRules rules{.allow_reset = question.allow_reset,
                    .wins_only = !question.asks_for_softlock && answer.nevers.empty(),
                    .watch_nevers = question.asks_for_nevers,
                    .merges_stranded = true};
    if (const Expression* const avoid = question.avoid) {
        rules.watch = [avoid](const Moment& moment) { return !holds(moment.now, *avoid); };
    }
    return rules;
}

/// Unwinds a search that is no longer wanted.
struct Dismissed : std::exception {};

class StateSearch {
public:
    StateSearch(const Model& model, const World& root, const Question& question, SearchMeter& meter,
                Answer& answer)
        : model_(model),
          root_(root),
          question_(question),
          meter_(meter),
          answer_(answer),
          rules_(rules_for(question, answer)),
          search_(model, rules_, root, meter),
          first_nevers_(answer.nevers.size()) {}

    void run(const std::function<bool(const Pace&)>& pause) {
        bool is_exhausted = false;
        try {
            is_exhausted = explore(pause);
        } catch (const Dismissed&) {
            is_exhausted = false;
        } catch (const LimitReached& limit) {
            meter_.on_pause = nullptr;
            answer_.stopped_by = limit.kind;
            answer_.multipliers = multipliers_among(model_, search_.states());
        }
        note_win();
        if (!softlock_.keys.empty()) {
            answer_.softlock.settle(
                trace_path(model_, rules_, root_, softlock_.keys, {.fatal_steps = softlock_.stuck}));
        }
        for (std::size_t index = 0; index < first_nevers_.size(); ++index) {
            if (first_nevers_[index] || is_exhausted) answer_.nevers[index].settle(trace_of_never(index));
        }
        if (!is_exhausted) return;
        if (softlock_.keys.empty() && search_.first_win()) answer_.softlock.settle({});
        if (search_.first_win()) return;
        answer_.win.settle({});
        if (question_.asks_for_nevers) {
            answer_.impasse = impasse_among(model_, rules_, root_, search_.states());
        }
    }

private:
    /// Returns whether it has visited every state.
    bool explore(const std::function<bool(const Pace&)>& pause) {
        SoftlockFinder finder(model_, rules_, search_, meter_);
        StateId stuck;
        bool is_exhausted = false;
        while (!is_exhausted && !is_answered() && pause(pace_)) {
            is_exhausted = !advance();
            note_win();
            if (!search_.first_win() || stuck || answer_.softlock.is_shortest()) continue;
            // One search for a way out can take as long as all the rest.
            meter_.on_pause = [&, before = meter_.moves()]() mutable {
                pace_.moves[0] += meter_.moves() - before;
                if (!pause(pace_)) throw Dismissed{};
                before = meter_.moves();
            };
            stuck = finder.find();
            meter_.on_pause = nullptr;
            if (stuck) softlock_ = finder.path_along(search_.path_to(stuck));
        }
        if (auto waiting = stuck ? finder.path_by_waiting(stuck) : std::nullopt) softlock_ = *waiting;
        return is_exhausted;
    }

    void note_pace(std::uint64_t moves) {
        if (std::exchange(layer_, search_.finished()) != search_.finished()) {
            ++pace_.depth;
            pace_.moves = {0, pace_.moves[0], pace_.moves[1]};
        }
        pace_.moves[0] += moves;
        pace_.states = search_.states().size();
    }

    [[nodiscard]] bool is_open(std::size_t never) const {
        return !first_nevers_[never] && !answer_.nevers[never].is_shortest();
    }
    [[nodiscard]] bool has_open_never() const {
        return std::ranges::any_of(std::views::iota(std::size_t{0}, first_nevers_.size()),
                                   [this](std::size_t never) { return is_open(never); });
    }
    [[nodiscard]] bool is_answered() const {
        const bool knows_softlock =
            !answer_.win.trace || answer_.softlock.is_shortest() || !softlock_.keys.empty();
        return answer_.win.is_shortest() && knows_softlock && !has_open_never();
    }

    /// False once every state has been visited.
    bool advance() {
        const auto breaks_a_never = [this](const PackedState& state) {
            for (std::uint32_t index = 0; index < first_nevers_.size(); ++index) {
                if (is_first_to_break(state, index)) return true;
            }
            return false;
        };
        const std::uint64_t before = meter_.moves();
        if (!search_.walk_ahead() &&
            !search_.expand_many(has_open_never() ? breaks_a_never : ExpansionWorkers::Test{})) {
            const PackedState* const state = search_.visit_next();
            if (state == nullptr) return false;
            for (std::uint32_t index = 0; index < first_nevers_.size(); ++index) {
                if (is_first_to_break(*state, index)) first_nevers_[index] = search_.current();
            }
            search_.expand();
        }
        note_pace(meter_.moves() - before);
        return true;
    }

    [[nodiscard]] const Expression& never(std::size_t index) const {
        return model_.room.notes->expect.never[index].expression;
    }
    [[nodiscard]] bool is_first_to_break(const PackedState& state, std::uint32_t index) const {
        return !first_nevers_[index] && (state.has_glimpsed(index) || holds(state, never(index)));
    }

    void note_win() {
        if (!search_.first_win() || answer_.win.is_shortest()) return;
        const auto avoids = [&](const World& world) {
            return question_.avoid == nullptr || !holds(WorldState::of(world), *question_.avoid);
        };
        answer_.win.settle(
            trace_path(model_, rules_, root_, search_.path_to(search_.first_win()), {avoids, is_won}));
    }

    [[nodiscard]] std::optional<Trace> trace_of_never(std::size_t index) const {
        if (!first_nevers_[index]) return std::nullopt;
        const Claim comes_true{
            .at_some_moment = [&](const World& world) { return holds(WorldState::of(world), never(index)); },
            .fatal_steps = 1};
        return trace_path(model_, rules_, root_, search_.path_to(first_nevers_[index]), comes_true);
    }

    const Model& model_;
    const World& root_;
    const Question& question_;
    SearchMeter& meter_;
    Answer& answer_;
    MoveRules rules_;
    BreadthFirst search_;
    /// For each `never`, the first state in which it holds.
    std::vector<StateId> first_nevers_;
    SoftlockFinder::Path softlock_;

    std::size_t layer_ = 0;
    Pace pace_;
};

}  // namespace

void answer_by_states(const Model& model, const World& root, const Question& question, SearchMeter& meter,
                      Answer& answer, const std::function<bool(const Pace&)>& pause) {
    StateSearch(model, root, question, meter, answer).run(pause);
}

std::uint64_t slowness_by_states(const RoomData& room) {
    const std::size_t rules =
        room.doors.size() + room.actions.size() + room.signals.size() + room.things.size();
    return std::clamp<std::uint64_t>(rules / 64, 1, 32);
}

}  // namespace steelyard::search
