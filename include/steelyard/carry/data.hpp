#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace steelyard {

/// One piece of a stack's named data, such as `{"durability", 80}` or `{"engraving", "For Ada"}`. It means
/// nothing to the inventory, except that things whose data differs never merge.
struct Datum {
    using Value = std::variant<std::int64_t, std::string>;

    /// The most names that one stack can have.
    static constexpr std::size_t most_in_stack = 256;

    std::string name;  ///< It must not be empty.
    Value value{};

    friend bool operator==(const Datum&, const Datum&) = default;
};

}  // namespace steelyard
