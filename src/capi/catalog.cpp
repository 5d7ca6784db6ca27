// Items, and the rules of an inventory.

#include "capi/inventory_call.hpp"

namespace steelyard::capi {
namespace {

Item item_of(Request& request, const sy_item& passed) {
    const sy_item input = completed(&passed, sy_item_init);
    Item item{.name = std::string(request.text(input.name, "an item's name")),
              .weight = input.weight,
              .max_stack = input.max_stack,
              .tags = request.texts(input.tags, "an item's tag"),
              .is_unique = input.is_unique != 0,
              .data = data_of(request, input.data),
              .is_two_handed = input.is_two_handed != 0};
    if (input.bonus != nullptr) item.bonus = bonus_of(request, input.bonus);
    if (request.has_optional(input.container, "a container")) {
        const sy_container& container = *input.container;
        item.container = Container{container.limit, container.slots, container.contents_percent,
                                   request.texts(container.accepts, "what a container accepts")};
    }
    return item;
}

}  // namespace

Bonus bonus_of(Request& request, const sy_bonus* bonus) {
    return request.has(bonus, "the bonus") ? Bonus{bonus->capacity, bonus->capacity_percent, bonus->slots}
                                           : Bonus{};
}

Datum datum_of(Request& request, const sy_datum* datum) {
    if (!request.has(datum, "a datum")) return {};
    Datum read{std::string(request.text(datum->name, "a datum's name")), datum->number};
    request.require(datum->text == nullptr || datum->number == 0, "a datum is a number or a text, not both");
    if (datum->text != nullptr) read.value = std::string(datum->text);
    return read;
}

std::vector<Datum> data_of(Request& request, sy_datum_list data) {
    std::vector<Datum> read;
    for (const sy_datum* const datum : request.items(data, "a datum")) {
        read.emplace_back() = datum_of(request, datum);
    }
    return read;
}

InventoryRules rules_of(Request& request, const sy_inventory_rules* rules) {
    if (!request.has_optional(rules, "the rules")) return {};
    const auto slot_of = [&](const sy_equipment_slot& slot) {
        return EquipmentSlot{std::string(request.text(slot.name, "an equipment slot's name")),
                             request.texts(slot.accepts, "what an equipment slot accepts"), slot.size,
                             completed(&slot, sy_equipment_slot_init).is_hand != 0};
    };
    return {{rules->capacity, rules->hard_limit_percent, rules->min_speed_percent},
            rules->slots,
            request.each(rules->equipment, "an equipment slot", slot_of),
            completed(rules, sy_inventory_rules_init).reports_contents != 0};
}

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_bonus_init(sy_bonus* bonus, uint32_t struct_size) {
    return Request::init(bonus, struct_size, {});
}

sy_status sy_container_init(sy_container* container, uint32_t struct_size) {
    const Container usual;
    return Request::init(
        container, struct_size,
        {.limit = usual.limit, .slots = usual.slots, .contents_percent = usual.contents_percent});
}

sy_status sy_datum_init(sy_datum* datum, uint32_t struct_size) {
    return Request::init(datum, struct_size, {});
}

sy_status sy_item_init(sy_item* item, uint32_t struct_size) {
    return Request::init(item, struct_size, {.max_stack = Item{}.max_stack});
}

sy_status sy_equipment_slot_init(sy_equipment_slot* slot, uint32_t struct_size) {
    return Request::init(slot, struct_size, {.size = EquipmentSlot{}.size});
}

sy_status sy_inventory_rules_init(sy_inventory_rules* rules, uint32_t struct_size) {
    const InventoryRules usual;
    return Request::init(rules, struct_size,
                         {.capacity = usual.carry.capacity,
                          .hard_limit_percent = usual.carry.hard_limit_percent,
                          .min_speed_percent = usual.carry.min_speed_percent,
                          .slots = usual.slots});
}

sy_status sy_catalog_create(sy_item_list items, sy_catalog** catalog) {
    Request request;
    std::vector<Item> all =
        request.each(items, "an item", [&](const sy_item& item) { return item_of(request, item); });
    return request.make(
        catalog, [&] { return hold_accepted<sy_catalog>(request, {}, Catalog::create(std::move(all))); });
}
