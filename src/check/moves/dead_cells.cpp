#include "check/moves/dead_cells.hpp"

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

}  // namespace

std::vector<int> pushes_to(const RoomData& room, std::span<const PlaceId> targets) {
    const auto is_ground = [&](PlaceId cell) { return cell && !is_lasting_pit(room, cell); };
    std::vector<int> pushes(room.places.size(), no_way);
    std::vector<PlaceId> queue(targets.begin(), targets.end());
    for (const PlaceId target : targets) pushes[target.index()] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const PlaceId cell = queue[head];
        for (const Direction back : all_directions) {
            const PlaceId block = room.places[cell].toward(back);
            if (!is_ground(block) || !is_ground(room.places[block].toward(back)) ||
                pushes[block.index()] != no_way) {
                continue;
            }
            pushes[block.index()] = pushes[cell.index()] + 1;
            queue.push_back(block);
        }
    }
    return pushes;
}

DeadCells::DeadCells(const Model& model)
    : needed_on_(model.room.things.size()), pushes_(model.room.pans.size()) {
    const RoomData& room = model.room;
    // In all of these, a block moves only by being pushed.
    using enum Mechanic;
    constexpr Mechanics accepted{logic,   carrying,  map,   spawning, throwing,  pit_filling,
                                 bonuses, bag_slots, decay, reset,    destroying};
    if (!model.rules.uses_only(accepted) || !room.goal.when) return;
    for (const ScaleId id : demanded_scales(room.goal.when->expression)) {
        const ScaleDefinition& scale = room.scales[id];
        if (scale.right_pan || scale.include_avatar || scale.rule.latch || scale.progress) continue;
        const Weight least = scale.rule.band.widened(scale.rule.hysteresis).low;
        for (const ThingId thing : room.things.ids()) {
            const Thing& block = room.things[thing];
            if (!block.is_block || model.inventory.weight - block.weight >= least) continue;
            needed_on_[thing] = scale.pan;
            if (!pushes_[scale.pan].empty()) continue;
            std::vector<PlaceId> cells = room.pan_places;
            std::erase_if(cells, [&](PlaceId cell) { return room.places[cell].pan != scale.pan; });
            pushes_[scale.pan] = pushes_to(room, cells);
        }
    }
}

}  // namespace steelyard::search
