#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "steelyard/base/bytes.hpp"
#include "steelyard/carry/display.hpp"
#include "steelyard/carry/recipe.hpp"
#include "steelyard/carry/stack.hpp"

namespace steelyard {

/// A part of the body, such as the head, a hand or the fingers.
struct EquipmentSlot {
    std::string name;
    /// The names and tags of the items that can be worn here. If it is empty, the slot holds anything, but
    /// items in it give no bonus.
    std::vector<std::string> accepts{};
    /// How many stacks it holds, from 1 to 1,000.
    Count size = 1;
    /// If true, it is as many hands as its size. Each stack in it needs one of the carrier's hands, or two if
    /// the item `is_two_handed`.
    bool is_hand = false;
};

struct InventoryRules {
    /// For a chest, a shop or the ground, let the capacity be `no_limit`.
    CarryRules carry{};
    /// How many stacks the bag holds. Things that are worn or in a container do not use these slots.
    Count slots = no_limit;
    std::vector<EquipmentSlot> equipment{};
    /// If true, each call raises one `ContentsChanged` for every stack that it changes.
    bool reports_contents = false;
};

/// A bonus that comes from no gear: a potion, a skill or a curse.
struct Modifier {
    std::string name;
    Bonus bonus{};
    /// How long the modifier still lasts. It must be above 0.
    Millis time_left = no_limit;

    friend bool operator==(const Modifier&, const Modifier&) = default;
};

/// A modifier's time has run out.
struct ModifierEnded {
    std::string name;

    friend bool operator==(const ModifierEnded&, const ModifierEnded&) = default;
};

using CarryEvent = std::variant<BurdenChanged, ModifierEnded, ContentsChanged>;

struct InventoryState;

/// What one carrier holds, for a game that has no `World`.
///
/// Every change is judged by its result: nothing may grow past its limit. Anything that is already over a
/// limit stays, and can always be removed. It is safe to pass any ids, and a request that fails changes
/// nothing.
class Inventory {
public:
    static constexpr std::size_t most_stacks = 1'000'000;
    /// How deeply containers can be nested.
    static constexpr std::size_t deepest = 16;

