#include "capi/forward.hpp"
#include "capi/inventory_call.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// Reads the two sides of a trade, and gives the result of `method`, which makes it or previews it.
sy_status give_trade(InventoryCall call, sy_lot_list given, sy_lot_list received, const sy_trade** trade,
                     auto method) {
    const auto ours = call.each(given, "a lot", [&](const sy_lot& lot) { return call.lot(&lot, true); });
    const auto theirs = call.each(received, "a lot", [&](const sy_lot& lot) { return call.lot(&lot); });
    return call.give(trade, [&] {
        return call.written((call->inventory.*method)(call.theirs().inventory, ours, theirs));
    });
}

}  // namespace

sy_status sy_pocket_init(sy_pocket* pocket, uint32_t struct_size) {
    return Request::init(pocket, struct_size, {.stack = SY_NONE, .position = SY_NONE});
}

sy_status sy_specimen_init(sy_specimen* specimen, uint32_t struct_size) {
    return Request::init(specimen, struct_size, {.count = 1, .weight = SY_NONE});
}

sy_status sy_lot_init(sy_lot* lot, uint32_t struct_size) {
    return Request::init(lot, struct_size, {.stack = SY_NONE, .count = SY_NONE});
}

sy_status sy_inventory_create(sy_catalog* catalog, const sy_inventory_rules* rules,
                              const sy_allocator* allocator, sy_inventory** inventory) {
    Request request;
    const auto items = request.share(catalog);
    const InventoryRules chosen = rules_of(request, rules);
    const SharedMemory memory = request.memory(allocator);
    Table<SlotId, std::string> slot_names;
    for (const EquipmentSlot& slot : chosen.equipment) slot_names.add(slot.name);
    return request.make(inventory, [&] {
        return hold_accepted<sy_inventory>(
            request, memory, Inventory::create(items->catalog, chosen, resource_of(memory)), slot_names);
    });
}

sy_status sy_inventory_take(sy_inventory* inventory, const char* item, int64_t count, const sy_pocket* into,
                            const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const ItemId id = call.item(item);
    const Destination pocket = call.destination(into);
    return call.give(
        pickup, [&] { return call.written(call->inventory.take(id, given(count).value_or(1), pocket)); });
}

sy_status sy_inventory_take_specimen(sy_inventory* inventory, const char* item, int64_t weight, int64_t state,
                                     const sy_pocket* into, const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const Specimen specimen{call.item(item), given(weight).value_or(Specimen::catalog_weight), state};
    const Destination pocket = call.destination(into);
    return call.give(pickup, [&] { return call.written(call->inventory.take(specimen, pocket)); });
}

sy_status sy_inventory_take_with_data(sy_inventory* inventory, const sy_specimen* specimen,
                                      const sy_pocket* into, const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const Specimen things = call.specimen(specimen);
    const Destination pocket = call.destination(into);
    return call.give(pickup, [&] { return call.written(call->inventory.take(things, pocket)); });
}

sy_status sy_inventory_take_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
                                 const sy_pickup** pickup) {
    InventoryCall call(inventory, other);
    const Lot wanted = call.lot(lot);
    return call.give(pickup,
                     [&] { return call.written(call->inventory.take(call.theirs().inventory, wanted)); });
}

sy_status sy_inventory_move(sy_inventory* inventory, const sy_lot* lot, const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const Lot wanted = call.lot(lot);
    return call.give(pickup, [&] { return call.written(call->inventory.take(call->inventory, wanted)); });
}

sy_status sy_inventory_swap(sy_inventory* inventory, int64_t first, int64_t second, const sy_trade** trade) {
    InventoryCall call(inventory);
    return call.give(trade,
                     [&] { return call.written(call->inventory.swap(stack_of(first), stack_of(second))); });
}

sy_status sy_inventory_sort(sy_inventory* inventory, sy_sort_order order, const sy_pocket* pocket) {
    InventoryCall call(inventory);
    const SortOrder chosen = call.choice(order, SortOrder::weight, "the order");
    const Pocket sorted = call.pocket(pocket);
    return call.run([&] { call.accept(call->inventory.sort(chosen, sorted)); });
}

