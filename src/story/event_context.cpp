#include "story/event_context.hpp"

#include <algorithm>

namespace steelyard::story {
namespace {

Field list_of(Noun named, std::string_view name, Noun owner) {
    return sparse_field(name, owner, numbered).naming(named).up_to(owner_limit);
}

}  // namespace

Chain Chain::then(Account::Link link) const {
    Chain longer = *this;
    if (size_ == links_.size()) {
        std::ranges::rotate(longer.links_, longer.links_.begin() + 1);
    } else {
        ++longer.size_;
    }
    longer.links_[longer.size_ - 1] = link;
    return longer;
}

EventContextFields::EventContextFields(Store& store, const Names& names, Noun owner, bool is_history)
    : roles_(store.declare(is_history ? list_of("actor", names[0], owner).lapsing()
                                      : list_of("actor", names[0], owner))),
      hooks_(store.declare(list_of("hook", names[1], owner).lapsing())),
      events_(store.declare(list_of("event", names[2], owner).lapsing())),
      ticks_(store.declare(list_of({}, names[3], owner).lapsing())) {}

Casting EventContextFields::roles(const Store& store, std::uint64_t owner) const {
    Casting roles{};
    store.for_each_item(roles_, owner, [&](std::uint32_t role, std::int64_t actor) {
        if (role < roles.size()) roles[role] = referent<ActorId>(actor);
    });
    return roles;
}

EventContext EventContextFields::read(const Store& store, std::uint64_t owner) const {
    EventContext context{roles(store, owner)};
    store.for_each_item(ticks_, owner, [&](std::uint32_t index, std::int64_t after) {
        const Account::Link link{referent<HookId>(store.get(hooks_, row_of(owner, index))),
                                 referent<StoryEventId>(store.get(events_, row_of(owner, index))), after - 1};
        // A patch has removed a link that has no name. To close the gap would make up a cause.
        context.chain = link.hook || link.event ? context.chain.then(link) : Chain{};
    });
    return context;
}

void EventContextFields::forget(Store& store, ActorId actor) const {
    for (const auto [row, played_by] : store.entries(roles_)) {
        if (played_by == reference_to(actor)) store.set(roles_, row, 0);
    }
}

void EventContextFields::write(Store& store, std::uint64_t owner, const EventContext& context) const {
    for (const FieldId field : {roles_, hooks_, events_, ticks_}) store.clear(field, owner);
    for (std::uint32_t role = 0; role < context.roles.size(); ++role) {
        store.set(roles_, row_of(owner, role), reference_to(context.roles[role]));
    }
    std::uint64_t row = row_of(owner, 0);
    for (const auto [hook, event, tick] : context.chain.links()) {
        store.set(hooks_, row, reference_to(hook));
        store.set(events_, row, reference_to(event));
        store.set(ticks_, row++, tick + 1);
    }
}

}  // namespace steelyard::story
