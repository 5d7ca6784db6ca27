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
#include "steelyard/carry/stack.hpp"

namespace steelyard {

/// A part of the body, such as the head, a hand or the fingers.
struct EquipmentSlot {
    std::string name;
    /// The names and tags of what can be worn there. With none it holds anything, and gives no item's bonus.
    std::vector<std::string> accepts{};
    /// How many stacks it holds, from 1 to 1,000.
    Count size = 1;
};

struct InventoryRules {
    /// For a chest, a shop or the ground, let the capacity be `no_limit`.
    CarryRules carry{};
    /// How many stacks the bag holds. What is worn or in a container takes none of these.
    Count slots = no_limit;
    std::vector<EquipmentSlot> equipment{};
};

/// A bonus that comes from no gear: a potion, a skill or a curse.
struct Modifier {
    std::string name;
    Bonus bonus{};
    /// Above 0.
    Millis time_left = no_limit;

    friend bool operator==(const Modifier&, const Modifier&) = default;
};

/// Its time has run out.
struct ModifierEnded {
    std::string name;

    friend bool operator==(const ModifierEnded&, const ModifierEnded&) = default;
};

using CarryEvent = std::variant<BurdenChanged, ModifierEnded>;

struct InventoryState;

/// What one carrier holds, for a game that has no `World`.
///
/// Every change is judged by its end state: nothing may grow past its limit. What is over a limit already
/// stays, and can always be given up. A request may hold any ids; one that fails changes nothing.
class Inventory {
public:
    static constexpr std::size_t most_stacks = 1'000'000;
    /// Containers within containers.
    static constexpr std::size_t deepest = 16;

    /// Fails with what is wrong, in English. Its stacks live in `memory`, which must outlive it and its
    /// copies.
    [[nodiscard]] static Result<Inventory, std::string> create(
        const Catalog& catalog, InventoryRules rules = {},
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    /// A copy has no events. It is the quick way to make many with the same rules.
    Inventory(const Inventory& other);
    Inventory& operator=(const Inventory& other);
    Inventory(Inventory&& other) noexcept;
    Inventory& operator=(Inventory&& other) noexcept;
    ~Inventory();

    /// Takes as many as fit, which may be none, from the game's world.
    Result<Placed, CarryError> take(ItemId item, Count count = 1, Pocket into = {});
    Result<Placed, CarryError> take(const Specimen& specimen, Pocket into = {});
    /// Takes as many as are asked for, are there and fit, from another inventory or from this one. A
    /// container brings its contents.
    Result<Placed, CarryError> take(Inventory& from, const Lot& lot);

    /// Each is what that `take` would return.
    [[nodiscard]] Result<Placed, CarryError> preview(ItemId item, Count count = 1, Pocket into = {}) const;
    [[nodiscard]] Result<Placed, CarryError> preview(const Specimen& specimen, Pocket into = {}) const;
    [[nodiscard]] Result<Placed, CarryError> preview(const Inventory& from, const Lot& lot) const;

    /// These are all `take` from this inventory. Moved into the pocket that it is in, a part of a stack is
    /// split off, and a whole one tops up the others.
    Result<Placed, CarryError> move(StackId stack, Count count, Pocket into);
    Result<Placed, CarryError> split(StackId stack, Count count);
    Result<Placed, CarryError> merge(StackId stack, StackId onto);

    /// Gives up all of `count` to the game's world, or none: they are dropped, eaten or spent. With
    /// `no_limit` it is all that there are.
    Result<void, CarryError> put(ItemId item, Count count = 1);
    Result<void, CarryError> put(StackId stack, Count count = no_limit);

    /// All of it happens, or nothing does. With itself as `other` it makes several moves at once, such as a
    /// swap. It takes time in proportion to the size of both inventories.
    Result<void, TradeRefusal> trade(Inventory& other, const std::vector<Lot>& given,
                                     const std::vector<Lot>& received);
    [[nodiscard]] Result<void, TradeRefusal> preview_trade(const Inventory& other,
                                                           const std::vector<Lot>& given,
                                                           const std::vector<Lot>& received) const;

    /// For a unique item. No limit stops its weight from changing.
    Result<void, CarryError> set_weight(StackId stack, Weight weight);
    Result<void, CarryError> set_state(StackId stack, std::int64_t state);

    /// The capacity before bonuses. Below 0 counts as 0.
    void set_capacity(Weight capacity);
    /// It takes the place of any that has its name.
    Result<void, CarryError> set_modifier(Modifier modifier);
    void remove_modifier(std::string_view name);
    /// Lets time pass for the modifiers. A negative time counts as none.
    void advance(Millis time);

    /// Counts, weights and times are whole numbers: 1.5 would otherwise become 1 without a word.
    void take(ItemId item, std::floating_point auto count, Pocket into = {}) = delete;
    void preview(ItemId item, std::floating_point auto count, Pocket into = {}) const = delete;
    void move(StackId stack, std::floating_point auto count, Pocket into) = delete;
    void split(StackId stack, std::floating_point auto count) = delete;
    void put(auto what, std::floating_point auto count) = delete;
    void set_weight(StackId stack, std::floating_point auto weight) = delete;
    void advance(std::floating_point auto time) = delete;
    void set_capacity(std::floating_point auto capacity) = delete;

    // These are kept up to date, so reading them costs the same however much is carried.
    [[nodiscard]] Weight load() const;
    /// With every bonus in the capacity.
    [[nodiscard]] const CarryRules& rules() const;
    [[nodiscard]] Burden burden() const;
    [[nodiscard]] Fraction speed() const;
    /// How many stacks a pocket can hold, bonuses included, and how many it does. 0 if it is no pocket.
    [[nodiscard]] Count slots(Pocket pocket = {}) const;
    [[nodiscard]] Count slots_used(Pocket pocket = {}) const;

    [[nodiscard]] const Catalog& catalog() const;
    /// False if there is no such name.
    [[nodiscard]] SlotId find_slot(std::string_view name) const;
    /// One of the item's stacks, or false.
    [[nodiscard]] StackId find(ItemId item) const;
    /// Worn, in the bag and in containers.
    [[nodiscard]] Count count(ItemId item) const;
    [[nodiscard]] std::optional<Stack> stack(StackId id) const;
    /// What is worn, slot by slot, and then the bag; each container is followed by its contents.
    [[nodiscard]] std::vector<Stack> stacks() const;
    /// What is directly in one pocket.
    [[nodiscard]] std::vector<Stack> stacks(Pocket pocket) const;
    /// In order of name. Valid until the next change.
    [[nodiscard]] std::span<const Modifier> modifiers() const;
    /// The base, then gear, then modifiers.
    [[nodiscard]] std::vector<CapacityPart> capacity_parts() const;
    /// `stacks` and `capacity_parts` as lines of English.
    [[nodiscard]] std::string breakdown(const DisplayUnit& unit = {}) const;

    /// Every event since `clear_events`, oldest first.
    [[nodiscard]] std::span<const CarryEvent> events() const;
    void clear_events();

    /// Stacks, modifiers and a capacity that was set, with items and equipment slots referred to by name.
    [[nodiscard]] Bytes save() const;
    /// Clears the events, and raises none. Safe on any bytes; on failure the inventory is as it was.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    explicit Inventory(std::unique_ptr<InventoryState> state);

    std::unique_ptr<InventoryState> state_;
};

}  // namespace steelyard
