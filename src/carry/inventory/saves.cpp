#include <algorithm>
#include <functional>
#include <utility>

#include "base/envelope.hpp"
#include "carry/inventory/state.hpp"
#include "carry/inventory/stored_inventory.hpp"

namespace steelyard {
namespace {

auto not_an_inventory() {
    return failure(malformed(Format::inventory, "it holds what no requests could have made"));
}

auto no_longer(const std::string& item, std::string_view what) {
    return failure(ReadError{ReadError::Kind::misfit,
                             ("the save does not fit the catalog: '" + item + "' no longer ") += what, item});
}

/// Puts a save's stacks into a tree. It ignores limits, so a patch that lowers one deletes nothing.
class Unpacker {
public:
    Unpacker(const Inventory& inventory, const InventorySave& save, StackTree& tree)
        : inventory_(inventory),
          save_(save),
          tree_(tree),
          used_(tree.frame()->pockets.size() + save.generations.size()) {}

    Result<void, ReadError> unpack() {
        for (std::size_t at = 0; at < save_.stacks.size(); ++at) {
            auto done = add(save_.stacks[at], save_.details.empty() ? nullptr : &save_.details[at]);
            if (!done) return done;
        }
        tree_.reindex();
        for (const NodeId id : tree_.ids()) {
            if (!tree_.is_stack(id) || !tree_[id].item) continue;
            // Of two stacks in one position, only the first is found there.
            if (tree_.stack_at(tree_[id].parent, tree_[id].position) != id) return not_an_inventory();
        }
        // A patch may have taken slots away. The bag's depend on the modifiers, so `settle` sees to those.
        for (const NodeId id : tree_.ids()) {
            if (id != the_bag && tree_.inside(id) != nullptr) tree_.pull_in(id, tree_.inside(id)->slots);
        }
        return {};
    }

private:
    Result<void, ReadError> add(const InventorySave::Entry& entry, const InventorySave::Details* details) {
        if (entry.index >= save_.generations.size() || stack_at(entry.index)) return not_an_inventory();
        const auto goods = goods_of(entry);
        if (!goods) return failure(goods.error());
        const auto pocket = pocket_of(entry);
        if (!pocket) return failure(pocket.error());
        const std::size_t depth = tree_.depth_in(*pocket) + (tree_.items()[goods->item].container ? 1 : 0);
        if (depth > Inventory::deepest) return not_an_inventory();
        const std::uint32_t position = details != nullptr ? details->position : used_[pocket->index()]++;
        ItemData data =
            details != nullptr && details->data ? *details->data : tree_.items()[goods->item].data;
        if (position >= Inventory::most_stacks || !put_in_order(data)) return not_an_inventory();
        tree_.fill(NodeId{tree_.frame()->pockets.size() + entry.index},
                   {*goods, *pocket, save_.generations[entry.index], 0, position}, data);
        return {};
    }

    [[nodiscard]] NodeId stack_at(std::uint32_t index) const {
        if (index >= save_.generations.size()) return {};
        const NodeId node{tree_.frame()->pockets.size() + index};
        return tree_[node].item ? node : NodeId{};
    }

    [[nodiscard]] Result<StackTree::Goods, ReadError> goods_of(const InventorySave::Entry& entry) const {
        const ItemId id = inventory_.catalog().find(entry.item);
        if (!id) return failure(missing("item", entry.item));
        const Item& item = tree_.items()[id];
        const Weight each = entry.weight.value_or(item.weight);
        if (entry.count < 1 || !is_weight_of_one(each)) return not_an_inventory();
        if (!item.is_unique && (entry.weight || entry.state != 0)) return no_longer(item.name, "is unique");
        if (entry.count > largest_stack(item)) return no_longer(item.name, "comes in such stacks");
        return StackTree::Goods{id, entry.count, each, entry.state};
    }

    [[nodiscard]] Result<NodeId, ReadError> pocket_of(const InventorySave::Entry& entry) const {
        if (const auto* name = std::get_if<std::string>(&entry.in)) {
            const NodeId slot = name->empty() ? the_bag : tree_.find(Pocket{inventory_.find_slot(*name)});
            if (!slot) return failure(missing("equipment slot", *name));
            return slot;
        }
        const NodeId container = stack_at(*std::get_if<std::uint32_t>(&entry.in));
        if (!container) return not_an_inventory();
        if (tree_.inside(container) == nullptr) {
            return no_longer(tree_.item_of(container).name, "holds things");
        }
        return container;
    }

    const Inventory& inventory_;
    const InventorySave& save_;
    StackTree& tree_;
    /// How many stacks each pocket has been given.
    std::vector<std::uint32_t> used_;
};

bool has_sound_settings(const InventorySave& save) {
    return save.generations.size() <= Inventory::most_stacks && save.capacity.value_or(0) >= 0 &&
           (save.details.empty() || save.details.size() == save.stacks.size()) &&
           std::ranges::all_of(save.modifiers, [](const Modifier& modifier) { return is_sound(modifier); }) &&
           std::ranges::adjacent_find(save.modifiers, std::greater_equal{}, &Modifier::name) ==
               save.modifiers.end();
}

}  // namespace

Bytes Inventory::save() const {
    const StackTree& tree = state_->tree;
    InventorySave save{.capacity = state_->capacity, .modifiers = state_->modifiers};
    for (const NodeId id : tree.ids()) {
        if (tree.is_stack(id)) save.generations.push_back(tree[id].generation);
    }
    bool needs_details = false;
    for (const Stack& stack : stacks()) {
        const Item& item = catalog()[stack.item];
        InventorySave::Entry entry{
            .index = stack.id.index, .item = item.name, .count = stack.count, .state = stack.state};
        if (const auto* slot = std::get_if<SlotId>(&stack.in)) {
            entry.in = tree.frame()->rules.equipment[slot->index()].name;
        }
        if (const auto* container = std::get_if<StackId>(&stack.in)) entry.in = container->index;
        if (stack.each != item.weight) entry.weight = stack.each;
        save.stacks.push_back(std::move(entry));

        const NodeId node = tree.find(stack.id);
        const DataView own = tree.data_of(node);
        InventorySave::Details& details = save.details.emplace_back();
        details.position = tree[node].position;
        if (!is_same_data(own, item.data)) details.data = ItemData(own.begin(), own.end());
        needs_details = needs_details || details.data || stack.position >= slots_used(stack.in);
    }
    if (!needs_details) save.details.clear();
    return seal(Format::inventory, encoded(save),
                needs_details ? version_of(Format::inventory) : first_version_of(Format::inventory));
}

Result<void, ReadError> Inventory::restore(ByteView save) {
    auto read = unsealed<InventorySave>(Format::inventory, save);
    if (!read) return failure(read.error());
    if (!has_sound_settings(*read)) return not_an_inventory();
    StackTree tree(state_->tree.frame(), state_->tree.memory(), read->generations);
    if (auto done = Unpacker(*this, *read, tree).unpack(); !done) return done;
    state_ = std::make_unique<InventoryState>(std::move(tree), read->capacity, std::move(read->modifiers));
    return {};
}

}  // namespace steelyard
