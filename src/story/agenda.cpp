#include "story/agenda.hpp"

#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// A timer has room for no more, so after that many the numbers are used again.
constexpr std::int64_t ticket_numbers = std::int64_t{1} << item_bits;

Field of_each_ticket(Field field) {
    field.shape = Field::Shape::sparse;
    field.owner = numbered;
    return field;
}

}  // namespace

Agenda::Agenda(Store& store)
    : last_(store.declare({.name = "pending.last", .low = 0, .high = ticket_numbers - 1})),
      event_(store.declare(of_each_ticket({.name = "pending.event", .refers_to = "event"}))),
      due_(store.declare(of_each_ticket({.name = "pending.due", .low = 0, .high = owner_limit - 1}))),
      prompt_(store.declare(of_each_ticket({.name = "pending.prompts", .low = 0, .high = 1}))),
      dossiers_(store, {"pending.role", "pending.cause_hook", "pending.cause_event", "pending.cause_tick"},
                numbered, false),
      timers_(store, "pending.timer", numbered, Field::Role::cache) {}

Agenda::Ticket Agenda::ticket(const Store& store, TicketId id) const {
    return {referent<StoryEventId>(store.get(event_, id.index())), store.get(due_, id.index()),
            store.get(prompt_, id.index()) != 0};
}

TicketId Agenda::next_prompt(const Store& store, TicketId after) const {
    const std::optional<Entry> entry = store.rows(prompt_).first_from(after ? after.index() + 1 : 0);
    return entry ? TicketId{static_cast<std::size_t>(entry->row)} : TicketId{};
}

std::vector<TicketId> Agenda::tickets(const Store& store) const {
    std::vector<TicketId> all;
    for (const auto [number, event] : store.entries(event_)) {
        all.emplace_back(static_cast<std::size_t>(number));
    }
    return all;
}

void Agenda::add(Store& store, Ticket ticket, const Dossier& dossier) const {
    auto number = static_cast<std::uint32_t>((store.get(last_) + 1) % ticket_numbers);
    while (store.get(event_, number) != 0) number = item_in(number + 1);
    store.set(last_, 0, number);
    store.set(event_, number, reference_to(ticket.event));
    store.set(due_, number, ticket.due);
    store.set(prompt_, number, ticket.is_prompt ? 1 : 0);
    dossiers_.write(store, number, dossier);
    if (ticket.due != 0) timers_.schedule(store, ticket.due, number);
}

void Agenda::remove(Store& store, TicketId id) const {
    timers_.cancel(store, store.get(due_, id.index()), id.index());
    for (const FieldId field : {event_, due_, prompt_}) store.set(field, id.index(), 0);
    dossiers_.write(store, id.index(), {});
}

TicketId Agenda::pop_due(Store& store, Tick now) const {
    const std::optional<std::uint32_t> number = timers_.pop_due(store, now);
    return number ? TicketId{*number} : TicketId{};
}

void Agenda::rebuild(Store& store) const {
    std::size_t kept = 0;
    for (const auto [number, event] : store.entries(event_)) {
        if (number >= ticket_numbers || ++kept > StoryDefinition::most_pending) store.set(event_, number, 0);
    }
    for (const FieldId field : {due_, prompt_}) {
        for (const auto [number, value] : store.entries(field)) {
            if (store.get(event_, number) == 0) store.set(field, number, 0);
        }
    }
    for (const auto [number, due] : store.entries(due_)) {
        timers_.schedule(store, due, static_cast<std::uint32_t>(number));
    }
}

}  // namespace steelyard::story
