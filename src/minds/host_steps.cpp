#include "minds/host_steps.hpp"

namespace steelyard::minds {
namespace {

Destination stock_at(const View& view, LandmarkId landmark, const Step& take) {
    return {{}, landmark, view.cast.analysis.find_stock({landmark, take.subject})};
}

Destination destination_of_go(const View& view, const MindQueries& around, std::span<const Step> from_go,
                              const Scope& scope) {
    const auto landmark = referent<LandmarkId>(from_go.front().subject);
    if (!landmark) return {scope.object};
    for (const Step& next : from_go.subspan(1)) {
        if (next.verb == Step::Verb::wait || view.evaluate(next.condition, scope, around) == 0) continue;
        if (next.verb == Step::Verb::take) return stock_at(view, landmark, next);
        break;
    }
    return {{}, landmark};
}

Destination source_of_take(const View& view, const MindQueries& around, std::span<const Step> up_to_take,
                           ActorId actor) {
    for (auto earlier = up_to_take.rbegin(); earlier != up_to_take.rend(); ++earlier) {
        if (earlier->verb != Step::Verb::go) continue;
        const auto landmark = referent<LandmarkId>(earlier->subject);
        if (landmark && around.is_within(actor, landmark)) return stock_at(view, landmark, up_to_take.back());
        if (earlier->is_unconditional()) break;
    }
    return {};
}

}  // namespace

HostStep host_step_of(const View& view, const MindQueries& around, const Offer& offer, const Step& step,
                      const Scope& scope) {
    const auto index = static_cast<std::size_t>(&step - offer.script.data());
    HostStep host_step{step.verb, step.subject, step.amount};
    if (step.verb == Step::Verb::go) {
        host_step.destination = destination_of_go(view, around, offer.steps_from(index), scope);
    } else if (step.verb == Step::Verb::take) {
        host_step.destination =
            source_of_take(view, around, std::span(offer.script).first(index + 1), scope.roles[0]);
    }
    return host_step;
}

std::optional<HostStep> host_step_under_way(const View& view, const MindQueries& around, ActorId actor) {
    const Step* const step = view.step(actor);
    if (step == nullptr) return std::nullopt;
    if (step->verb == Step::Verb::go) {
        return host_step_of(view, around, view.cast.offers[view.offer(actor)], *step, view.scope(actor));
    }
    if (step->verb != Step::Verb::take || view.lacking(actor) == 0) return std::nullopt;
    return rest_of({step->verb, step->subject, step->amount, stock_at(view, view.source(actor), *step)},
                   view.lacking(actor));
}

}  // namespace steelyard::minds
