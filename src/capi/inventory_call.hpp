#pragma once

#include "capi/held.hpp"

namespace steelyard::capi {

/// A call on an inventory, and perhaps with another.
class InventoryCall : public Call<sy_inventory> {
public:
    explicit InventoryCall(sy_inventory* handle, const char* function = __builtin_FUNCTION())
        : Call(handle, function), other_(*this, nullptr) {}
    /// `other` may be the same inventory.
    InventoryCall(sy_inventory* handle, sy_inventory* other, const char* function = __builtin_FUNCTION())
        : Call(handle, function),
          other_(*this, other != handle ? share(other) : nullptr),
          has_other_(other != handle) {}

    [[nodiscard]] Held<sy_inventory>& ours() const { return *operator->(); }
    [[nodiscard]] Held<sy_inventory>& theirs() const {
        return has_other_ ? other_.held<sy_inventory>() : ours();
    }

    [[nodiscard]] ItemId item(const char* name);
    /// This fails the call if there is a position, or `is_anywhere`.
    [[nodiscard]] Pocket pocket(const sy_pocket* pocket);
    [[nodiscard]] Destination destination(const sy_pocket* pocket, bool is_theirs = false);
    [[nodiscard]] Specimen specimen(const sy_specimen* specimen);
    [[nodiscard]] Lot lot(const sy_lot* lot, bool goes_to_them = false);

    [[nodiscard]] const sy_pickup* written(const Result<Placed, CarryError>& placed);
    [[nodiscard]] const sy_trade* written(const Result<void, TradeRefusal>& trade);
    [[nodiscard]] sy_stack_view view_of(const Stack& stack);
    [[nodiscard]] sy_stack_view_list views_of(const std::vector<Stack>& stacks);
    [[nodiscard]] sy_carry_event view_of(const CarryEvent& event);

private:
    [[nodiscard]] const char* slot_of(const Held<sy_inventory>& owner, const Pocket& pocket);

    HandleLock other_;
    bool has_other_ = false;
};

[[nodiscard]] Bonus bonus_of(Request& request, const sy_bonus* bonus);
[[nodiscard]] Datum datum_of(Request& request, const sy_datum* datum);
[[nodiscard]] std::vector<Datum> data_of(Request& request, sy_datum_list data);
/// Null gives the default rules.
[[nodiscard]] InventoryRules rules_of(Request& request, const sy_inventory_rules* rules);

/// A number that no stack has gives an id that names nothing.
[[nodiscard]] StackId stack_of(std::int64_t number);

}  // namespace steelyard::capi