sy_status sy_inventory_preview(sy_inventory* inventory, const char* item, int64_t count,
                               const sy_pocket* into, const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const ItemId id = call.item(item);
    const Destination pocket = call.destination(into);
    return call.give(
        pickup, [&] { return call.written(call->inventory.preview(id, given(count).value_or(1), pocket)); });
}

sy_status sy_inventory_preview_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
                                    const sy_pickup** pickup) {
    InventoryCall call(inventory, other);
    const Lot wanted = call.lot(lot);
    return call.give(pickup,
                     [&] { return call.written(call->inventory.preview(call.theirs().inventory, wanted)); });
}

sy_status sy_inventory_preview_with_data(sy_inventory* inventory, const sy_specimen* specimen,
                                         const sy_pocket* into, const sy_pickup** pickup) {
    InventoryCall call(inventory);
    const Specimen things = call.specimen(specimen);
    const Destination pocket = call.destination(into);
    return call.give(pickup, [&] { return call.written(call->inventory.preview(things, pocket)); });
}

sy_status sy_inventory_preview_swap(sy_inventory* inventory, int64_t first, int64_t second,
                                    const sy_trade** trade) {
    InventoryCall call(inventory);
    return call.give(
        trade, [&] { return call.written(call->inventory.preview_swap(stack_of(first), stack_of(second))); });
}

sy_status sy_inventory_put(sy_inventory* inventory, const char* item, int64_t count) {
    InventoryCall call(inventory);
    const ItemId id = call.item(item);
    return call.run([&] { call.accept(call->inventory.put(id, given(count).value_or(1))); });
}

sy_status sy_inventory_put_stack(sy_inventory* inventory, int64_t stack, int64_t count) {
    Call call(inventory);
    return call.run(
        [&] { call.accept(call->inventory.put(stack_of(stack), given(count).value_or(no_limit))); });
}

sy_status sy_inventory_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
                             sy_lot_list received, const sy_trade** trade) {
    return give_trade(InventoryCall(inventory, other), given, received, trade, &Inventory::trade);
}

sy_status sy_inventory_preview_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
                                     sy_lot_list received, const sy_trade** trade) {
    return give_trade(InventoryCall(inventory, other), given, received, trade, &Inventory::preview_trade);
}

sy_status sy_inventory_set_weight(sy_inventory* inventory, int64_t stack, int64_t weight) {
    Call call(inventory);
    return call.run([&] { call.accept(call->inventory.set_weight(stack_of(stack), weight)); });
}

sy_status sy_inventory_set_state(sy_inventory* inventory, int64_t stack, int64_t state) {
    return tell(Call(inventory), &Inventory::set_state, stack_of(stack), state);
}

sy_status sy_inventory_set_data(sy_inventory* inventory, int64_t stack, const sy_datum* datum) {
    Call call(inventory);
    const Datum read = datum_of(call, datum);
    return call.run([&] { call.accept(call->inventory.set_data(stack_of(stack), read)); });
}

sy_status sy_inventory_remove_data(sy_inventory* inventory, int64_t stack, const char* name) {
    Call call(inventory);
    const std::string_view datum = call.text(name, "the name");
    return call.run([&] { call.accept(call->inventory.remove_data(stack_of(stack), datum)); });
}

sy_status sy_inventory_set_capacity(sy_inventory* inventory, int64_t capacity) {
    Call call(inventory);
    return call.run([&] { call->inventory.set_capacity(capacity); });
}

sy_status sy_inventory_set_modifier(sy_inventory* inventory, const char* name, const sy_bonus* bonus,
                                    int64_t time) {
    Call call(inventory);
    Modifier modifier{std::string(call.text(name, "the name")), bonus_of(call, bonus),
                      given(time).value_or(no_limit)};
    return call.run([&] { call.accept(call->inventory.set_modifier(std::move(modifier))); });
}

