#include "world/life/life.hpp"

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "world/life/stocks.hpp"

namespace steelyard {

void start_life(WorldState& state) {
    const RoomData& room = state.data();
    Store& store = state.store();
    for (const FieldId field : store.fields()) {
        // Who is on stage was set before the room settled, since only they weigh on scales.
        const bool is_kept =
            field == state.life().story.seen.field || field == state.life().minds.society.gone;
        if (field >= state.life().first && !is_kept) store.clear(field);
    }
    store.set(state.life().story.restarted, 0, state.tick());
    state.life_space().invalidation.disturb_all(state);
    state.life_space().invalidation.refresh(state);

    WorldMindHost host(state);
    minds::TaskRunner task_runner = host.task_runner();
    const auto pay_for = [&](minds::Destination destination) {
        const auto [field, row] = payment_for(state, destination);
        store.set(field, row, RouteInvalidation::stamp_of(state, destination));
    };
    for (const ObjectId object : room.living().objects.ids()) {
        const auto& [name, kind, start] = room.living().objects[object];
        if (kind) task_runner.place(object, kind, minds::Location{start.index()});
        pay_for({object});
    }
    for (const minds::LandmarkId landmark : room.living().landmarks.ids()) pay_for({{}, landmark});
    for (const minds::StockId stock : stocks_in(room).ids()) {
        pay_for(as_stocked(state, {{}, stocks_in(room)[stock].landmark, stock}));
    }
    for (const ActorId actor : state.actors()) {
        // By name, so that a patch that adds a character changes no other.
        const std::uint64_t nature =
            mix(mix(static_cast<std::uint64_t>(state.seed())) + checksum(room.actors[actor].name));
        if (const TemplateId pattern = state.room().template_of(actor)) {
            task_runner.add_character(actor, pattern, nature);
        }
    }
}

void fit_life_to_rules(WorldState& state) {
    const minds::Fields& fields = state.life().minds;
    for (const ActorId actor : state.actors()) {
        const TemplateId pattern = state.room().template_of(actor);
        state.store().set(fields.pattern, actor, reference_to(pattern));
        if (!pattern) state.store().set(fields.society.gone, actor.index(), 0);
    }
    WorldMindHost(state).task_runner().fit_to_cast();
}

void rebuild_life_caches(WorldState& state) {
    WorldMindHost(state).task_runner().rebuild_caches();
    state.life().story.agenda.rebuild(state.store());
    for (const ObjectId object : state.room().objects()) RouteInvalidation::stamp(state, object);
    state.life_space().invalidation.disturb_all(state);
}

}  // namespace steelyard
