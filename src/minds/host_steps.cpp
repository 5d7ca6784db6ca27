// What the steps of a script ask of the host.

#include "minds/view.hpp"

namespace steelyard::minds {
namespace {

Destination stock_at(const View& view, LandmarkId landmark, const Step& take) {
    return {{}, landmark, view.cast.analysis.find_stock({landmark, take.subject})};
}

Destination destination_of_go(const View& view, const MindQueries& queries, std::span<const Step> from_go,
                              const Scope& scope) {
    const auto landmark = referent<LandmarkId>(from_go.front().subject);
    if (!landmark) return {scope.object};
    for (const Step& next : from_go.subspan(1)) {
        if (next.is_pause() || view.evaluate(next.condition, scope, queries) == 0) continue;
        if (next.verb == Step::Verb::take) return stock_at(view, landmark, next);
        break;
    }
    return {{}, landmark};
}

Destination source_of_take(const View& view, const MindQueries& queries, std::span<const Step> up_to_take,
                           ActorId actor) {
    for (auto earlier = up_to_take.rbegin(); earlier != up_to_take.rend(); ++earlier) {
        if (earlier->verb != Step::Verb::go) continue;
        const auto landmark = referent<LandmarkId>(earlier->subject);
        if (landmark && queries.is_within(actor, landmark)) {
            return stock_at(view, landmark, up_to_take.back());
        }
        if (earlier->is_unconditional()) break;
    }
    return {};
}

}  // namespace

HostStep View::host_step_of(const MindQueries& queries, const Offer& offer, const Step& step,
                            const Scope& scope) const {
    const auto index = static_cast<std::size_t>(&step - offer.script.data());
    HostStep host_step{step.verb, step.subject, amount_of(step, scope, queries)};
    if (step.verb == Step::Verb::go) {
        host_step.destination = destination_of_go(*this, queries, offer.steps_from(index), scope);
    } else if (step.verb == Step::Verb::take) {
        host_step.destination =
            source_of_take(*this, queries, std::span(offer.script).first(index + 1), scope.roles[0]);
    } else if (step.verb == Step::Verb::fetch) {
        host_step.destination.location = queries.reserved_pile(scope.roles[0], step.subject);
    }
    return host_step;
}

std::optional<HostStep> View::host_step_under_way(const MindQueries& queries, ActorId actor) const {
    const Step* const doing = step(actor);
    if (doing == nullptr) return std::nullopt;
    if (doing->verb == Step::Verb::go || doing->verb == Step::Verb::fetch) {
        return host_step_of(queries, cast.offers[offer(actor)], *doing, scope(actor));
    }
    if (doing->verb != Step::Verb::take || lacking(actor) == 0) return std::nullopt;
    return rest_of(
        {doing->verb, doing->subject, amount_in_hand(actor, *doing), stock_at(*this, source(actor), *doing)},
        lacking(actor));
}

}  // namespace steelyard::minds
