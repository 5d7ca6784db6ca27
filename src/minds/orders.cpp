// The orders that wait for each character.

#include <algorithm>

#include "minds/task_runner.hpp"

namespace steelyard::minds {

std::vector<Order> View::orders(ActorId actor) const {
    std::vector<Order> found;
    store.for_each_item(fields.order_offer, actor.index(), [&](std::uint32_t turn, std::int64_t ordered) {
        const std::uint64_t row = row_of(actor.index(), turn);
        found.push_back({referent<OfferId>(ordered), referent<ObjectId>(store.get(fields.order_object, row)),
                         referent<ActorId>(store.get(fields.order_other, row))});
    });
    return found;
}

bool View::is_complete(ActorId actor, const Order& order) const {
    const Offer& ordered = cast.offers[order.offer];
    return (ordered.kind ? kind(order.object) == ordered.kind : !order.object) &&
           (ordered.is_move() ? order.other && order.other != actor && is_present(order.other)
                              : !order.other);
}

void TaskRunner::set_orders(ActorId actor, std::span<const Order> orders) {
    for (const FieldId field : {fields_.order_offer, fields_.order_object, fields_.order_other}) {
        store_.clear(field, actor.index());
    }
    std::uint64_t row = row_of(actor.index(), 0);
    for (const auto& [offer, object, other] : orders) {
        store_.set(fields_.order_offer, row, reference_to(offer));
        store_.set(fields_.order_object, row, reference_to(object));
        store_.set(fields_.order_other, row++, reference_to(other));
    }
}

void TaskRunner::add_order(ActorId actor, const Order& order) {
    std::vector<Order> orders = view_.orders(actor);
    orders.push_back(order);
    set_orders(actor, orders);
    if (!view_.offer(actor) && store_.get(fields_.due, actor) == 0) set_next_decision(actor, now_ + 1);
}

bool TaskRunner::begin_next_order(ActorId actor, Tick delay) {
    const std::vector<Order> orders = view_.orders(actor);
    for (std::span left(orders); !left.empty();) {
        const auto [offer, object, other] = left.front();
        const bool can_begin = view_.is_complete(actor, left.front()) &&
                               view_.is_offered(offer, {{actor, other}, object}, queries_);
        left = left.subspan(1);
        set_orders(actor, left);
        if (!can_begin) {
            host_.raise(TaskEnded{actor, offer, object, TaskEnding::unavailable, other});
            continue;
        }
        store_.set(fields_.ordered, actor.index(), 1);
        store_.set(fields_.chosen_at, actor, now_);
        host_.raise(Decided{actor, offer, object, false, delay, other});
        begin_task(actor, {offer, object, other});
        return true;
    }
    return false;
}

void TaskRunner::cancel_orders_with(FieldId field, std::int64_t value) {
    for (const auto [row, held] : store_.entries(field)) {
        if (held != value) continue;
        const ActorId actor{static_cast<std::size_t>(owner_in(row))};
        if (const auto offer = referent<OfferId>(store_.get(fields_.order_offer, row))) {
            host_.raise(TaskEnded{actor, offer, referent<ObjectId>(store_.get(fields_.order_object, row)),
                                  TaskEnding::interrupted,
                                  referent<ActorId>(store_.get(fields_.order_other, row))});
        }
        for (const FieldId part : {fields_.order_offer, fields_.order_object, fields_.order_other}) {
            store_.set(part, row, 0);
        }
    }
}

}  // namespace steelyard::minds
