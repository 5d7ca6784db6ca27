#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/result.hpp"
#include "steelyard/carry/burden.hpp"
#include "steelyard/carry/error.hpp"
#include "steelyard/carry/pickup.hpp"

namespace steelyard {

/// A kind of thing that can be carried.
struct Item {
    std::string name;
    Weight weight = 0;
};

struct BurdenChange {
    Burden from;
    Burden to;

    bool operator==(const BurdenChange&) const = default;
};

/// What one carrier holds, for a game that has no `World`.
///
///     Inventory bag;
///     bag.take({"ore", 5}, 24);
///     auto pickup = bag.take({"gem", 7}, 10);  // moved == 4, left == 6, limit == Limit::weight
///     bag.speed();                             // 32.8 %
class Inventory {
public:
    struct Stack {
        Item item;
        Count count = 0;
    };

    /// An empty inventory with the default rules.
    Inventory() = default;
    [[nodiscard]] static Result<Inventory, CarryError> create(const CarryRules& rules);

    /// What `take` would return.
    [[nodiscard]] Result<Pickup, CarryError> preview(const Item& item, Count count = 1) const;
    /// Takes as many as fit, which may be none.
    Result<Pickup, CarryError> take(const Item& item, Count count = 1);
    /// Puts down all of `count`, or none. The load never stops it.
    Result<void, CarryError> put(std::string_view name, Count count = 1);
    /// A capacity below 0 counts as 0. Nothing is dropped, however low it goes.
    void set_capacity(Weight capacity);

    /// A count is a whole number: 1.5 would otherwise become 1 without a word.
    void take(const Item& item, std::floating_point auto count) = delete;
    void put(std::string_view name, std::floating_point auto count) = delete;

    [[nodiscard]] const CarryRules& rules() const { return rules_; }
    [[nodiscard]] Weight load() const { return load_; }
    [[nodiscard]] Burden burden() const { return burden_of(load_, rules_); }
    [[nodiscard]] Fraction speed() const { return speed_of(load_, rules_); }
    [[nodiscard]] Count count(std::string_view name) const;
    /// In order of name. Valid until the next change.
    [[nodiscard]] std::span<const Stack> stacks() const { return stacks_; }

    /// Every change of burden since `clear_events`, oldest first.
    [[nodiscard]] std::span<const BurdenChange> events() const { return events_; }
    void clear_events() { events_.clear(); }

private:
    [[nodiscard]] const Stack* find(std::string_view name) const;
    void change(const Item& item, Count by);
    void note_change_from(Burden before);

    CarryRules rules_;
    Weight load_ = 0;
    std::vector<Stack> stacks_;
    std::vector<BurdenChange> events_;
};

}  // namespace steelyard
