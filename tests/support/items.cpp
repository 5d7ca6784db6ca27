#include "support/items.hpp"

#include <stdexcept>

namespace steelyard::test {

std::vector<Item> sample_items() {
    return {
        {"dust", 1},
        {"ore", 5},
        {"gem", 7},
        {"note", 0},
        {"sand", 10},
        {"coal", 1, 100},
        {"arrow", 0, 100, {"ammo"}},
        {"bolt", 3, 4, {"ammo"}},
        {.name = "can", .weight = 19, .is_unique = true},
        {.name = "ring", .tags = {"jewel"}, .bonus = {.capacity = 150}},
        {.name = "band", .weight = 4, .tags = {"jewel"}, .bonus = {.capacity_percent = 10}},
        {.name = "curse", .weight = 2, .tags = {"jewel"}, .bonus = {-30, -20, -2}},
        {.name = "pack", .weight = 5, .bonus = {.capacity = 50, .slots = 5}, .container = Container{}},
        {.name = "pouch", .weight = 1, .container = Container{}},
        {.name = "jar", .weight = 2, .container = Container{}},
        {.name = "sack", .weight = 1, .container = Container{.limit = 20}},
        {.name = "magic_bag", .weight = 2, .container = Container{.contents_percent = 50}},
        {.name = "satchel", .weight = 1, .container = Container{60, 3, 70}},
        {.name = "void", .weight = 3, .container = Container{.limit = 500, .contents_percent = 0}},
        {.name = "quiver", .weight = 1, .container = Container{.slots = 2, .accepts = {"ammo"}}},
        {.name = "pike", .weight = 6, .max_stack = 2, .data = {{"durability", 100}}, .is_two_handed = true}};
}

const Catalog& sample_catalog() {
    static const Catalog catalog = Catalog::create(sample_items()).value();
    return catalog;
}

ItemId item(std::string_view name) {
    const ItemId id = sample_catalog().find(name);
    if (!id) throw std::runtime_error("there is no such item");
    return id;
}

std::vector<EquipmentSlot> sample_equipment() {
    return {{"back", {"pack"}}, {"hand", {}, 1, true}, {"fingers", {"jewel"}, 2}, {"off_hand", {}, 1, true}};
}

Inventory carrier(Count slots, const CarryRules& rules) {
    return Inventory::create(sample_catalog(), {rules, slots, sample_equipment()}).value();
}

Inventory ground() {
    return Inventory::create(sample_catalog(), {.carry = {no_limit}}).value();
}

StackId stock(Inventory& inventory, std::string_view name, Count count, Destination into) {
    const Placed placed = inventory.take(inventory.catalog().find(name), count, into).value();
    if (placed.left > 0) throw std::runtime_error("they do not all fit");
    inventory.clear_events();
    return placed.stack;
}

Inventory well_stocked() {
    Inventory bag = carrier(10);
    const StackId pack = stock(bag, "pack", 1, back);
    stock(bag, "band", 1, fingers);
    stock(bag, "ore", 9, stock(bag, "magic_bag", 1, pack));
    const StackId eaten = stock(bag, "dust");
    stock(bag, "coal", 130);
    bag.take(Specimen{item("can"), 4, -7}).value();
    must(bag.put(eaten));
    bag.set_capacity(90);
    must(bag.set_modifier({"potion", {.capacity_percent = 25}, 1500}));
    bag.clear_events();
    return bag;
}

}  // namespace steelyard::test
