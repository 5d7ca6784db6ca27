#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "content/items/sheet.hpp"

namespace steelyard::content {

/// An object or an array.
struct JsonContainer {
    std::size_t parent = SIZE_MAX;  ///< The root has none.
    std::size_t depth = 0;
    bool is_object = false;
    Cell key{};  ///< Its key in its parent. In an array this has only a position.
    /// An object's members. One that is a container has "{...}" or "[...]" as its value.
    std::vector<std::pair<Cell, Cell>> members{};
    /// An array's entries that are neither containers nor empty.
    std::vector<Cell> values{};
};

/// Every container, each before those inside it. This keeps what a DOM would lose: positions, numbers as
/// written, and repeated keys, which are an error.
[[nodiscard]] std::vector<JsonContainer> flatten_json(std::string_view text);

}  // namespace steelyard::content
