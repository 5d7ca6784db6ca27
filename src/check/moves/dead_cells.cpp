#include "check/moves/dead_cells.hpp"

#include <algorithm>

namespace steelyard::search {
namespace {

/// The scales that must be on for the expression to hold: those that reach its top through `and` alone.
std::vector<ScaleId> demanded_scales(const Expression& expression) {
    using Operation = Expression::Operation;
    std::vector<ScaleId> demanded;
    std::vector<std::size_t> starts;  // Where each waiting operand's scales begin.
    for (const Expression::Instruction& step : expression.code()) {
        if (step.operation == Operation::constant || step.operation == Operation::term) {
            starts.push_back(demanded.size());
            if (step.operation == Operation::term && kind_of(step.term) == TermKind::scale) {
                demanded.emplace_back(step.term.first);
            }
            continue;
        }
        if (step.operation != Operation::negate && step.operation != Operation::logical_not) {
            starts.pop_back();
        }
        if (step.operation != Operation::logical_and) demanded.resize(starts.back());
    }
    return demanded;
}

/// The cells from which a block could be pushed onto the pan, were every door open, every pit filled that can
/// be, and no other block there.
std::vector<bool> cells_that_lead_to(const RoomData& room, PanId pan) {
    const auto is_ground = [&](PlaceId cell) {
        return cell && (room.places[cell].kind != Place::Kind::pit || room.places[cell].fills);
    };
    std::vector<bool> live(room.places.size());
    std::vector<PlaceId> pending;
    const auto add = [&](PlaceId cell) {
        if (!live[cell.index()]) pending.push_back(cell);
        live[cell.index()] = true;
    };
    for (const PlaceId cell : room.places.ids()) {
        if (room.places[cell].pan == pan) add(cell);
    }
    while (!pending.empty()) {
        const PlaceId cell = pending.back();
        pending.pop_back();
        for (const Direction back : all_directions) {
            const PlaceId block = room.places[cell].toward(back);
            if (is_ground(block) && is_ground(room.places[block].toward(back))) add(block);
        }
    }
    return live;
}

}  // namespace

DeadCells::DeadCells(const RoomData& room, const Stock& stock)
    : needed_on_(room.things.size()), live_(room.pans.size()) {
    if (!room.is_map() || !room.goal.when) return;
    for (const ScaleId id : demanded_scales(room.goal.when->expression)) {
        const ScaleDefinition& scale = room.scales[id];
        if (scale.right || scale.include_avatar || scale.rule.latch || scale.progress) continue;
        const Weight least = scale.rule.band.widened(scale.rule.hysteresis).low;
        for (const ThingId thing : room.things.ids()) {
            if (!room.things[thing].block || stock.weight - room.things[thing].weight >= least) continue;
            needed_on_[thing] = scale.left;
            if (live_[scale.left].empty()) live_[scale.left] = cells_that_lead_to(room, scale.left);
        }
    }
}

}  // namespace steelyard::search
