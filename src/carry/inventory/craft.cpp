#include "carry/inventory/transfer_plan.hpp"
#include "steelyard/base/saturating.hpp"

// Crafting is a trade with a bench that holds the outputs, so it is judged by the same rules.
namespace steelyard {
namespace {

struct CraftingTrade {
    Inventory bench;
    std::vector<Lot> given{};
    std::vector<Lot> received{};
};

auto invalid_craft(CarryError error) {
    return failure(TradeRefusal{.error = error});
}

Result<Lot, TradeRefusal> lot_of(const Catalog& catalog, const Ingredient& ingredient, Count batches) {
    const ItemId item = catalog.find(ingredient.item);
    const Count count = saturating::multiply(ingredient.count, batches);
    if (!item) return invalid_craft(CarryError::bad_item);
    if (count < 1 || count == no_limit) return invalid_craft(CarryError::bad_count);
    return Lot{item, count};
}

Result<CraftingTrade, TradeRefusal> trade_for(const Catalog& catalog, const StackTree& tree,
                                              const Recipe& recipe, Count batches, std::string_view station) {
    if (batches < 1) return invalid_craft(CarryError::bad_count);
    if (!recipe.station.empty() && recipe.station != station) return invalid_craft(CarryError::no_station);
    CraftingTrade trade{*Inventory::create(catalog, {.carry = {.capacity = no_limit}})};
    for (const Ingredient& input : recipe.inputs) {
        const auto lot = lot_of(catalog, input, batches);
        if (!lot) return failure(lot.error());
        const NodeId stack = only_stack(tree, *lot);
        if (stack && !tree.stacks_in(stack).empty()) return invalid_craft(CarryError::not_empty);
        trade.given.push_back(*lot);
    }
    for (const Ingredient& output : recipe.outputs) {
        const auto lot = lot_of(catalog, output, batches);
        if (!lot) return failure(lot.error());
        const ItemId item = catalog.find(output.item);
        if (const Placed fits = *trade.bench.preview(item, lot->count); fits.left > 0) {
            return failure(TradeRefusal{.limit = fits.limit});
        }
        std::ignore = trade.bench.take(item, lot->count);
    }
    for (const Stack& stack : trade.bench.stacks()) trade.received.emplace_back(stack.id, no_limit, anywhere);
    return trade;
}

}  // namespace

Result<void, TradeRefusal> Inventory::preview_craft(const Recipe& recipe, Count batches,
                                                    std::string_view station) const {
    const auto planned = trade_for(catalog(), state_->tree, recipe, batches, station);
    if (!planned) return failure(planned.error());
    return preview_trade(planned->bench, planned->given, planned->received);
}

Result<void, TradeRefusal> Inventory::craft(const Recipe& recipe, Count batches, std::string_view station) {
    auto planned = trade_for(catalog(), state_->tree, recipe, batches, station);
    if (!planned) return failure(planned.error());
    return trade(planned->bench, planned->given, planned->received);
}

}  // namespace steelyard
