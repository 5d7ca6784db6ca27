#pragma once

#include <optional>
#include <stdexcept>
#include <utility>

namespace steelyard::search {

/// The value, which only a fault in the checker could leave out. It throws `std::logic_error` then.
template <class T>
[[nodiscard]] T certain(std::optional<T> value) {
    if (!value) throw std::logic_error("the checker lacks a value that it was sure of");
    return std::move(*value);
}

}  // namespace steelyard::search
