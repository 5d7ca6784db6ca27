#include "carry/inventory/stack_tree.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace steelyard {

StackTree::StackTree(std::shared_ptr<const Frame> frame, std::pmr::memory_resource* memory,
                     std::span<const std::uint32_t> generations)
    : frame_(std::move(frame)),
      nodes_(frame_->pockets.size(), Node{{}, the_bag}, memory),
      vacant_(memory),
      by_pocket_(memory),
      by_item_(memory),
      journal_(memory) {
    at(the_bag).parent = {};
    for (const std::uint32_t generation : generations) {
        vacant_.emplace_back(nodes_.size());
        nodes_.push_back({{}, {}, generation});
    }
    std::ranges::reverse(vacant_);
}

StackTree::StackTree(const StackTree& other) : StackTree(other.frame_, other.memory()) {
    *this = other;
}

NodeId StackTree::find(StackId id) const {
    if (id.index >= nodes_.size() - frame_->pockets.size()) return {};
    const NodeId stack{frame_->pockets.size() + id.index};
    return (*this)[stack].item && handle_of(stack) == id ? stack : NodeId{};
}

NodeId StackTree::find(const Pocket& pocket) const {
    if (const auto* stack = std::get_if<StackId>(&pocket)) return find(*stack);
    const auto* slot = std::get_if<SlotId>(&pocket);
    if (slot == nullptr) return the_bag;
    return slot->index() < frame_->rules.equipment.size() ? NodeId{slot->index() + 1} : NodeId{};
}

StackId StackTree::handle_of(NodeId node, ItemId item) const {
    const std::uint32_t generation = node.index() < nodes_.size() ? (*this)[node].generation : 0;
    return {static_cast<std::uint32_t>(node.index() - frame_->pockets.size()),
            generation + catalog().stamps[item]};
}

StackId StackTree::handle_of(NodeId stack) const {
    return handle_of(stack, (*this)[stack].item);
}

Pocket StackTree::pocket_of(NodeId id) const {
    if (id == the_bag) return Bag{};
    return is_stack(id) ? Pocket{handle_of(id)} : Pocket{SlotId{id.index() - 1}};
}

StackId StackTree::next_handle(ItemId item) const {
    return handle_of(vacant_.empty() ? NodeId{nodes_.size()} : vacant_.back(), item);
}

Groups::Group StackTree::stacks_in(NodeId pocket) const {
    return pocket && inside(pocket) != nullptr ? by_pocket_.of(pocket.index()) : Groups::Group{};
}

bool StackTree::has_room_for(NodeId stack, ItemId item, DataView data) const {
    const Node& node = (*this)[stack];
    return node.item == item && node.count < catalog().stack_sizes[item] &&
           is_same_data(data_of(stack), data);
}

bool StackTree::are_all_alike(ItemId item) const {
    if (is_individual(items()[item])) return false;
    const Groups::Group stacks = data_.empty() ? Groups::Group{} : stacks_of(item);
    return std::ranges::all_of(stacks, [&](const Groups::Pair& pair) {
        return is_same_data(data_of(pair.member), data_of(stacks.front().member));
    });
}

Count StackTree::count(ItemId item) const {
    Count total = 0;
    for (const auto [key, stack] : stacks_of(item)) total += (*this)[stack].count;
    return total;
}

const Container* StackTree::inside(NodeId id) const {
    if (!is_stack(id)) return &frame_->pockets[id];
    if (!(*this)[id].item) return nullptr;
    const std::optional<Container>& container = item_of(id).container;
    return container ? &*container : nullptr;
}

Weight StackTree::weight_of_one(NodeId stack) const {
    const Node& node = (*this)[stack];
    return node.each + (node.contents > 0 ? counted(node.contents, inside(stack)->contents_percent) : 0);
}

std::size_t StackTree::depth_in(NodeId pocket) const {
    std::size_t depth = 0;
    for (; is_stack(pocket); pocket = (*this)[pocket].parent) ++depth;
    return depth;
}

bool StackTree::is_within(NodeId inner, NodeId outer) const {
    while (inner && inner != outer) inner = (*this)[inner].parent;
    return inner == outer;
}

Bonus StackTree::bonus_in(NodeId pocket, const Item& item) const {
    return !is_stack(pocket) && names(frame_->pockets[pocket], item) ? item.bonus : Bonus{};
}

void StackTree::count_in(NodeId stack, Count sign) {
    const Node& node = (*this)[stack];
    gear_bonus_ = gear_bonus_.plus(bonus_in(node.parent, item_of(stack)), sign);
    Weight change = sign * node.count * weight_of_one(stack);
    for (NodeId pocket = node.parent; pocket && change != 0; pocket = (*this)[pocket].parent) {
        const std::int64_t percent = inside(pocket)->contents_percent;
        const Weight before = counted((*this)[pocket].contents, percent);
        at(pocket).contents += change;
        change = counted((*this)[pocket].contents, percent) - before;
    }
}

