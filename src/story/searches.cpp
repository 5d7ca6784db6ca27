#include "story/searches.hpp"

#include <algorithm>

#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// A list's items are its role, and then a place in it.
constexpr std::uint32_t places_in_a_list = (1U << item_bits) / most_roles;
static_assert(minds::CastDefinition::most_characters <= places_in_a_list);

std::uint64_t owner_of(TicketId ticket, std::size_t event) {
    return (std::uint64_t{ticket.index()} * most_entries) + event;
}

void write_list(Store& store, FieldId field, std::uint64_t first_row, std::span<const ActorId> before,
                std::span<const ActorId> after) {
    for (std::size_t place = 0; place < std::max(before.size(), after.size()); ++place) {
        const ActorId actor = place < after.size() ? after[place] : ActorId{};
        if (place >= before.size() || before[place] != actor) {
            store.set(field, first_row + place, reference_to(actor));
        }
    }
}

}  // namespace

Searches::Searches(Store& store)
    : tick_(store.declare(sparse_field("search.tick", numbered).up_to(owner_limit))),
      firings_(store.declare(sparse_field("search.firings", numbered).up_to(INT64_MAX / 2))),
      stage_(store.declare(sparse_field("search.stage", numbered)
                               .up_to(static_cast<std::int64_t>(RoleSearch::Stage::failed)))),
      digest_(store.declare(sparse_field("search.grounds", numbered).up_to(INT64_MAX / 2))),
      repeats_(store.declare(sparse_field("search.repeats", numbered).up_to(RoleSearch::most_repeats))),
      role_(store.declare(sparse_field("search.role", numbered).up_to(most_roles))),
      conflicts_(store.declare(
          sparse_field("search.conflicts", numbered, numbered).up_to(roles_before(most_roles)))),
      eligible_(store.declare(sparse_field("search.eligible", numbered, numbered).naming("actor"))),
      untried_(store.declare(sparse_field("search.untried", numbered, numbered).naming("actor"))) {}

SearchSet Searches::read(const Store& store, TicketId ticket) const {
    SearchSet set;
    if (const Tick after = store.get(tick_, ticket.index())) {
        set.moment = Moment{after - 1, store.get(firings_, ticket.index())};
    }
    const std::uint64_t first = owner_of(ticket, 0);
    store.rows(stage_).for_each(first, owner_of(ticket, most_entries - 1), [&](Entry entry) {
        RoleSearch& search = set.of[StoryEventId{static_cast<std::size_t>(entry.row - first)}];
        search.stage = static_cast<RoleSearch::Stage>(entry.value);
        search.digest = store.get(digest_, entry.row);
        search.repeats = static_cast<std::uint32_t>(store.get(repeats_, entry.row));
        search.role = static_cast<std::uint32_t>(store.get(role_, entry.row));
        for (std::uint32_t role = 0; role < most_roles; ++role) {
            search.conflicts[role] = static_cast<RoleSet>(store.get(conflicts_, row_of(entry.row, role)));
        }
        const auto read_lists = [&](FieldId field, auto& lists) {
            store.for_each_item(field, entry.row, [&](std::uint32_t item, std::int64_t actor) {
                lists[item / places_in_a_list].push_back(referent<ActorId>(actor));
            });
        };
        read_lists(eligible_, search.eligible);
        read_lists(untried_, search.untried);
        return true;
    });
    return set;
}

void Searches::write(Store& store, TicketId ticket, const SearchSet& before, const SearchSet& after) const {
    store.set(tick_, ticket.index(), after.moment ? after.moment->tick + 1 : 0);
    store.set(firings_, ticket.index(), after.moment ? after.moment->firings : 0);
    for (const auto& [event, search] : before.of) {
        if (!after.of.contains(event)) write(store, owner_of(ticket, event.index()), search, {});
    }
    const RoleSearch unbegun;
    for (const auto& [event, search] : after.of) {
        const auto earlier = before.of.find(event);
        write(store, owner_of(ticket, event.index()), earlier != before.of.end() ? earlier->second : unbegun,
              search);
    }
}

void Searches::write(Store& store, std::uint64_t owner, const RoleSearch& before,
                     const RoleSearch& after) const {
    store.set(stage_, owner, static_cast<std::int64_t>(after.stage));
    store.set(digest_, owner, after.digest);
    store.set(repeats_, owner, after.repeats);
    store.set(role_, owner, after.role);
    for (std::uint32_t role = 0; role < most_roles; ++role) {
        store.set(conflicts_, row_of(owner, role), after.conflicts[role]);
        const std::uint64_t first_row = row_of(owner, role * places_in_a_list);
        write_list(store, eligible_, first_row, before.eligible[role], after.eligible[role]);
        write_list(store, untried_, first_row, before.untried[role], after.untried[role]);
    }
}

bool Searches::is_under_way(const Store& store, StoryEventId event) const {
    return std::ranges::any_of(store.entries(stage_), [&](Entry entry) {
        return entry.row % most_entries == event.index() &&
               entry.value == static_cast<std::int64_t>(RoleSearch::Stage::under_way);
    });
}

}  // namespace steelyard::story
