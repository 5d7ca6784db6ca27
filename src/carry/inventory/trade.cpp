#include <array>
#include <utility>

#include "carry/inventory/state.hpp"
#include "carry/inventory/transfer_plan.hpp"
#include "carry/weight_limit.hpp"

// A trade is carried out on copies with no limits, and the copies are then judged.
namespace steelyard {
namespace {

/// A lot that has left one side, and not yet reached the other. So all that each side gives is its own. Each
/// is kept apart, or one of an item could be drawn from a container in another.
struct Parcel {
    StackTree tree;
    Lot lot;
};
using Escrow = std::vector<Parcel>;

Result<void, CarryError> hand_in(StackTree& from, const std::vector<Lot>& lots, Escrow& escrow) {
    for (Lot lot : lots) {
        StackTree parcel(from.frame(), from.memory());
        const Pocket into = std::exchange(lot.into, {});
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

Result<void, TradeRefusal> hand_out(Escrow& escrow, StackTree& to) {
    const StackTree before = to;
    for (auto& [parcel, lot] : escrow) {
        // Else an id that names nothing now could come to name a stack that the trade has made.
        if (!before.find(lot.into)) return failure(TradeRefusal{.error = CarryError::no_pocket});
        const auto plan = TransferPlan::of(to, parcel, lot);
        if (!plan) return failure(TradeRefusal{.error = plan.error()});
        if (!accepts(*to.inside(plan->pocket), to.items()[plan->goods.item])) {
            return failure(TradeRefusal{.limit = Limit::filter, .limited_by = to.pocket_of(plan->pocket)});
        }
        if (plan->onto && plan->spare(to) < lot.count) {
            return failure(TradeRefusal{.limit = Limit::slots, .limited_by = lot.into});
        }
        plan->carry_out(to, &parcel, lot.count);
    }
    return {};
}

/// Whether anything has grown past its limit. A container that has just come is as its giver had it.
Result<void, TradeRefusal> judged(const InventoryState& before, const StackTree& after) {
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
                     before.slots_of(id, after.gear_bonus()))) {
            return failure(TradeRefusal{.limit = Limit::slots, .limited_by = earlier.pocket_of(id)});
        }
    }
    return {};
}

Result<StackTree, TradeRefusal> rearranged(const InventoryState& state, const std::vector<Lot>& some,
                                           const std::vector<Lot>& others) {
    StackTree after = state.tree;
    Escrow escrow;
    for (const std::vector<Lot>* lots : {&some, &others}) {
        if (const auto done = hand_in(after, *lots, escrow); !done) {
            return failure(TradeRefusal{.error = done.error()});
        }
    }
    auto done = hand_out(escrow, after);
    if (done) done = judged(state, after);
    if (!done) return failure(done.error());
    return after;
}

struct Trader {
    const InventoryState& before;
    const std::vector<Lot>& gives;
    bool is_theirs;
    StackTree after = before.tree;
    Escrow escrow{};

    [[nodiscard]] auto refusal(TradeRefusal why) const {
        why.is_theirs = is_theirs;
        return failure(why);
    }
};

Result<std::pair<StackTree, StackTree>, TradeRefusal> traded(Trader we, Trader they) {
    if (&we.after.items() != &they.after.items()) return they.refusal({.error = CarryError::bad_partner});
    if (&we.before == &they.before) {
        return rearranged(we.before, we.gives, they.gives).map([](const StackTree& both) {
            return std::pair{both, both};
        });
    }
    for (Trader* giver : {&we, &they}) {
        const auto done = hand_in(giver->after, giver->gives, giver->escrow);
        if (!done) return giver->refusal({.error = done.error()});
    }
    for (const auto& [taker, giver] : {std::pair{&we, &they}, std::pair{&they, &we}}) {
        auto done = hand_out(giver->escrow, taker->after);
        if (done) done = judged(taker->before, taker->after);
        if (!done) return taker->refusal(done.error());
    }
    return std::pair{std::move(we.after), std::move(they.after)};
}

}  // namespace

Result<void, TradeRefusal> Inventory::preview_trade(const Inventory& other, const std::vector<Lot>& given,
                                                    const std::vector<Lot>& received) const {
    return traded({*state_, given, false}, {*other.state_, received, true}).map([](const auto&) {});
}

Result<void, TradeRefusal> Inventory::trade(Inventory& other, const std::vector<Lot>& given,
                                            const std::vector<Lot>& received) {
    auto ends = traded({*state_, given, false}, {*other.state_, received, true});
    if (!ends) return failure(ends.error());
    state_->tree = std::move(ends->first);
    other.state_->tree = std::move(ends->second);
    state_->settle();
    other.state_->settle();
    return {};
}

}  // namespace steelyard