sy_status sy_inventory_remove_modifier(sy_inventory* inventory, const char* name) {
    Call call(inventory);
    const std::string_view modifier = call.text(name, "the name");
    return call.run([&] { call->inventory.remove_modifier(modifier); });
}

sy_status sy_inventory_advance(sy_inventory* inventory, int64_t time, sy_carry_event_list* events) {
    InventoryCall call(inventory);
    call.is_in_range(time, 0, INT64_MAX, "the time");
    return call.give(events, [&] {
        call->inventory.advance(time);
        const auto raised = call.out().list(call->inventory.events(),
                                            [&](const CarryEvent& event) { return call.view_of(event); });
        call->inventory.clear_events();
        return raised;
    });
}

sy_status sy_inventory_get_load(sy_inventory* inventory, int64_t* load) {
    return ask(Call(inventory), load, &Inventory::load);
}

sy_status sy_inventory_get_capacity(sy_inventory* inventory, int64_t* capacity) {
    Call call(inventory);
    return call.give(capacity, [&] { return call->inventory.rules().capacity; });
}

sy_status sy_inventory_get_hard_limit(sy_inventory* inventory, int64_t* limit) {
    Call call(inventory);
    return call.give(limit, [&] { return hard_limit(call->inventory.rules()); });
}

sy_status sy_inventory_get_burden(sy_inventory* inventory, sy_burden* burden) {
    return ask(Call(inventory), burden, &Inventory::burden);
}

sy_status sy_inventory_get_speed(sy_inventory* inventory, sy_fraction* speed) {
    return ask(Call(inventory), speed, &Inventory::speed);
}

sy_status sy_inventory_get_free_hands(sy_inventory* inventory, int64_t* hands) {
    return ask(Call(inventory), hands, &Inventory::free_hands);
}

sy_status sy_inventory_slots(sy_inventory* inventory, const sy_pocket* pocket, int64_t* slots) {
    return ask(InventoryCall(inventory), slots, &Inventory::slots, pocket);
}

sy_status sy_inventory_slots_used(sy_inventory* inventory, const sy_pocket* pocket, int64_t* slots) {
    return ask(InventoryCall(inventory), slots, &Inventory::slots_used, pocket);
}

sy_status sy_inventory_count(sy_inventory* inventory, const char* item, int64_t* count) {
    return ask(InventoryCall(inventory), count, &Inventory::count, item);
}

sy_status sy_inventory_stacks(sy_inventory* inventory, sy_stack_view_list* stacks) {
    InventoryCall call(inventory);
    return call.give(stacks, [&] { return call.views_of(call->inventory.stacks()); });
}

sy_status sy_inventory_stacks_in(sy_inventory* inventory, const sy_pocket* pocket,
                                 sy_stack_view_list* stacks) {
    InventoryCall call(inventory);
    const Pocket listed = call.pocket(pocket);
    return call.give(stacks, [&] { return call.views_of(call->inventory.stacks(listed)); });
}

sy_status sy_inventory_stack(sy_inventory* inventory, int64_t stack, const sy_stack_view** view) {
    InventoryCall call(inventory);
    return call.give(view, [&]() -> const sy_stack_view* {
        if (const auto found = call->inventory.stack(stack_of(stack))) {
            return call.out().keep(call.view_of(*found));
        }
        call.accept(Result<void, CarryError>(failure(CarryError::not_carried)));
        return nullptr;
    });
}

sy_status sy_inventory_capacity_parts(sy_inventory* inventory, sy_capacity_part_list* parts) {
    return ask(Call(inventory), parts, &Inventory::capacity_parts);
}

sy_status sy_inventory_breakdown(sy_inventory* inventory, const char** text) {
    Call call(inventory);
    return call.give(text, [&] { return call.out().text(call->inventory.breakdown()); });
}

sy_status sy_inventory_save(sy_inventory* inventory, sy_bytes* save) {
    return ask(Call(inventory), save, &Inventory::save);
}

sy_status sy_inventory_restore(sy_inventory* inventory, sy_bytes save) {
    return tell(Call(inventory), &Inventory::restore, save);
}