Count StackTree::hands_used() const {
    Count used = 0;
    for (const NodeId pocket : frame_->pockets.ids()) {
        if (!is_hand(pocket)) continue;
        for (const auto [key, stack] : stacks_in(pocket)) used += hands_for(item_of(stack));
    }
    return used;
}

const Groups::Pair* StackTree::entry_by_item(NodeId stack) const {
    const std::uint32_t item = (*this)[stack].item.index();
    const Groups::Group all = by_item_.all();
    return std::to_address(std::ranges::partition_point(all, [&](const Groups::Pair& pair) {
        return pair.key == item ? pair.member < stack : pair.key < item;
    }));
}

void StackTree::store_data(NodeId stack, DataView data) {
    if (data.empty() && stack.index() >= data_.size()) return;
    while (data_.size() <= stack.index()) data_.emplace_back();
    data_[stack.index()] = ItemData(data.begin(), data.end());
}

void StackTree::fill(NodeId stack, const Node& node, DataView data) {
    at(stack) = node;
    store_data(stack, data);
    count_in(stack, 1);
}

void StackTree::vacate(NodeId stack) {
    at(stack) = {{}, {}, (*this)[stack].generation + 1};
    store_data(stack, {});
}

NodeId StackTree::open(NodeId pocket, const Goods& goods, DataView data, Count position) {
    if (vacant_.empty()) {
        vacant_.emplace_back(nodes_.size());
        nodes_.emplace_back();
    }
    const NodeId stack = vacant_.back();
    vacant_.pop_back();
    fill(stack, {goods, pocket, (*this)[stack].generation}, data);
    link(stack, pocket, position);
    by_item_.insert(entry_by_item(stack), {goods.item.index(), stack});
    note(stack);
    if ((*this)[stack].is_noted) journal_.back().count_before = 0;
    return stack;
}

void StackTree::close(NodeId stack) {
    while (!stacks_in(stack).empty()) close(stacks_in(stack).back().member);
    note(stack);
    count_in(stack, -1);
    by_pocket_.erase(alone(stack).data());
    by_item_.erase(entry_by_item(stack));
    vacate(stack);
    vacant_.insert(std::ranges::lower_bound(vacant_, stack, std::greater{}), stack);
}

void StackTree::relocate(NodeId stack, NodeId pocket, Count position) {
    note(stack);
    count_in(stack, -1);
    by_pocket_.erase(alone(stack).data());
    link(stack, pocket, position);
    count_in(stack, 1);
}

void StackTree::add_count(NodeId stack, Count change) {
    if ((*this)[stack].count + change == 0) {
        close(stack);
        return;
    }
    note(stack);
    count_in(stack, -1);
    at(stack).count += change;
    count_in(stack, 1);
}

void StackTree::set_weight(NodeId stack, Weight each) {
    if (each != (*this)[stack].each) note_edit(stack);
    count_in(stack, -1);
    at(stack).each = each;
    count_in(stack, 1);
}

void StackTree::set_state(NodeId stack, std::int64_t state) {
    if (std::exchange(at(stack).state, state) != state) note_edit(stack);
}

void StackTree::set_data(NodeId stack, DataView data) {
    if (is_same_data(data_of(stack), data)) return;
    note_edit(stack);
    store_data(stack, data);
}

void StackTree::add_to_journal(NodeId stack) {
    Node& node = at(stack);
    node.is_noted = true;
    const Pocket in = pocket_of(node.parent);
    journal_.push_back({handle_of(stack), node.item, node.count, 0, in, in, node.position, node.position});
}

void StackTree::note_edit(NodeId stack) {
    note(stack);
    // An edit is all that its call does, so its entry is the last.
    if ((*this)[stack].is_noted) journal_.back().is_edited = true;
}

void StackTree::report(std::pmr::vector<CarryEvent>& events) {
    for (ContentsChanged& change : journal_) {
        if (const NodeId stack = find(change.stack)) {
            Node& node = at(stack);
            node.is_noted = false;
            change.count = node.count;
            change.in = pocket_of(node.parent);
            change.position = node.position;
        }
        if (change.count_before == 0) change.position_before = change.position;
        if (change.is_edited || change.count != change.count_before || change.in != change.in_before ||
            change.position != change.position_before) {
            events.emplace_back(change);
        }
    }
    journal_.clear();
}

}  // namespace steelyard
