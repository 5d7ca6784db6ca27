#include "check/compiled/bounds.hpp"

#include <vector>

namespace steelyard::search::symbolic {
namespace {

constexpr Bounds truth(bool is_sure, bool is_ruled_out) {
    return {is_sure ? 1 : 0, is_ruled_out ? 0 : 1};
}

Bounds combined(Expression::Operation operation, Bounds left, Bounds right) {
    using Operation = Expression::Operation;
    const auto of = [operation](std::int64_t first, std::int64_t second) {
        return Expression::combine(operation, first, second);
    };
    if (left.low == left.high && right.low == right.high) {
        return {of(left.low, right.low), of(left.low, right.low)};
    }
    const bool are_apart = left.high < right.low || right.high < left.low;
    switch (operation) {
        case Operation::logical_or:
            return truth(left.is_true() || right.is_true(), left.is_false() && right.is_false());
        case Operation::logical_and:
            return truth(left.is_true() && right.is_true(), left.is_false() || right.is_false());
        case Operation::equal: return truth(false, are_apart);
        case Operation::not_equal: return truth(are_apart, false);
        case Operation::less:
        case Operation::less_or_equal: return {of(left.high, right.low), of(left.low, right.high)};
        case Operation::greater:
        case Operation::greater_or_equal:
        case Operation::subtract: return {of(left.low, right.high), of(left.high, right.low)};
        case Operation::add:
        case Operation::minimum:
        case Operation::maximum: return {of(left.low, right.low), of(left.high, right.high)};
        default: return {};
    }
}

}  // namespace

Bounds bounds_of(const Expression& expression, const std::function<Bounds(Term)>& of_term) {
    using Operation = Expression::Operation;
    std::vector<Bounds> stack;
    for (const auto& [operation, term, constant] : expression.code()) {
        switch (operation) {
            case Operation::constant: stack.push_back({constant, constant}); break;
            case Operation::term: stack.push_back(of_term(term)); break;
            case Operation::negate: stack.back() = combined(Operation::subtract, {0, 0}, stack.back()); break;
            case Operation::logical_not:
                stack.back() = truth(stack.back().is_false(), stack.back().is_true());
                break;
            default: stack.end()[-2] = combined(operation, stack.end()[-2], stack.back()); stack.pop_back();
        }
    }
    return stack.back();
}

bool lets_through(const RoomData& room, const Expression& condition, ThingId thing) {
    const DecayId decay = room.decay_of_thing[thing];
    const Weight least =
        decay ? std::min(room.decays[decay].down_to, room.things[thing].weight) : room.things[thing].weight;
    const auto of_plain_term = [&](Term term) {
        if (is(term, TermKind::player_load)) return Bounds{.low = least};
        if (is(term, TermKind::player_has)) return Bounds{.low = term.first == thing.index() ? 1 : 0};
        return Bounds{};
    };
    const auto of_term = [&](Term term) {
        return is(term, TermKind::signal) ? bounds_of(room.signals[SignalId{term.first}].value, of_plain_term)
                                          : of_plain_term(term);
    };
    return !bounds_of(condition, of_term).is_false();
}

}  // namespace steelyard::search::symbolic
