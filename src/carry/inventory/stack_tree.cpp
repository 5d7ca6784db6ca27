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
      by_item_(memory) {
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
            generation + CatalogData::of(frame_->catalog).stamps[item]};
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

NodeId StackTree::open(NodeId pocket, const Goods& goods, NodeId vacant) {
    if (vacant_.empty()) {
        vacant_.emplace_back(nodes_.size());
        nodes_.emplace_back();
    }
    const NodeId stack = vacant ? vacant : vacant_.back();
    vacant_.erase(std::ranges::lower_bound(vacant_, stack, std::greater{}));
    at(stack) = {goods, pocket, (*this)[stack].generation};
    by_pocket_.add({pocket, stack});
    by_item_.add({goods.item, stack});
    count_in(stack, 1);
    return stack;
}

void StackTree::close(NodeId stack) {
    while (!stacks_in(stack).empty()) close(stacks_in(stack).back().member);
    count_in(stack, -1);
    by_pocket_.remove({(*this)[stack].parent, stack});
    by_item_.remove({(*this)[stack].item, stack});
    at(stack) = {{}, {}, (*this)[stack].generation + 1};
    vacant_.insert(std::ranges::lower_bound(vacant_, stack, std::greater{}), stack);
}

void StackTree::relocate(NodeId stack, NodeId pocket) {
    count_in(stack, -1);
    by_pocket_.remove({std::exchange(at(stack).parent, pocket), stack});
    by_pocket_.add({pocket, stack});
    count_in(stack, 1);
}

void StackTree::add_count(NodeId stack, Count change) {
    if ((*this)[stack].count + change == 0) {
        close(stack);
        return;
    }
    count_in(stack, -1);
    at(stack).count += change;
    count_in(stack, 1);
}

void StackTree::set_weight(NodeId stack, Weight each) {
    count_in(stack, -1);
    at(stack).each = each;
    count_in(stack, 1);
}

}  // namespace steelyard
