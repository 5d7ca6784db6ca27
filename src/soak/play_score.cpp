#include "soak/play_score.hpp"

#include <algorithm>
#include <numeric>

#include "minds/score.hpp"
#include "steelyard/base/saturating.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::soak {
namespace {

/// Gives 0 for no trouble and -100 points for the worst. Squaring makes the worst trouble come first.
std::int64_t ease_of(Fraction trouble) {
    return -minds::times(trouble, trouble).parts;
}

}  // namespace

std::pair<int, std::int64_t> PlayScore::worth() const {
    return {fate, std::accumulate(measures.begin(), measures.end(), std::int64_t{0}, saturating::add)};
}

Lookahead::Lookahead(const Subject& subject, World& world)
    : subject_(subject), world_(world), watched_(subject.watched(world.seed())) {
    for (const story::Meter& meter : subject.story().meters) {
        measured_.push_back(make_term(TermKind::var, meter.var));
    }
    if (const auto& score = subject.plan().score) {
        for_each_term(*score, [this](Term term) { measured_.push_back(term); });
    }
}

PlayScore Lookahead::play_score() const {
    PlayScore found;
    if (world_.status() != Status::playing) found.fate = world_.status() == Status::won ? 1 : -1;
    if (const auto& score = subject_.plan().score) {
        const WorldStoryQueries queries(WorldState::of(world_));
        found.measures.push_back(
            saturating::multiply(queries.view().evaluate(*score, {}), Fraction::parts_in_percent));
    }
    for (const Meter& meter : world_.meters()) {
        const std::int64_t range = std::max<std::int64_t>(1, meter.max - meter.min);
        found.measures.push_back(
            ease_of({((2 * meter.value) - meter.min - meter.max) * Fraction::parts_in_one / range}));
    }
    for (const ActorId actor : watched_) {
        for (const NeedId need : subject_.cast().needs.ids()) {
            found.measures.push_back(ease_of(world_.need(actor, need)));
        }
    }
    return found;
}

PlayScore Lookahead::after(std::span<const Command> commands) {
    const Checkpoint start = world_.checkpoint();
    world_.step(commands);
    PlayScore found = play_score();
    world_.rewind(start);
    world_.forget_checkpoints();
    return found;
}

bool Lookahead::is_measured(const story::StoryEvent& option) const {
    const bool sees_all_needs = watched_.size() == subject_.characters();
    const auto shows = [&](const Effect& effect) {
        const auto is_its = [&](Term term) {
            return term.kind == effect.target.kind && term.first == effect.target.first;
        };
        return std::ranges::any_of(measured_, is_its) ||
               (sees_all_needs && is(effect.target, TermKind::need));
    };
    return option.follow_ups.empty() && option.options.empty() && std::ranges::all_of(option.effects, shows);
}

StoryEventId Lookahead::dominant_among(std::span<const Command> options) {
    struct Trial {
        StoryEventId option;
        PlayScore score;
    };
    const auto& events = subject_.story().events;
    std::vector<Trial> trials;
    for (const Command& option : options) {
        trials.push_back({option.option, after({&option, 1})});
        trials.back().score.measures.push_back(-events[option.option].takes);
    }
    for (const Trial& ours : trials) {
        const auto is_beaten = [&](const Trial& theirs) {
            if (&theirs == &ours) return true;
            if (ours.score.fate != 0 || theirs.score.fate != 0) return ours.score.fate > theirs.score.fate;
            return is_measured(events[ours.option]) && is_measured(events[theirs.option]) &&
                   ours.score.measures != theirs.score.measures &&
                   std::ranges::equal(ours.score.measures, theirs.score.measures, std::greater_equal{});
        };
        if (std::ranges::all_of(trials, is_beaten)) return ours.option;
    }
    return {};
}

}  // namespace steelyard::soak
