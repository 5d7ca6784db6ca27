#pragma once

#include "capi/held.hpp"

// Names to ids, for calls on whatever has a room or a cast. Each fails the call if there is no such name.
namespace steelyard::capi {

// clang-format off
[[nodiscard]] inline const Room& room_of(const Call<sy_world>& call) { return call->room(); }
[[nodiscard]] inline const Room& room_of(const Call<sy_replay>& call) { return call->replay.room(); }
[[nodiscard]] inline const Cast& cast_of(const Call<sy_minds>& call) { return call->cast; }
// clang-format on
[[nodiscard]] const Cast& cast_of(const auto& call) {
    return room_of(call).cast();
}

template <class RowId>
[[nodiscard]] RowId find_in(auto& call, RowId (Room::*find)(std::string_view) const, std::string_view noun,
                            const char* name) {
    return call.named(noun, name, [&](const char* it) { return (room_of(call).*find)(it); });
}

template <class RowId>
[[nodiscard]] RowId find_in(auto& call, RowId (Cast::*find)(std::string_view) const, std::string_view noun,
                            const char* name) {
    return call.named(noun, name, [&](const char* it) { return (cast_of(call).*find)(it); });
}

[[nodiscard]] ActorId actor_named(auto& call, const char* name) {
    return find_in(call, &Room::find_actor, "actor", name);
}

[[nodiscard]] ActorId actor_or_first(auto& call, const char* name) {
    return name != nullptr ? actor_named(call, name) : the_player;
}

[[nodiscard]] OfferId offer_or_none(auto& call, const char* name) {
    return name != nullptr ? find_in(call, &Cast::find_offer, "offer", name) : OfferId{};
}

}  // namespace steelyard::capi
