#include "check/story/prover.hpp"

#include <algorithm>

#include "check/review/causes.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search::quest {
namespace {

/// A finer model cannot tell what is unknown, so a question that reads any gets no more than so many moves.
constexpr std::uint64_t moves_among_unknowns = 30'000'000;
/// A model may promise a play that does not exist, so it is followed for long only where it is sure.
constexpr Persistence brief_search{500'000, 4};
constexpr std::uint64_t moves_of_a_first_try = 1'000'000;
constexpr std::uint64_t moves_of_a_rough_model = 20'000'000;
constexpr Persistence long_search{40'000'000, 20'000};

}  // namespace

Proof Prover::answer(const Question& question, std::uint64_t moves) {
    Proof proof;
    Effort::Limit limit = effort_.spend(moves, [&](SearchMeter& meter) {
        for (const std::string& name : Slice(analysis_, question.reads, true, meter).unknowns) {
            proof.doubts.push_back({Doubt::Kind::term, name});
        }
    });
    if (analysis_.refusal()) proof.doubts = {*analysis_.refusal()};
    const bool has_unknowns = !proof.doubts.empty();
    if (!limit) {
        limit = effort_.spend(has_unknowns ? std::min(moves, moves_among_unknowns) : moves,
                              [&](SearchMeter& meter) {
                                  try {
                                      refine(question, meter, proof);
                                  } catch (const symbolic::NotCompilable&) {
                                      proof.doubts.push_back({Doubt::Kind::precision});
                                  }
                              });
    }
    if (proof.is_settled()) {
        proof.doubts.clear();
    } else {
        const bool is_futile = has_unknowns && limit == SearchLimits::Kind::moves && effort_.moves_left() > 0;
        proof.stopped_by = limit && !is_futile ? *limit : SearchLimits::Kind::unknown;
    }
    return proof;
}

void Prover::refine(const Question& question, SearchMeter& meter, Proof& proof) {
    const Driver driver(analysis_, meter);
    for (std::optional<Precision> precision = Precision{question.is_rough}; precision;) {
        const std::uint64_t before = meter.moves();
        const Slice slice(analysis_, question.reads, !precision->is_rough, meter);
        StoryModel model(slice, *precision, root_, question.avoid, meter);
        question.ask({model, driver, brief_search.moves + (2 * (meter.moves() - before)), proof});
        if (proof.is_impossible) proof.covered = model.sets.count(model.reached());
        if (proof.is_settled() || question.is_rough) return;
        precision = model.finer();
    }
    if (proof.doubts.empty()) proof.doubts.push_back({Doubt::Kind::precision});
}

bool Prover::find(const Attempt& attempt, const Approach& approach, const Aim& aim, Persistence persistence) {
    std::optional<Trace> trace = find_play(attempt.driver, attempt.model, approach, aim, root_, persistence);
    if (!trace) return false;
    confirm(analysis_.handle, root_, aim, *trace);
    // It is kept at once, in case a limit ends the shortening.
    Trace& kept = attempt.proof.traces.emplace_back(*trace);
    shorten(attempt.driver, root_, aim, *trace, effort_.review_moves(4));
    confirm(analysis_.handle, root_, aim, *trace);
    kept = std::move(*trace);
    return true;
}

bool Prover::insist(const Attempt& attempt, StateSet target, const Aim& aim) {
    StoryModel& model = attempt.model;
    const Approach approach = model.possibly_reaching(target);
    if (find(attempt, approach, aim, {attempt.moves, brief_search.attempts})) return true;
    if (model.variables.precision.is_rough || !attempt.proof.doubts.empty() ||
        model.sets.intersect(model.start(), model.surely_reaching(target, model.start())) ==
            StateSet::empty) {
        return false;
    }
    if (find(attempt, approach, aim, long_search)) return true;
    // A coarse model is a poor guide, so a finer one may yet find the play.
    if (!model.finer()) attempt.proof.doubts.push_back({Doubt::Kind::seed});
    return false;
}

Proof Prover::reach(const Target& target, std::uint64_t moves) {
    if (!analysis_.bounds.may_hold(target.condition) ||
        (target.status == Status::won && !analysis_.bounds.may_win()) ||
        (target.status == Status::lost && !analysis_.bounds.may_lose())) {
        return {.is_impossible = true};
    }
    const auto ask = [&](const Attempt& attempt) {
        StoryModel& model = attempt.model;
        StateSet states = model.sets.where(model.reached(), model.terms.holds(target.condition).high);
        if (target.status) states = model.sets.where(states, model.terms.has_status(*target.status).high);
        attempt.proof.is_impossible = states == StateSet::empty;
        if (!attempt.proof.is_impossible) insist(attempt, states, Aim::of(target));
    };
    Question question{{target.condition}, target.avoid, false, ask};
    if (target.avoid != nullptr) question.reads.push_back(*target.avoid);
    if (target.status || moves <= 2 * moves_of_a_first_try) return answer(question, moves);
    // Without its goal, a story's slice may be far smaller, or else far larger, since it may then never end.
    if (Proof proof = answer(question, moves_of_a_first_try); proof.is_settled()) return proof;
    Question rough = question;
    rough.is_rough = true;
    if (Proof proof = answer(rough, std::min(moves / 2, moves_of_a_rough_model)); proof.is_settled()) {
        return proof;
    }
    return answer(question, moves);
}

Proof Prover::strand(Predicament predicament, std::uint64_t moves) {
    Question question{.reads = {}, .ask = [&](const Attempt& attempt) { find_stuck(attempt, predicament); }};
    for (const Condition& allowed : analysis_.room.notes->expect.allow_stuck) {
        question.reads.push_back(allowed.expression);
    }
    return answer(question, moves);
}

void Prover::find_stuck(const Attempt& attempt, Predicament predicament) {
    StoryModel& model = attempt.model;
    symbolic::StateSets& sets = model.sets;
    const auto& math = model.terms.math;
    Truth counts = model.terms.is_players_turn();
    for (const Condition& allowed : analysis_.room.notes->expect.allow_stuck) {
        counts = math.both(counts, math.negation(model.terms.holds(allowed.expression)));
    }
    const Truth is_playing = model.terms.has_status(Status::playing);
    const Truth is_out =
        predicament.loss_is_a_way_out ? math.negation(is_playing) : model.terms.has_status(Status::won);
    const StateSet ends = sets.where(model.reached(), is_out.low);
    const StateSet asked = predicament.only_at_the_start ? model.start() : model.reached();
    const StateSet wanted = sets.where(asked, counts.high);
    attempt.proof.is_impossible =
        sets.subtract(wanted, model.surely_reaching(ends, wanted)) == StateSet::empty;
    if (attempt.proof.is_impossible) return;

    const StateSet hopeless =
        sets.where(sets.subtract(model.reached(), model.possibly_reaching(ends).back()), is_playing.low);
    const StateSet stuck = sets.where(sets.intersect(hopeless, asked), counts.low);
    if (stuck == StateSet::empty) return;
    const Aim aim{[&](const World& world) {
        const auto state = model.locate(world);
        return state && sets.contains(stuck, *state);
    }};
    if (!predicament.only_by_choice && !insist(attempt, stuck, aim)) return;
    if (predicament.only_at_the_start) {
        attempt.proof.has_every_cause = true;
    } else {
        find_causes(attempt, hopeless, aim, predicament.only_by_choice);
    }
}

/// Each option or hook that can do the harm is a cause, and time is one more.
void Prover::find_causes(const Attempt& attempt, StateSet hopeless, const Aim& aim, bool only_by_choice) {
    StoryModel& model = attempt.model;
    symbolic::StateSets& sets = model.sets;
    Proof& proof = attempt.proof;
    const StateSet by_time = sets.subtract(model.one_step_before(hopeless, nullptr), hopeless);
    std::map<std::pair<StoryEventId, HookId>, std::pair<Command, StateSet>> dangers;
    if (!only_by_choice) dangers[{}] = {Command::wait(), by_time};
    for (const StoryMove& move : model.moves()) {
        // Where the tick could do the harm by itself, a command is to blame only if it leaves no hope.
        const StateSet states =
            sets.subtract(sets.unite(sets.subtract(model.one_step_before(hopeless, &move), by_time),
                                     model.committing_to(hopeless, move)),
                          hopeless);
        auto& [command, danger] = dangers[{move.command.option, move.command.hook}];
        command = move.command;
        danger = sets.unite(danger, states);
    }
    if (!proof.traces.empty() && !proof.traces.front().commands.empty()) {
        const Command& known = proof.traces.front().commands.back();
        dangers.erase({known.option, known.hook});
    }
    const std::uint64_t last_move = attempt.driver.meter().moves() + effort_.review_moves(100);
    bool has_all = true;
    for (const auto& [key, entry] : dangers) {
        if (entry.second == StateSet::empty) continue;
        if (proof.traces.size() == most_causes || attempt.driver.meter().moves() >= last_move) return;
        const Persistence persistence{std::min(attempt.moves, effort_.review_moves(10)),
                                      brief_search.attempts};
        has_all = find(attempt, model.possibly_reaching(entry.second), {aim.is_met, nullptr, entry.first},
                       persistence) &&
                  has_all;
    }
    proof.has_every_cause = has_all;
    // This is no proof, but only a warning rests on it.
    proof.is_impossible = only_by_choice && has_all && proof.traces.empty();
}

}  // namespace steelyard::search::quest
