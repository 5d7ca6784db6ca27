#include "capi/forward.hpp"
#include "capi/inventory_call.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

static_assert(SY_PART_KIND_BELT == code_of(PartKind::belt));
static_assert(SY_PART_ACTIVITY_OFF == code_of(PartView::Activity::off));

sy_status give_craft(InventoryCall call, const sy_craft* craft, const sy_trade** trade, auto method) {
    const auto ingredient_of = [&](const sy_ingredient& given_one) {
        return call.item(given_one.item) ? Ingredient{given_one.item, given_one.count} : Ingredient{};
    };
    Recipe recipe;
    if (call.has(craft, "the craft")) {
        recipe.inputs = call.each(craft->inputs, "an ingredient", ingredient_of);
        recipe.outputs = call.each(craft->outputs, "an ingredient", ingredient_of);
    }
    return call.give(trade,
                     [&] { return call.written((call->inventory.*method)(recipe, craft->batches, {})); });
}

sy_part_view part_view_of(Call<sy_world>& call, const PartView& part) {
    const ResultWriter names = writer_of(call);
    const auto count_of = [&](const ThingCount& some) {
        return sy_thing_count{.thing = names.in_room(some.thing), .count = some.count};
    };
    return {.name = names.in_room(part.part),
            .kind = code_of(part.kind),
            .activity = code_of(part.activity),
            .thing = names.in_room(part.thing),
            .cause = names.in_room(part.cause),
            .place = names.in_room(part.place),
            .recipe = names.in_room(part.recipe),
            .progress = part.progress.parts,
            .made = part.made,
            .inputs = call.out().list(part.inputs, count_of),
            .outputs = call.out().list(part.outputs, count_of)};
}

}  // namespace

sy_status sy_ingredient_init(sy_ingredient* ingredient, uint32_t struct_size) {
    return Request::init(ingredient, struct_size, {.count = 1});
}

sy_status sy_craft_init(sy_craft* craft, uint32_t struct_size) {
    return Request::init(craft, struct_size, {.batches = 1});
}

sy_status sy_inventory_craft(sy_inventory* inventory, const sy_craft* craft, const sy_trade** trade) {
    return give_craft(InventoryCall(inventory), craft, trade, &Inventory::craft);
}

sy_status sy_inventory_preview_craft(sy_inventory* inventory, const sy_craft* craft, const sy_trade** trade) {
    return give_craft(InventoryCall(inventory), craft, trade, &Inventory::preview_craft);
}

sy_status sy_inventory_craft_recipe(sy_inventory* inventory, sy_room* room, const char* recipe,
                                    int64_t batches, const char* station, const sy_trade** trade) {
    InventoryCall call(inventory);
    const auto held = call.share(room);
    const RecipeId id = call.named(
        "recipe", recipe, [&](const char* name) { return call ? held->room.find_recipe(name) : RecipeId{}; });
    const Recipe named = call ? held->room.recipe(id) : Recipe{};
    // These fail the call with the name of an item that the catalog lacks.
    for (const auto* const side : {&named.inputs, &named.outputs}) {
        for (const Ingredient& some : *side) std::ignore = call.item(some.item.c_str());
    }
    return call.give(trade, [&] {
        return call.written(call->inventory.craft(named, given(batches).value_or(1), given(station)));
    });
}

sy_status sy_room_recipes(sy_room* room, sy_recipe_list* recipes) {
    Call call(room);
    return call.give(recipes, [&] {
        Results& out = call.out();
        const auto count_of = [&](const Ingredient& some) {
            return sy_thing_count{.thing = out.text(some.item), .count = some.count};
        };
        return out.list(call->room.recipes(), [&](RecipeId id) {
            const Recipe recipe = call->room.recipe(id);
            return sy_recipe{.name = out.text(recipe.name),
                             .inputs = out.list(recipe.inputs, count_of),
                             .outputs = out.list(recipe.outputs, count_of),
                             .time = recipe.time,
                             .station = out.text_or_null(recipe.station)};
        });
    });
}

sy_status sy_room_parts(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::parts);
}

sy_status sy_world_part(sy_world* world, const char* part, const sy_part_view** view) {
    Call call(world);
    const auto id = id_named<PartId>(call, part);
    return call.give(view, [&] { return call.out().keep(part_view_of(call, call->world().part(id))); });
}

sy_status sy_world_why_part(sy_world* world, const char* part, sy_part_view_list* views) {
    Call call(world);
    const auto id = id_named<PartId>(call, part);
    return call.give(views, [&] {
        return call.out().list(call->world().why_part(id),
                               [&](const PartView& one) { return part_view_of(call, one); });
    });
}

sy_status sy_world_items_on(sy_world* world, const char* belt, sy_belt_item_list* items) {
    Call call(world);
    const auto id = id_named<PartId>(call, belt);
    return call.give(items, [&] {
        return call.out().list(call->world().items_on(id), [](const BeltItem& item) {
            return sy_belt_item{.thing = number_of(item.thing),
                                .is_on_right = flag_of(item.lane == Lane::right),
                                .position = item.position.parts};
        });
    });
}
