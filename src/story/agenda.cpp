#include "story/agenda.hpp"

#include <algorithm>

#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// A timer has room for no more, so after that many the numbers are used again.
constexpr std::int64_t ticket_numbers = std::int64_t{1} << item_bits;

std::uint64_t key_of(StoryEventId event, ActorId lead) {
    return (std::uint64_t{lead.index()} * most_entries) + event.index();
}

std::vector<TicketId> tickets_under(const Store& store, FieldId index, std::uint64_t key) {
    std::vector<TicketId> found;
    store.for_each_item(index, key,
                        [&](std::uint32_t number, std::int64_t /*one*/) { found.emplace_back(number); });
    return found;
}

}  // namespace

Agenda::Agenda(Store& store)
    : last_(store.declare(Field{"pending.last"}.up_to(ticket_numbers - 1))),
      event_(store.declare(sparse_field("pending.event", numbered).naming("event"))),
      due_(store.declare(sparse_field("pending.due", numbered).up_to(owner_limit - 1))),
      prompt_(store.declare(sparse_field("pending.prompts", numbered).up_to(1))),
      pick_(store.declare(sparse_field("pending.picks", numbered).up_to(1))),
      left_(store.declare(sparse_field("pending.left", numbered).up_to(minds::longest_span + 1))),
      kept_(store.declare(sparse_field("pending.kept", numbered, numbered).up_to(1))),
      values_(store.declare(sparse_field("pending.value", numbered, numbered))),
      contexts_(store, {"pending.role", "pending.cause_hook", "pending.cause_event", "pending.cause_tick"},
                numbered, false),
      timers_(store, "pending.timer", numbered, Field::Role::cache),
      prompts_of_(store.declare(sparse_cache("pending.prompts_of", numbered))),
      picks_of_(store.declare(sparse_cache("pending.picks_of", numbered))),
      prompts_with_(store.declare(sparse_cache("pending.prompts_with", numbered, numbered))),
      tickets_with_(store.declare(sparse_cache("pending.tickets_with", numbered, numbered))),
      roles_of_(store.declare(sparse_cache("pending.roles_of", numbered))) {}

bool Agenda::has_room(const Store& store) const {
    return std::cmp_less(store.rows(event_).size(), ticket_numbers);
}

Agenda::Ticket Agenda::ticket(const Store& store, TicketId id) const {
    Ticket found{referent<StoryEventId>(store.get(event_, id.index())), store.get(due_, id.index())};
    if (store.get(pick_, id.index()) != 0) found.kind = Kind::pick;
    if (store.get(prompt_, id.index()) != 0) found.kind = Kind::prompt;
    return found;
}

TicketId Agenda::next_prompt(const Store& store, TicketId after) const {
    const std::optional<Entry> entry = store.rows(prompt_).first_from(after ? after.index() + 1 : 0);
    return entry ? TicketId{static_cast<std::size_t>(entry->row)} : TicketId{};
}

std::vector<TicketId> Agenda::prompts_with(const Store& store, StoryEventId event, ActorId lead) const {
    return tickets_under(store, prompts_with_, key_of(event, lead));
}

std::vector<TicketId> Agenda::tickets(const Store& store) const {
    std::vector<TicketId> all;
    for (const Entry entry : store.entries(event_)) all.emplace_back(static_cast<std::size_t>(entry.row));
    return all;
}

std::vector<TicketId> Agenda::tickets_with(const Store& store, ActorId lead) const {
    return tickets_under(store, tickets_with_, lead.index());
}

TicketId Agenda::add(Store& store, Ticket ticket, const EventContext& context) const {
    auto number = static_cast<std::uint32_t>((store.get(last_) + 1) % ticket_numbers);
    while (store.get(event_, number) != 0) number = item_in(number + 1);
    const TicketId id{number};
    store.set(last_, 0, number);
    store.set(event_, number, reference_to(ticket.event));
    store.set(prompt_, number, ticket.kind == Kind::prompt ? 1 : 0);
    store.set(pick_, number, ticket.kind == Kind::pick ? 1 : 0);
    contexts_.write(store, number, context);
    set_due(store, id, ticket.due);
    index(store, id, 1);
    return id;
}

void Agenda::remove(Store& store, TicketId id) const {
    index(store, id, -1);
    set_due(store, id, 0);
    for (const FieldId field : {event_, prompt_, pick_, left_}) store.set(field, id.index(), 0);
    store.clear(kept_, id.index());
    store.clear(values_, id.index());
    contexts_.write(store, id.index(), {});
}

TicketId Agenda::pop_due(Store& store, Tick now) const {
    const std::optional<std::uint32_t> number = timers_.pop_due(store, now);
    return number ? TicketId{*number} : TicketId{};
}

void Agenda::pause(Store& store, TicketId id, Tick now) const {
    const Tick left = store.get(due_, id.index()) - now;
    store.set(left_, id.index(), std::clamp<Tick>(left, 0, minds::longest_span) + 1);
    set_due(store, id, 0);
}

void Agenda::resume(Store& store, TicketId id, Tick now) const {
    set_due(store, id, std::max<Tick>(1, now + store.get(left_, id.index()) - 1));
    store.set(left_, id.index(), 0);
}

void Agenda::keep_values(Store& store, TicketId id, std::span<const std::int64_t> values) const {
    std::uint64_t row = row_of(id.index(), 0);
    for (const std::int64_t value : values) {
        store.set(kept_, row, 1);
        store.set(values_, row++, value);
    }
}

void Agenda::recall_values(const Store& store, TicketId id, std::span<std::int64_t> values) const {
    std::uint64_t row = row_of(id.index(), 0);
    for (std::int64_t& value : values) {
        if (store.get(kept_, row) != 0) value = store.get(values_, row);
        ++row;
    }
}

void Agenda::rebuild(Store& store) const {
    for (const auto [number, event] : store.entries(event_)) {
        if (number >= ticket_numbers) store.set(event_, number, 0);
    }
    for (const FieldId field : {due_, prompt_, pick_, left_}) {
        for (const auto [number, value] : store.entries(field)) {
            if (store.get(event_, number) == 0) store.set(field, number, 0);
        }
    }
    for (const TicketId id : tickets(store)) {
        set_due(store, id, store.get(due_, id.index()));
        index(store, id, 1);
    }
}

void Agenda::set_due(Store& store, TicketId id, Tick due) const {
    timers_.cancel(store, store.get(due_, id.index()), id.index());
    store.set(due_, id.index(), due);
    if (due != 0) timers_.schedule(store, due, id.index());
}

void Agenda::index(Store& store, TicketId id, Count sign) const {
    const auto [event, due, kind] = ticket(store, id);
    if (kind != Kind::follow_up) {
        const FieldId counts = kind == Kind::prompt ? prompts_of_ : picks_of_;
        store.set(counts, event.index(), store.get(counts, event.index()) + sign);
    }
    const Casting cast = roles(store, id);
    for (const ActorId actor : cast) {
        if (actor) store.set(roles_of_, actor.index(), roles_of(store, actor) + sign);
    }
    const ActorId lead = cast[0];
    if (!lead) return;
    const bool is_prompt = kind == Kind::prompt;
    store.set(is_prompt ? prompts_with_ : tickets_with_,
              row_of(is_prompt ? key_of(event, lead) : lead.index(), id.index()), sign > 0 ? 1 : 0);
}

}  // namespace steelyard::story
