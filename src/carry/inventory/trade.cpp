#include <utility>

#include "carry/inventory/transfer_plan.hpp"
#include "carry/weight_limit.hpp"

// A trade or a swap is carried out on copies with no limits, and the copies are then checked.
namespace steelyard {
namespace {

/// A lot in transit, so that a side cannot give what it is receiving. Each lot has its own tree, or else an
/// item could be drawn from a container in another lot.
struct Parcel {
    StackTree tree;
    Lot lot;
    /// The position of the new stack that it became, if the lot asked for one.
    Count position = any_position;
};
using Escrow = std::vector<Parcel>;

Result<void, CarryError> hand_in(StackTree& from, const std::vector<Lot>& lots, Escrow& escrow) {
    for (Lot lot : lots) {
        StackTree parcel(from.frame(), from.memory());
        const Destination into = std::exchange(lot.into, {});
        const auto plan = TransferPlan::of(parcel, from, lot);
        if (!plan) return failure(plan.error());
        const auto [item, count, each, state] = plan->goods;
        if (!is_enough(count, lot.count)) return failure(CarryError::not_carried);
        lot = is_individual(from.items()[item]) ? Lot{parcel.next_handle(item), 1, into}
                                                : Lot{item, count, into};
        plan->carry_out(parcel, &from, count);
        escrow.push_back({std::move(parcel), lot});
    }
    return {};
}

/// Lots that have less choice of place are handed out first, so that no other lot takes their room.
enum class LotTurn : std::uint8_t { to_position, to_pocket, to_any_pocket };

LotTurn turn_of(const Destination& into) {
    if (into.is_anywhere) return LotTurn::to_any_pocket;
    return into.position == any_position ? LotTurn::to_pocket : LotTurn::to_position;
}

Result<void, TradeRefusal> check_filter(const StackTree& to, const Result<TransferPlan, CarryError>& plan) {
    if (!plan) return failure(TradeRefusal{.error = plan.error()});
    if (accepts(*to.inside(plan->pocket), to.items()[plan->goods.item])) return {};
    return failure(TradeRefusal{.limit = Limit::filter, .limited_by = to.pocket_of(plan->pocket)});
}

Result<void, TradeRefusal> deliver(Parcel& parcel, const InventoryState& state, StackTree& to) {
    Lot& lot = parcel.lot;
    auto plan = TransferPlan::of(to, parcel.tree, lot);
    if (plan && !plan->pocket) {
        lot.count = stow(state, to, &parcel.tree, *plan).left;
        if (lot.count == 0) return {};
        // The rest goes into the bag, where it is judged with the end state.
        lot.into = {};
        plan = TransferPlan::of(to, parcel.tree, lot);
    }
    if (auto accepted = check_filter(to, plan); !accepted) return accepted;
    const Count room = plan->onto ? plan->spare(to) : to.catalog().stack_sizes[plan->goods.item];
    if ((plan->onto || plan->position != any_position) && room < lot.count) {
        return failure(TradeRefusal{.limit = Limit::slots, .limited_by = lot.into});
    }
    parcel.position = plan->position;
    plan->carry_out(to, &parcel.tree, lot.count);
    return {};
}

Result<void, TradeRefusal> hand_out(Escrow& escrow, const InventoryState& state, StackTree& to) {
    for (const Parcel& parcel : escrow) {
        // This is checked first, or a stale id could come to refer to a stack that the trade has made.
        if (!to.find(parcel.lot.into)) return failure(TradeRefusal{.error = CarryError::no_pocket});
    }
    for (const LotTurn turn : {LotTurn::to_position, LotTurn::to_pocket, LotTurn::to_any_pocket}) {
        for (Parcel& parcel : escrow) {
            if (turn_of(parcel.lot.into) != turn) continue;
            if (auto done = deliver(parcel, state, to); !done) return done;
        }
    }
    for (const auto& [tree, lot, position] : escrow) {
        if (position != any_position && position >= state.slots_of(to, to.find(lot.into), to.gear_bonus())) {
            return failure(TradeRefusal{.limit = Limit::slots, .limited_by = lot.into});
        }
    }
    return {};
}

/// Fails if anything has grown past its limit. A container that has just arrived is not checked.
Result<void, TradeRefusal> check_limits(const InventoryState& before, const StackTree& after) {
    const auto outgrows = [](std::int64_t was, std::int64_t is, std::int64_t limit) {
        return is - was > room_left(was, limit);
    };
    const StackTree& earlier = before.tree;
    if (outgrows(earlier.load(), after.load(), hard_limit(before.rules_with(after.gear_bonus())))) {
        return failure(TradeRefusal{.limit = Limit::weight});
    }
    if (after.stacks() > Inventory::most_stacks) return failure(TradeRefusal{.limit = Limit::slots});
    for (const NodeId id : earlier.ids()) {
        if (earlier.inside(id) == nullptr || earlier[id].generation != after[id].generation) continue;
        if (outgrows(earlier[id].contents, after[id].contents, earlier.inside(id)->limit)) {
            return failure(TradeRefusal{.limit = Limit::container, .limited_by = earlier.pocket_of(id)});
        }
        if (outgrows(std::ssize(earlier.stacks_in(id)), std::ssize(after.stacks_in(id)),
                     before.slots_of(after, id, after.gear_bonus()))) {
            return failure(TradeRefusal{.limit = Limit::slots, .limited_by = earlier.pocket_of(id)});
        }
    }
    if (outgrows(earlier.hands_used(), after.hands_used(), after.frame()->hands)) {
        return failure(TradeRefusal{.limit = Limit::hands});
    }
    return {};
}

struct Trader {
    const InventoryState& before;
    std::vector<Lot> gives;
    bool is_theirs = false;
    StackTree after = before.tree;
    Escrow escrow{};

