#include "capi/forward.hpp"
#include "steelyard/world/cooked.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_room_read_cooked(sy_bytes cooked, sy_room** room) {
    Request request;
    const ByteView bytes = request.items(cooked, "the bytes' address");
    return request.make(room, [&] { return hold_accepted<sy_room>(request, {}, read_cooked_room(bytes)); });
}

sy_status sy_room_cook(sy_room* room, sy_bytes* cooked) {
    Call call(room);
    return call.give(cooked, [&] { return to_c(call, cook(call->room)); });
}

sy_status sy_room_get_name(sy_room* room, const char** name) {
    return ask(Call(room), name, &Room::name);
}

sy_status sy_room_get_fingerprint(sy_room* room, sy_hash* fingerprint) {
    Call call(room);
    return call.give(fingerprint, [&] { return steelyard::fingerprint(call->room); });
}

sy_status sy_room_get_is_map(sy_room* room, sy_bool* is_map) {
    return ask(Call(room), is_map, &Room::is_map);
}

sy_status sy_room_get_width(sy_room* room, int32_t* width) {
    return ask(Call(room), width, &Room::width);
}

sy_status sy_room_get_height(sy_room* room, int32_t* height) {
    return ask(Call(room), height, &Room::height);
}

sy_status sy_room_cast(sy_room* room, sy_cast** cast) {
    Request request;
    const auto held = request.share(room);
    return request.make(cast, [&] { return hold<sy_cast>({}, held->room.cast()); });
}

sy_status sy_room_places(sy_room* room, sy_place_list* places) {
    static_assert(SY_PLACE_KIND_DOORWAY == code_of(Place::Kind::doorway));
    Call call(room);
    const auto place_of = [&](PlaceId id) {
        Results& out = call.out();
        const Room& whole = call->room;
        const Place& place = whole.place(id);
        return sy_place{.kind = code_of(place.kind),
                        .name = out.name_or_null(whole, id),
                        .x = place.x,
                        .y = place.y,
                        .pan = out.name_or_null(whole, place.pan),
                        .door = out.name_or_null(whole, place.door),
                        .area = out.name_or_null(whole, place.area),
                        .room = out.text_or_null(whole.room_at(id)),
                        .fills = flag_of(place.fills),
                        .one_way = number_of(place.one_way),
                        .is_goal = flag_of(whole.is_goal(id)),
                        .is_ice = flag_of(place.is_ice),
                        .conveyor = number_of(place.conveyor)};
    };
    return call.give(places, [&] { return call.out().list(call->room.places(), place_of); });
}

sy_status sy_room_things(sy_room* room, sy_thing_list* things) {
    Call call(room);
    const auto thing_of = [&](ThingId id) {
        const Thing& thing = call->room.thing(id);
        return sy_thing{.name = call.out().text(thing.name),
                        .label = call.out().text_or_null(thing.label),
                        .weight = thing.weight,
                        .is_bulky = flag_of(thing.is_bulky),
                        .is_kept = flag_of(thing.is_kept),
                        .is_block = flag_of(thing.is_block),
                        .is_hidden = flag_of(thing.is_hidden),
                        .is_pullable = flag_of(thing.is_pullable),
                        .stays = flag_of(thing.stays)};
    };
    return call.give(things, [&] { return call.out().list(call->room.things(), thing_of); });
}

sy_status sy_room_scales(sy_room* room, sy_scale_list* scales) {
    static_assert(SY_SCALE_KIND_REFERENCE == code_of(ScaleRule::Kind::reference));
    Call call(room);
    const auto scale_of = [&](ScaleId id) {
        const Scale& scale = call->room.scale(id);
        return sy_scale{.kind = code_of(scale.rule.kind),
                        .name = call.out().text(scale.name),
                        .pan = call.out().name_or_null(call->room, scale.pan),
                        .right_pan = call.out().name_or_null(call->room, scale.right_pan),
                        .low = scale.rule.band.low,
                        .high = scale.rule.band.high};
    };
    return call.give(scales, [&] { return call.out().list(call->room.scales(), scale_of); });
}

sy_status sy_room_actors(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::actors);
}

sy_status sy_room_players(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::players);
}

sy_status sy_room_actions(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::actions);
}

sy_status sy_room_doors(sy_room* room, sy_door_list* doors) {
    Call call(room);
    const auto door_of = [&](DoorId id) {
        const Door& door = call->room.door(id);
        return sy_door{.name = call.out().text(door.name),
                       .from = call.out().name_or_null(call->room, door.from),
                       .to = call.out().name_or_null(call->room, door.to),
                       .is_two_way = flag_of(door.is_two_way)};
    };
    return call.give(doors, [&] { return call.out().list(call->room.doors(), door_of); });
}

sy_status sy_room_legend_at(sy_room* room, const char* place, const sy_legend** legend) {
    Call call(room);
    const auto id = id_named<PlaceId>(call, place);
    return call.give(legend, [&] {
        const Legend& posted = call->room.legend_at(id);
        return call.out().keep(sy_legend{.unit = call.out().text_or_null(posted.unit),
                                         .things = call.out().names(call->room, posted.things)});
    });
}

sy_status sy_room_vars(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::vars);
}

sy_status sy_room_signals(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::signals);
}

sy_status sy_room_story_events(sy_room* room, sy_text_list* names) {
    return ask(Call(room), names, &Room::story_events);
}
