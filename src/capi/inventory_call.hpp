#pragma once

#include "capi/held.hpp"

namespace steelyard::capi {

/// A call on an inventory, and perhaps with another.
class InventoryCall : public Call<sy_inventory> {
public:
    explicit InventoryCall(sy_inventory* handle,
                           const char* function = std::source_location::current().function_name())
        : Call(handle, function), other_(*this, nullptr) {}
    /// `other` may be the same inventory.
    InventoryCall(sy_inventory* handle, sy_inventory* other,
                  const char* function = std::source_location::current().function_name())
        : Call(handle, function),
          other_(*this, other != handle ? share(other) : nullptr),
          has_other_(other != handle) {}

    [[nodiscard]] Held<sy_inventory>& ours() const { return *operator->(); }
    [[nodiscard]] Held<sy_inventory>& theirs() const {
        return has_other_ ? other_.held<sy_inventory>() : ours();
    }

    [[nodiscard]] ItemId item(const char* name);
    [[nodiscard]] Pocket pocket(const sy_pocket* pocket, bool is_theirs = false);
    [[nodiscard]] Lot lot(const sy_lot* lot, bool goes_to_them = false);

    [[nodiscard]] const sy_pickup* written(const Result<Placed, CarryError>& placed);
    [[nodiscard]] const sy_trade* written(const Result<void, TradeRefusal>& trade);
    [[nodiscard]] sy_stack_view view_of(const Stack& stack);

private:
    [[nodiscard]] const char* slot_of(const Held<sy_inventory>& owner, const Pocket& pocket);

    HandleLock other_;
    bool has_other_ = false;
};

[[nodiscard]] Bonus bonus_of(Request& request, const sy_bonus* bonus);
/// Null gives the default rules.
[[nodiscard]] InventoryRules rules_of(Request& request, const sy_inventory_rules* rules);

/// A number that no stack has gives an id that names nothing.
[[nodiscard]] StackId stack_of(std::int64_t number);

}  // namespace steelyard::capi
