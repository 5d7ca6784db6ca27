#pragma once

#include <tuple>
#include <type_traits>

#include "capi/held.hpp"
#include "capi/writer.hpp"

// Most C functions only forward to one C++ method. `ask` and `tell` do that, and choose how to convert each
// argument and the result from the method's own types.
namespace steelyard::capi {

// clang-format off
// These give the C++ object behind each type of handle.
inline const Cast& subject_of(const Call<sy_cast>& call) { return call->cast; }
inline Inventory& subject_of(const Call<sy_inventory>& call) { return call->inventory; }
inline Minds& subject_of(const Call<sy_minds>& call) { return call->minds; }
inline const Replay& subject_of(const Call<sy_replay>& call) { return call->replay; }
inline const Room& subject_of(const Call<sy_room>& call) { return call->room; }
inline ScaleSet& subject_of(const Call<sy_scale_set>& call) { return call->scales; }
inline Session& subject_of(const Call<sy_session>& call) { return call->session; }
inline Stamina& subject_of(const Call<sy_stamina>& call) { return call->stamina; }
inline const World& subject_of(const Call<sy_world>& call) { return call->world(); }

// These give the object that knows the names of a handle's ids.
inline const Cast& names_of(const Call<sy_minds>& call) { return call->cast; }
inline const Room& names_of(const Call<sy_replay>& call) { return call->replay.room(); }
inline const Room& names_of(const Call<sy_room>& call) { return call->room; }
inline const ScaleSet& names_of(const Call<sy_scale_set>& call) { return call->scales; }
inline const Room& names_of(const Call<sy_session>& call) { return call->session.world().room(); }
inline const Room& names_of(const Call<sy_world>& call) { return call->room(); }
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the handle keeps it alive.
inline const Cast& cast_of(const Cast& cast) { return cast; }
inline const Cast& cast_of(const Room& room) { return room.cast(); }
// clang-format on

/// Says how to find an id by its name, what a message calls that type of id, and which ids there are. The
/// last is null for a type that C never passes by number.
template <class Owner, class RowId>
struct NameLookup {
    const char* noun;
    RowId (Owner::*find)(std::string_view) const;
    IdRange<RowId> (Owner::*ids)() const = nullptr;
};
template <class Owner, class RowId, class... Ids>
NameLookup(const char*, RowId (Owner::*)(std::string_view) const, Ids...) -> NameLookup<Owner, RowId>;

inline constexpr std::tuple name_lookups{
    NameLookup{"action", &Room::find_action, &Room::actions},
    NameLookup{"actor", &Room::find_actor, &Room::actors},
    NameLookup{"door", &Room::find_door, &Room::doors},
    NameLookup{"hook", &Room::find_hook, &Room::hooks},
    NameLookup{"object", &Room::find_object, &Room::objects},
    NameLookup{"part", &Room::find_part},
    NameLookup{"place", &Room::find_place, &Room::places},
    NameLookup{"scale", &Room::find_scale, &Room::scales},
    NameLookup{"signal", &Room::find_signal, &Room::signals},
    NameLookup{"story event", &Room::find_story_event, &Room::story_events},
    NameLookup{"thing", &Room::find_thing, &Room::things},
    NameLookup{"var", &Room::find_var, &Room::vars},
    NameLookup{"kind of object", &Cast::find_kind, &Cast::kinds},
    NameLookup{"need", &Cast::find_need, &Cast::needs},
    NameLookup{"offer", &Cast::find_offer, &Cast::offers},
    NameLookup{"relation", &Cast::find_relation, &Cast::relations},
    NameLookup{"stat", &Cast::find_stat, &Cast::stats},
    NameLookup{"template", &Cast::find_template, &Cast::templates},
    NameLookup{"trait", &Cast::find_trait, &Cast::traits},
    NameLookup{"pan", &ScaleSet::find_pan},
    NameLookup{"scale", &ScaleSet::find_scale, &ScaleSet::scales},
    NameLookup{"signal", &ScaleSet::find_signal},
};

/// The room, the cast or the scale set that has a handle's ids of one type.
template <class RowId>
[[nodiscard]] const auto& owner_of(const auto& call) {
    if constexpr (requires(const Cast& cast) { cast.name_of(RowId{}); }) {
        return cast_of(names_of(call));
    } else {
        return names_of(call);
    }
}

template <class RowId, class AnyCall>
inline constexpr auto name_lookup =
    std::get<NameLookup<std::decay_t<decltype(owner_of<RowId>(std::declval<AnyCall>()))>, RowId>>(
        name_lookups);

/// Finds an id by its name, and fails the call if there is no such name.
template <class RowId>
[[nodiscard]] RowId id_named(auto& call, const char* name) {
    constexpr auto lookup = name_lookup<RowId, decltype(call)>;
    return call.named(lookup.noun, name, [&](const char* it) {
        // A world, and so a replay, has more actors and objects than its room.
        if constexpr (std::is_same_v<RowId, ActorId> && requires { call->world(); }) {
            const ActorId actor = call->world().find_actor(it);
            return call->world().has(actor) || call->world().template_of(actor) ? actor : ActorId{};
        } else if constexpr (std::is_same_v<RowId, ObjectId> && requires { call->world(); }) {
            return call->world().find_object(it);
        } else if constexpr (std::is_same_v<RowId, ActorId> && requires { call->replay; }) {
            return actor_named(call->replay.room(), it);
        } else {
            return (owner_of<RowId>(call).*lookup.find)(it);
        }
    });
}

/// A name that may be null, with the id that null stands for.
template <class RowId>
struct NameOr {
    const char* name;
    RowId fallback;
};
template <class RowId>
NameOr(const char*, RowId) -> NameOr<RowId>;

template <class RowId>
[[nodiscard]] RowId id_named(auto& call, NameOr<RowId> optional) {
    return optional.name != nullptr ? id_named<RowId>(call, optional.name) : optional.fallback;
}

// Each overload gives what a message calls an id that came as a number, if that names nothing.
template <class Handle, class RowId>
const char* noun_if_unknown(const Call<Handle>& call, RowId id) {
    constexpr auto lookup = name_lookup<RowId, decltype(call)>;
    return id < *(owner_of<RowId>(call).*lookup.ids)().end() ? nullptr : lookup.noun;
}
inline const char* noun_if_unknown(const Call<sy_world>& call, ActorId actor) {
    return call->world().has(actor) || call->world().template_of(actor) ? nullptr : "actor";
}

inline const char* noun_if_unknown(const Call<sy_minds>& call, ActorId actor) {
    return call->minds.template_of(actor) ? nullptr : "character";
}
inline const char* noun_if_unknown(const Call<sy_minds>& call, ObjectId object) {
    return call->minds.kind_of(object) ? nullptr : "object";
}
inline const char* noun_if_unknown(const Call<sy_session>& call, PeerId peer) {
    return peer.index() < call->options.actors.size() && peer != call->options.self ? nullptr : "other peer";
}

/// Converts an argument to a parameter's type, and fails the call if it is not valid.
template <class Parameter, class Argument>
[[nodiscard]] auto from_c(auto& call, const Argument& argument) {
    if constexpr (std::is_same_v<Argument, sy_bytes>) {
        return call.items(argument, "the bytes' address");
    } else if constexpr (std::is_same_v<Argument, sy_text_list>) {
        return call.texts(argument, "a tag");
    } else if constexpr (std::is_same_v<Parameter, Pocket>) {
        return call.pocket(argument);
    } else if constexpr (std::is_same_v<Parameter, ItemId>) {
        return call.item(argument);
    } else if constexpr (std::is_same_v<Argument, std::int32_t>) {
        const auto id = id_from<Parameter>(argument);
        if (const char* const noun = call ? noun_if_unknown(call, id) : nullptr) {
            call.fail_to_find(noun, argument);
        }
        return id;
    } else if constexpr (std::is_same_v<Argument, Parameter> || std::is_integral_v<Argument>) {
        return static_cast<Parameter>(argument);
    } else {
        return id_named<Parameter>(call, argument);
    }
}

[[nodiscard]] ResultWriter writer_of(auto& call) {
    return {call.out(), names_of(call)};
}

/// Converts a result. Whatever it points to is kept with the call's handle.
template <class Value>
[[nodiscard]] auto to_c(auto& call, const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return code_of(value);
    } else if constexpr (std::is_same_v<Value, Fraction>) {
        return value.parts;
    } else if constexpr (std::is_same_v<Value, std::optional<std::uint32_t>>) {
        return number_of(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return call.out().text(value);
    } else if constexpr (std::is_same_v<Value, Bytes>) {
        const bool fits = call.require(value.size() <= INT32_MAX, "the result is over 2 GiB", SY_REFUSED);
        return fits ? call.out().bytes(value) : sy_bytes{};
    } else if constexpr (std::is_same_v<Value, std::vector<CapacityPart>>) {
        return list_of(call.out(), value);
    } else if constexpr (requires { (*value.begin()).index(); }) {
        return call.out().names(subject_of(call), value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? writer_of(call).write(*value) : nullptr;
    } else {
        return writer_of(call).write(value);
    }
}

/// Converts the arguments from left to right, so that the first bad one is the one that is reported. It
/// returns a function that calls the method with them.
template <class... Parameters>
[[nodiscard]] auto bind_converted(auto& call, auto method, const auto&... arguments) {
    const std::tuple<decltype(from_c<std::decay_t<Parameters>>(call, arguments))...> converted{
        from_c<std::decay_t<Parameters>>(call, arguments)...};
    return [&call, method, converted] {
        return std::apply([&](const auto&... values) { return (subject_of(call).*method)(values...); },
                          converted);
    };
}

/// Calls a method of the handle's object, and gives its result. To choose an overload, name its result type.
template <class Returned, class Subject, class... Parameters>
sy_status ask(auto&& call, auto* out, Returned (Subject::*method)(Parameters...) const,
              const auto&... arguments) {
    const auto invoke = bind_converted<Parameters...>(call, method, arguments...);
    return call.give(out, [&] { return to_c(call, invoke()); });
}

template <class Returned, class Subject, class... Parameters>
sy_status ask(auto&& call, auto* out, Returned (Subject::*method)(Parameters...), const auto&... arguments) {
    const auto invoke = bind_converted<Parameters...>(call, method, arguments...);
    return call.give(out, [&] { return to_c(call, invoke()); });
}

/// Calls a method for its effect. If that returns an error, the call fails.
template <class Returned, class Subject, class... Parameters>
sy_status tell(auto&& call, Returned (Subject::*method)(Parameters...), const auto&... arguments) {
    const auto invoke = bind_converted<Parameters...>(call, method, arguments...);
    return call.run([&] {
        if constexpr (std::is_class_v<Returned>) {
            call.accept(invoke());
        } else {
            invoke();
        }
    });
}

}  // namespace steelyard::capi
