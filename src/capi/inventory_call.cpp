#include "capi/inventory_call.hpp"

namespace steelyard::capi {
namespace {

// A stack's number is small enough for the numbers of JavaScript and Lua, and is never 0.
constexpr std::int64_t stack_indices = 1 << 20;
static_assert(Inventory::most_stacks < stack_indices);

std::int64_t stack_number(StackId stack) {
    return stack ? 1 + stack.index + (stack.generation * stack_indices) : SY_NONE;
}

std::int64_t stack_number(const Pocket& pocket) {
    const auto* const stack = std::get_if<StackId>(&pocket);
    return stack != nullptr ? stack_number(*stack) : SY_NONE;
}

}  // namespace

StackId stack_of(std::int64_t number) {
    if (number < 1 || (number - 1) / stack_indices > UINT32_MAX) return {};
    return {static_cast<std::uint32_t>((number - 1) % stack_indices),
            static_cast<std::uint32_t>((number - 1) / stack_indices)};
}

ItemId InventoryCall::item(const char* name) {
    return named("item", name, [&](const char* it) { return ours().inventory.catalog().find(it); });
}

Pocket InventoryCall::pocket(const sy_pocket* pocket) {
    const Destination read = destination(pocket);
    require(!read.is_anywhere && read.position == any_position,
            "this call takes a whole pocket, with no position and not is_anywhere");
    return read;
}

Destination InventoryCall::destination(const sy_pocket* pocket, bool is_theirs) {
    if (!has_optional(pocket, "the pocket")) return {};
    const sy_pocket input = completed(pocket, sy_pocket_init);
    if (input.is_anywhere != 0) {
        require(input.slot == nullptr && !given(input.stack) && !given(input.position),
                "a pocket that is_anywhere has no equipment slot, stack or position");
        return anywhere;
    }
    const Count position = given(input.position).value_or(any_position);
    if (given(input.stack)) {
        require(input.slot == nullptr, "a pocket is an equipment slot or a stack, not both");
        return {stack_of(input.stack), position};
    }
    if (input.slot == nullptr) return {Bag{}, position};
    const auto find = [&](const char* it) { return (is_theirs ? theirs() : ours()).inventory.find_slot(it); };
    return {named("equipment slot", input.slot, find), position};
}

Specimen InventoryCall::specimen(const sy_specimen* specimen) {
    if (!has(specimen, "the specimen")) return {};
    return {item(specimen->item), given(specimen->weight).value_or(Specimen::catalog_weight), specimen->state,
            data_of(*this, specimen->data), specimen->count};
}

Lot InventoryCall::lot(const sy_lot* lot, bool goes_to_them) {
    if (!has(lot, "the lot")) return ItemId{};
    require((lot->item != nullptr) != given(lot->stack).has_value(), "a lot has either an item or a stack");
    Lot read = lot->item != nullptr ? Lot(item(lot->item)) : Lot(stack_of(lot->stack));
    read.count = given(lot->count).value_or(read.count);
    read.into = destination(lot->into, goes_to_them);
    return read;
}

const char* InventoryCall::slot_of(const Held<sy_inventory>& owner, const Pocket& pocket) {
    const auto* const slot = std::get_if<SlotId>(&pocket);
    return slot != nullptr ? out().text(owner.slot_names[*slot]) : nullptr;
}

const sy_pickup* InventoryCall::written(const Result<Placed, CarryError>& placed) {
    if (!accept(placed)) return nullptr;
    return out().keep(sy_pickup{.moved = placed->moved,
                                .left = placed->left == no_limit - placed->moved ? no_limit : placed->left,
                                .limit = code_of(placed->limit),
                                .limiting_slot = slot_of(ours(), placed->limited_by),
                                .limiting_stack = stack_number(placed->limited_by),
                                .stack = stack_number(placed->stack)});
}

const sy_trade* InventoryCall::written(const Result<void, TradeRefusal>& trade) {
    const auto [is_theirs, error, limit, limited_by] = trade ? TradeRefusal{} : trade.error();
    if (error && !accept(Result<void, CarryError>(failure(*error)))) return nullptr;
    return out().keep(sy_trade{.ok = flag_of(trade.has_value()),
                               .is_theirs = flag_of(is_theirs),
                               .limit = code_of(limit),
                               .limiting_slot = slot_of(is_theirs ? theirs() : ours(), limited_by),
                               .limiting_stack = stack_number(limited_by)});
}

sy_stack_view InventoryCall::view_of(const Stack& stack) {
    const auto datum_view = [&](const Datum& datum) {
        sy_datum_view view{.name = out().text(datum.name)};
        if (const auto* const number = std::get_if<std::int64_t>(&datum.value)) view.number = *number;
        if (const auto* const words = std::get_if<std::string>(&datum.value)) view.text = out().text(*words);
        return view;
    };
    return {.id = stack_number(stack.id),
            .item = out().text(ours().inventory.catalog()[stack.item].name),
            .count = stack.count,
            .in_slot = slot_of(ours(), stack.in),
            .in_stack = stack_number(stack.in),
            .depth = static_cast<std::int32_t>(stack.depth),
            .each = stack.each,
            .contents = stack.contents,
            .weight = stack.weight,
            .state = stack.state,
            .position = stack.position,
            .data = out().list(ours().inventory.data(stack.id), datum_view)};
}

sy_stack_view_list InventoryCall::views_of(const std::vector<Stack>& stacks) {
    return out().list(stacks, [&](const Stack& stack) { return view_of(stack); });
}

sy_carry_event InventoryCall::view_of(const CarryEvent& event) {
    sy_carry_event view{.kind = code_of(event.index()), .from = SY_NO_ID, .to = SY_NO_ID};
    if (const auto* const change = std::get_if<BurdenChanged>(&event)) {
        view.from = code_of(change->from);
        view.to = code_of(change->to);
    }
    if (const auto* const ended = std::get_if<ModifierEnded>(&event)) view.modifier = out().text(ended->name);
    if (const auto* const change = std::get_if<ContentsChanged>(&event)) {
        view.contents =
            out().keep(sy_contents_change{.stack = stack_number(change->stack),
                                          .item = out().text(ours().inventory.catalog()[change->item].name),
                                          .count_before = change->count_before,
                                          .count = change->count,
                                          .in_slot_before = slot_of(ours(), change->in_before),
                                          .in_slot = slot_of(ours(), change->in),
                                          .in_stack_before = stack_number(change->in_before),
                                          .in_stack = stack_number(change->in),
                                          .position_before = change->position_before,
                                          .position = change->position,
                                          .is_edited = flag_of(change->is_edited)});
    }
    return view;
}

}  // namespace steelyard::capi