    [[nodiscard]] auto refusal(TradeRefusal why) const {
        why.is_theirs = is_theirs;
        return failure(why);
    }
};

/// Returns the traders as the trade would leave them, ours first. A trade with oneself has only one.
Result<std::vector<Trader>, TradeRefusal> traded(const InventoryState& ours, const std::vector<Lot>& given,
                                                 const InventoryState& theirs,
                                                 const std::vector<Lot>& received) {
    if (&ours.tree.items() != &theirs.tree.items()) {
        return failure(TradeRefusal{.is_theirs = true, .error = CarryError::bad_partner});
    }
    std::vector<Trader> traders;
    traders.reserve(2);
    traders.push_back({ours, given});
    if (&ours != &theirs) traders.push_back({theirs, {}, true});
    traders.back().gives.insert(traders.back().gives.end(), received.begin(), received.end());

    for (Trader& giver : traders) {
        const auto done = hand_in(giver.after, giver.gives, giver.escrow);
        if (!done) return giver.refusal({.error = done.error()});
    }
    for (Trader& taker : traders) {
        auto done =
            hand_out((taker.is_theirs ? traders.front() : traders.back()).escrow, taker.before, taker.after);
        if (done) done = check_limits(taker.before, taker.after);
        if (!done) return taker.refusal(done.error());
    }
    return traders;
}

}  // namespace

Result<void, TradeRefusal> Inventory::preview_swap(StackId first, StackId second) const {
    const StackTree& tree = state_->tree;
    const NodeId one = tree.find(first);
    const NodeId two = tree.find(second);
    if (!one || !two) return failure(TradeRefusal{.error = CarryError::not_carried});
    if (tree[one].parent == tree[two].parent) return {};
    if (tree.is_within(one, two) || tree.is_within(two, one)) {
        return failure(TradeRefusal{.error = CarryError::inside_itself});
    }
    for (const auto& [moved, replaced] : {std::pair{first, two}, std::pair{second, one}}) {
        const Lot lot{moved, no_limit, tree.pocket_of(tree[replaced].parent)};
        if (auto accepted = check_filter(tree, TransferPlan::of(tree, tree, lot)); !accepted) return accepted;
    }
    StackTree after = tree;
    after.swap(one, two);
    return check_limits(*state_, after);
}

// NOLINTNEXTLINE(bugprone-exception-escape): it swaps two stacks, and is not the swap of two inventories.
Result<void, TradeRefusal> Inventory::swap(StackId first, StackId second) {
    auto allowed = preview_swap(first, second);
    if (allowed && first != second) {
        state_->tree.swap(state_->tree.find(first), state_->tree.find(second));
        state_->settle();
    }
    return allowed;
}

Result<void, TradeRefusal> Inventory::preview_trade(const Inventory& other, const std::vector<Lot>& given,
                                                    const std::vector<Lot>& received) const {
    return traded(*state_, given, *other.state_, received).map([](const auto&) {});
}

Result<void, TradeRefusal> Inventory::trade(Inventory& other, const std::vector<Lot>& given,
                                            const std::vector<Lot>& received) {
    return traded(*state_, given, *other.state_, received).map([&](std::vector<Trader> traders) {
        for (Trader& trader : traders) {
            InventoryState& state = trader.is_theirs ? *other.state_ : *state_;
            state.tree = std::move(trader.after);
            state.settle();
        }
    });
}

}  // namespace steelyard
