#include "story/picks.hpp"

#include <algorithm>
#include <cstdlib>

namespace steelyard::story {
namespace {

void favour_the_least_seen(const View& view, std::span<Fit> fits) {
    // Without a floor, a card that has just come into play would shut out all others until it caught up.
    constexpr std::int64_t most_steps = 3;
    const auto seen = [&](const Fit& fit) { return view.store.get(view.fields.seen, fit.event); };
    const std::int64_t least = seen(std::ranges::min(fits, {}, seen));
    for (Fit& fit : fits) {
        for (std::int64_t steps = seen(fit) - least; steps < most_steps; ++steps) fit.weight *= 4;
    }
}

void keep_the_nearest(const View& view, const Hook& hook, std::span<Fit> fits) {
    const std::int64_t now =
        std::clamp(view.evaluate(hook.watched, {}), -Expression::max_literal, Expression::max_literal);
    const std::int64_t wanted = tension_wanted(view, hook) - now;
    const auto miss = [&](const Fit& fit) { return std::abs(view.story.events[fit.event].tension - wanted); };
    const std::int64_t least = miss(std::ranges::min(fits, {}, miss));
    for (Fit& fit : fits) {
        if (miss(fit) > least) fit.weight = 0;
    }
}

}  // namespace

/// Straight lines from each point to the next, and from the last back to the first.
std::int64_t tension_wanted(const View& view, const Hook& hook) {
    const Tick passed = std::max<Tick>(0, view.now() - view.store.get(view.fields.begun) + 1);
    const std::int64_t along = passed % hook.period * std::ssize(hook.curve);
    const auto point = static_cast<std::size_t>(along / hook.period);
    const std::int64_t rise = hook.curve[(point + 1) % hook.curve.size()] - hook.curve[point];
    return hook.curve[point] + (rise * (along % hook.period) / hook.period);
}

void handicap(const View& view, Pick pick, const Hook* hook, std::span<Fit> fits) {
    if (fits.empty()) return;
    if (pick == Pick::least_seen) favour_the_least_seen(view, fits);
    if (pick == Pick::tension && hook != nullptr) keep_the_nearest(view, *hook, fits);
}

}  // namespace steelyard::story
