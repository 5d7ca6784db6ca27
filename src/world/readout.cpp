#include <algorithm>
#include <map>

#include "scales/gauge.hpp"
#include "scales/hidden_text.hpp"
#include "scales/state_hash.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard {

Readout World::readout(ScaleId scale) const {
    const RoomData& room = state_->data();
    const ScaleDefinition& definition = room.scales[scale];
    const ScaleLoad resting = load_on(*state_, definition);
    Readout readout{resting, is_on(scale), {}, {}};

    const auto side_of = [&](PlaceId place) -> Count {
        const PanId pan = room.places[place].pan;
        if (pan && pan == definition.right_pan) return -1;
        return pan == definition.pan ? 1 : 0;
    };
    std::map<ThingId, Count> net;
    bool hides_any = false;
    for (const PanId pan : {definition.pan, definition.right_pan}) {
        if (!pan) continue;
        for (const PlaceId place : room.places_of_pan[pan]) {
            state_->for_each_pile(Spot::on(place), [&](ThingId thing, Count count) {
                net[thing] += side_of(place) * count;
                readout.state_hash += state_hash_of(weight_of(thing), side_of(place) < 0, count);
                hides_any = hides_any || room.things[thing].is_hidden;
            });
        }
    }
    for (const auto& [thing, count] : net) {
        readout.shares.push_back(
            {thing, {}, count * weight_of(thing), definition.hides_weights || room.things[thing].is_hidden});
    }
    for (const ActorId actor : state_->actors()) {
        if (!state_->has_actor(actor) || is_gone(actor)) continue;
        const Weight weight = steelyard::weight_of({state_->body_of(actor).weight, load(actor)}, definition);
        const Count side = side_of(place_of(actor));
        readout.shares.push_back({{}, actor, side * weight, definition.hides_weights});
        if (side != 0) readout.state_hash += state_hash_of(weight, side < 0);
    }
    const Weight on_right = definition.right_pan ? state_->weight_of_cells(definition.right_pan) : 0;
    const Weight on_left = state_->weight_of_cells(definition.pan);
    readout.shares.push_back({{}, {}, on_left - on_right, definition.hides_weights});
    if (on_left > 0) readout.state_hash += state_hash_of(on_left, false);
    if (on_right > 0) readout.state_hash += state_hash_of(on_right, true);
    std::erase_if(readout.shares, [](const Readout::Share& share) { return share.weight == 0; });

    const ScaleRule rule = rule_of(*state_, definition);
    readout.zone = zone_of(rule, resting);
    readout.level = level_of(rule, resting);
    readout.tilt = tilt_of(rule, resting);
    readout.text = hides_any || definition.hides_weights ? hidden_text(rule, resting) : rule.text(resting);
    if (definition.progress) {
        readout.text += " (" + std::to_string(value(definition.progress)) + " of " +
                        std::to_string(definition.readings.size()) + " taken)";
    }
    return readout;
}

}  // namespace steelyard
