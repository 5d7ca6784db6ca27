#include "minds/society/habits.hpp"

#include <algorithm>

namespace steelyard::minds {
namespace {

using MoveNote = Notes<OfferId>::Note;

bool is_recent(const View& view, Tick now, const MoveNote& note) {
    return now < note.tick + view.cast.settings.recovery;
}

}  // namespace

Fraction freshness_of(const View& view, Tick now, ActorId actor, OfferId move, ActorId other) {
    Fraction freshness{Fraction::parts_in_one};
    view.fields.society.moves_made.for_each_about(view.store, actor, other, [&](const MoveNote& note) {
        if (note.subject == move && is_recent(view, now, note)) freshness.parts /= 2;
    });
    return freshness;
}

void note_move_made(Store& store, const View& view, Tick now, ActorId actor, OfferId move, ActorId other) {
    const Notes<OfferId>& notes = view.fields.society.moves_made;
    const std::uint32_t slot =
        notes.free_slot(store, actor, [&](const MoveNote& note) { return is_recent(view, now, note); });
    notes.write(store, actor, {slot, move, other, now});
}

Fraction trust_in(const View& view, Tick now, ActorId actor, OfferId offer) {
    const Tick fades_in = view.cast.settings.doubt;
    const Tick faded = view.store.get(view.fields.society.doubt, row_of(actor.index(), offer.index()));
    return {Fraction::parts_in_one -
            (std::clamp<Tick>(faded - now, 0, fades_in) * Fraction::parts_in_one / fades_in)};
}

void note_payment(Store& store, const View& view, ActorId actor, NeedId need, std::int64_t points) {
    if (view.cast.settings.learning == 0 || !view.offer(actor)) return;
    const auto is_promised = [&](NeedAmount promise) { return promise.need == need && promise.amount < 0; };
    if (std::ranges::none_of(view.cast.offers[view.offer(actor)].advertises, is_promised)) return;
    const FieldId paid = view.fields.society.paid;
    store.set(paid, actor.index(),
              std::clamp<std::int64_t>(store.get(paid, actor.index()) - points, INT32_MIN, INT32_MAX));
}

void learn_from_task(Store& store, const View& view, Tick now, ActorId actor) {
    const Settings& settings = view.cast.settings;
    if (settings.learning == 0) return;
    const OfferId offer = view.offer(actor);
    std::int64_t promised = 0;
    for (const auto [need, points] : view.cast.offers[offer].advertises) {
        promised -= std::min<std::int64_t>(0, points);
    }
    if (promised == 0) return;
    const std::int64_t paid =
        std::clamp<std::int64_t>(store.get(view.fields.society.paid, actor.index()), 0, promised);
    const std::int64_t before = trust_in(view, now, actor, offer).parts;
    const std::int64_t trust =
        before + (((paid * Fraction::parts_in_one / promised) - before) * settings.learning / 100);
    const Tick doubted_for = (Fraction::parts_in_one - trust) * settings.doubt / Fraction::parts_in_one;
    store.set(view.fields.society.doubt, row_of(actor.index(), offer.index()),
              doubted_for > 0 ? now + doubted_for : 0);
}

}  // namespace steelyard::minds
