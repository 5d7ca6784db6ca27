#include "minds/view.hpp"

#include <algorithm>
#include <utility>

#include "base/mix.hpp"

namespace steelyard::minds {
namespace {

bool is_drawn(const View& view, ActorId actor, const Template::Leaning& leaning) {
    if (!view.cast.templates[view.template_of(actor)].inherited_traits.empty()) {
        const std::int64_t inherited =
            view.store.get(view.fields.society.inherited, row_of(actor.index(), leaning.trait.index()));
        if (inherited != 0) return inherited == 2;
    }
    return std::cmp_less(view.draw(actor, view.cast.trait_salt[leaning.trait]) % 100, leaning.percent);
}

}  // namespace

Task View::task(ActorId actor) const {
    return {stage(actor),
            offer(actor),
            object(actor),
            store.get(fields.step, actor),
            store.get(fields.chosen_at, actor),
            other(actor),
            is_ordered(actor)};
}

const Step* View::step(ActorId actor) const {
    if (stage(actor) != Task::Stage::performing) return nullptr;
    return &cast.offers[offer(actor)].script[static_cast<std::size_t>(store.get(fields.step, actor))];
}

std::uint64_t View::draw(ActorId actor, std::uint64_t purpose) const {
    return mix(static_cast<std::uint64_t>(store.get(fields.nature, actor)) ^ mix(purpose));
}

bool View::has_trait(ActorId actor, TraitId trait) const {
    return template_of(actor) &&
           std::ranges::any_of(cast.templates[template_of(actor)].traits, [&](const auto& leaning) {
               return leaning.trait == trait && is_drawn(*this, actor, leaning);
           });
}

Fraction View::weight(ActorId actor, NeedId need) const {
    constexpr Fraction heaviest = Fraction::from_percent(CastDefinition::largest_weight);
    const Template& made_from = cast.templates[template_of(actor)];
    if (std::ranges::count(made_from.lacks, need) > 0) return {};
    Fraction weight{Fraction::parts_in_one};
    for (const Template::Leaning& leaning : made_from.traits) {
        for (const auto [weighted, percent] : cast.traits[leaning.trait].weights) {
            if (weighted != need || !is_drawn(*this, actor, leaning)) continue;
            weight = std::min(heaviest, Fraction{weight.parts * percent / 100});
        }
    }
    return weight;
}

std::int64_t View::grains(ActorId actor, NeedId need, Tick now) const {
    // No need or wait takes longer, and the product below cannot overflow.
    constexpr Tick ages = longest_span;
    const TemplateId made_from = template_of(actor);
    if (!made_from || std::ranges::count(cast.templates[made_from].lacks, need) > 0) return 0;
    std::int64_t rate = cast.rise[need];
    if (const Step* const doing = step(actor); doing != nullptr && doing->is_gradual()) {
        for (const auto [changed, points] : doing->changes) {
            if (changed == need) rate += grains_of(points, yield(actor)) / amount_in_hand(actor, *doing);
        }
    }
    // Needs stand still off stage.
    const Tick passed = is_gone(actor) ? 0 : std::min(now - store.get(fields.since, actor), ages);
    return std::clamp<std::int64_t>(
        store.get(fields.need, row_of(actor.index(), need.index())) + (rate * passed), 0,
        worst_level * CastData::grains_in_point);
}

Fraction View::felt(NeedId need, Fraction level) const {
    const std::vector<std::int64_t>& curve = cast.needs[need].curve;
    if (level.parts <= 0) return {curve.front()};
    if (level.parts >= Fraction::parts_in_one) return {curve.back()};
    const auto below = static_cast<std::size_t>(level.whole_percent());
    const std::int64_t beyond = level.parts % Fraction::parts_in_percent;
    return {curve[below] + ((curve[below + 1] - curve[below]) * beyond / Fraction::parts_in_percent)};
}

bool View::shuns(ActorId actor, ObjectId object, OfferId offer, Tick now) const {
    const auto is_recent = [&](FieldId field, std::uint32_t item) {
        const Tick after_failure = store.get(field, row_of(actor.index(), item));
        return after_failure != 0 && now < after_failure + cast.settings.shun_for &&
               after_failure > store.get(fields.renewed, object);
    };
    return is_recent(fields.failure, object.index()) || (is_recent(fields.script_failure, object.index()) &&
                                                         is_recent(fields.offer_failure, offer.index()));
}

std::int64_t View::stat(ActorId actor, StatId stat) const {
    // A patch may have changed its range.
    return std::clamp(store.get(fields.society.stat, row_of(actor.index(), stat.index())),
                      cast.stats[stat].min, cast.stats[stat].max);
}

std::int64_t View::value(ObjectId object, ObjectVarId var) const {
    // A patch may have changed its range.
    return std::clamp(store.get(fields.object_var, row_of(object.index(), var.index())),
                      cast.object_vars[var].min, cast.object_vars[var].max);
}

ObjectId View::free_object() const {
    const auto next = static_cast<std::size_t>(store.get(fields.last_placed));
    for (std::size_t tried = 0; tried < fields.objects.limit(); ++tried) {
        if (const ObjectId object{(next + tried) % fields.objects.limit()}; !kind(object)) return object;
    }
    return {};
}

}  // namespace steelyard::minds
