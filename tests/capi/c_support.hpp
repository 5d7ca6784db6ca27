#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <steelyard.h>

#include "support/rooms.hpp"

namespace steelyard::test {

inline void must(sy_status status) {
    if (status != SY_OK) throw std::runtime_error(sy_last_error()->message);
}

/// What a function writes to its last parameter.
template <class... Parameters>
[[nodiscard]] auto got(sy_status (*function)(Parameters...), auto... arguments) {
    std::remove_pointer_t<std::tuple_element_t<sizeof...(arguments), std::tuple<Parameters...>>> result{};
    must(function(arguments..., &result));
    return result;
}

/// The same for a new handle, which it releases in the end.
template <class... Parameters>
[[nodiscard]] auto made_by(sy_status (*function)(Parameters...), auto... arguments) {
    return std::shared_ptr<std::remove_pointer_t<decltype(got(function, arguments...))>>(
        got(function, arguments...), sy_release);
}

template <class Struct>
[[nodiscard]] Struct usual(sy_status (*init)(Struct*, std::uint32_t)) {
    Struct input{};
    must(init(&input, sizeof input));
    return input;
}

[[nodiscard]] inline std::shared_ptr<sy_room> c_room(const std::string& path) {
    return made_by(sy_load_room, project_path(path).string().c_str(), SY_NO_ID);
}

[[nodiscard]] inline std::shared_ptr<sy_world> c_world(const std::string& path) {
    return made_by(sy_world_create, c_room(path).get(), SY_NONE, nullptr);
}

}  // namespace steelyard::test