    /// Fails with an English message if the rules are invalid. The stacks are allocated from `memory`, which
    /// must outlive the inventory and its copies.
    [[nodiscard]] static Result<Inventory, std::string> create(
        const Catalog& catalog, InventoryRules rules = {},
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    /// A copy has no events. Copying is the fast way to make many inventories with the same rules.
    Inventory(const Inventory& other);
    Inventory& operator=(const Inventory& other);
    Inventory(Inventory&& other) noexcept;
    Inventory& operator=(Inventory&& other) noexcept;
    ~Inventory();

    /// Picks things up from the game's world. It takes as many as fit, which may be none.
    Result<Placed, CarryError> take(ItemId item, Count count = 1, Destination into = {});
    Result<Placed, CarryError> take(const Specimen& specimen, Destination into = {});
    /// Moves things here from another inventory, or within this one. It takes as many of those requested as
    /// exist and fit. A container brings its contents.
    Result<Placed, CarryError> take(Inventory& from, const Lot& lot);

    /// Each returns what the matching `take` would return, and changes nothing. With `anywhere` it works on a
    /// copy, so the time taken grows with the size of the inventory.
    [[nodiscard]] Result<Placed, CarryError> preview(ItemId item, Count count = 1,
                                                     Destination into = {}) const;
    [[nodiscard]] Result<Placed, CarryError> preview(const Specimen& specimen, Destination into = {}) const;
    [[nodiscard]] Result<Placed, CarryError> preview(const Inventory& from, const Lot& lot) const;

    /// These move things within this inventory. If a stack is moved into the pocket that it is already in, a
    /// partial count splits it, and the whole count tops up the item's other stacks.
    Result<Placed, CarryError> move(StackId stack, Count count, Destination into);
    Result<Placed, CarryError> split(StackId stack, Count count);
    Result<Placed, CarryError> merge(StackId stack, StackId onto);
    /// Makes two stacks change places, or leaves both where they are. They keep their ids, and do not merge.
    /// Between two pockets it is judged as a trade is, and takes as long.
    Result<void, TradeRefusal> swap(StackId first, StackId second);
    [[nodiscard]] Result<void, TradeRefusal> preview_swap(StackId first, StackId second) const;
    /// Merges the stacks of one pocket as far as they go, and lays them out from position 0. Ties go by item,
    /// by data, by the larger count and last by the earlier position.
    Result<void, CarryError> sort(SortOrder order = SortOrder::catalog, Pocket pocket = {});

    /// Removes things that are dropped, eaten or spent. It removes all of `count` or fails. Pass `no_limit`
    /// to remove all that there are.
    Result<void, CarryError> put(ItemId item, Count count = 1);
    Result<void, CarryError> put(StackId stack, Count count = no_limit);

    /// Exchanges things atomically: all of the trade happens, or none of it. Pass this inventory as `other`
    /// to make several moves at once, such as changing a whole outfit. The time taken grows with the size of
    /// both inventories.
    Result<void, TradeRefusal> trade(Inventory& other, const std::vector<Lot>& given,
                                     const std::vector<Lot>& received);
    [[nodiscard]] Result<void, TradeRefusal> preview_trade(const Inventory& other,
                                                           const std::vector<Lot>& given,
                                                           const std::vector<Lot>& received) const;

    /// Uses up a recipe's inputs and makes its outputs, which go `anywhere`. Like a trade, it does all of
    /// that or none. `station` is where the carrier stands.
    Result<void, TradeRefusal> craft(const Recipe& recipe, Count batches = 1, std::string_view station = {});
    [[nodiscard]] Result<void, TradeRefusal> preview_craft(const Recipe& recipe, Count batches = 1,
                                                           std::string_view station = {}) const;

    /// These change a unique item. The new weight may take the load past a limit.
    Result<void, CarryError> set_weight(StackId stack, Weight weight);
    Result<void, CarryError> set_state(StackId stack, std::int64_t state);
    /// These change the data of a whole stack, of any item. To change only some of its things, split it
    /// first.
    Result<void, CarryError> set_data(StackId stack, const Datum& datum);
    Result<void, CarryError> remove_data(StackId stack, std::string_view name);

    /// Sets the capacity before bonuses. A negative value counts as 0.
    void set_capacity(Weight capacity);
    /// Adds a modifier, replacing any that has the same name.
    Result<void, CarryError> set_modifier(Modifier modifier);
    void remove_modifier(std::string_view name);
    /// Lets time pass for the modifiers. A negative time counts as none.
    void advance(Millis time);

    /// Counts, weights and times are whole numbers. These overloads stop 1.5 from silently becoming 1.
    void take(ItemId item, std::floating_point auto count, Destination into = {}) = delete;
    void preview(ItemId item, std::floating_point auto count, Destination into = {}) const = delete;
    void move(StackId stack, std::floating_point auto count, Destination into) = delete;
    void split(StackId stack, std::floating_point auto count) = delete;
    void put(auto what, std::floating_point auto count) = delete;
    void set_weight(StackId stack, std::floating_point auto weight) = delete;
    void advance(std::floating_point auto time) = delete;
    void set_capacity(std::floating_point auto capacity) = delete;

    // These are kept up to date, so reading them costs the same however much is carried.
    [[nodiscard]] Weight load() const;
    /// The carry rules, with every bonus included in the capacity.
    [[nodiscard]] const CarryRules& rules() const;
    [[nodiscard]] Burden burden() const;
    [[nodiscard]] Fraction speed() const;
    /// How many stacks a pocket can hold, bonuses included, and how many it holds now. Both are 0 for an
    /// invalid pocket.
    [[nodiscard]] Count slots(Pocket pocket = {}) const;
    [[nodiscard]] Count slots_used(Pocket pocket = {}) const;
    /// How many hands hold nothing and are not taken up by a two-handed item.
    [[nodiscard]] Count free_hands() const;

    [[nodiscard]] const Catalog& catalog() const;
    /// Returns a null id if there is no such name.
    [[nodiscard]] SlotId find_slot(std::string_view name) const;
    /// Returns one of the item's stacks, or a null id if none is carried.
    [[nodiscard]] StackId find(ItemId item) const;
    /// Counts the item everywhere: worn, in the bag and in containers.
    [[nodiscard]] Count count(ItemId item) const;
    [[nodiscard]] std::optional<Stack> stack(StackId id) const;
    /// Lists what is worn, slot by slot, and then the bag. Each container is followed by its contents.
    [[nodiscard]] std::vector<Stack> stacks() const;
    /// Lists the stacks that are directly in one pocket, in order of position.
    [[nodiscard]] std::vector<Stack> stacks(Pocket pocket) const;
    /// A stack's data, sorted by name. It is empty for an invalid id, and valid until the next change.
    [[nodiscard]] std::span<const Datum> data(StackId stack) const;
    /// Returns null if the stack has no data of that name. The pointer is valid until the next change.
    [[nodiscard]] const Datum::Value* data(StackId stack, std::string_view name) const;
    /// The active modifiers, sorted by name. The span is valid until the next change.
    [[nodiscard]] std::span<const Modifier> modifiers() const;
    /// Where the capacity comes from: the base first, then gear, then modifiers.
    [[nodiscard]] std::vector<CapacityPart> capacity_parts() const;
    /// Formats `stacks` and `capacity_parts` as lines of English.
    [[nodiscard]] std::string breakdown(const DisplayUnit& unit = {}) const;

    /// Every event since `clear_events`, oldest first.
    [[nodiscard]] std::span<const CarryEvent> events() const;
    void clear_events();

    /// Saves the stacks with their positions and data, the modifiers and any `set_capacity`. Items and
    /// equipment slots are saved by name.
    [[nodiscard]] Bytes save() const;
    /// Clears the events, and raises none. It is safe to pass untrusted bytes, and on failure nothing
    /// changes.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    explicit Inventory(std::unique_ptr<InventoryState> state);

    std::unique_ptr<InventoryState> state_;
};

}  // namespace steelyard
