#pragma once

#include <concepts>
#include <string_view>

#include "steelyard/world/event.hpp"

namespace steelyard {

/// An event that is only a name, an actor and a number. The C interface, every binding and the program show
/// any such event by those three, so a system can add one with no code in any of them.
template <class T>
concept NamedEvent = requires(const T& event) {
    { T::name } -> std::convertible_to<std::string_view>;
    { event.actor } -> std::convertible_to<ActorId>;
    { event.amount } -> std::convertible_to<std::int64_t>;
};

}  // namespace steelyard
