#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "content/toml/fields.hpp"

namespace steelyard::content {

/// An entry of a `silence` list: "KIND", or "KIND:SUBJECT".
struct SilenceEntry {
    std::size_t kind = 0;  ///< An index among the kinds.
    std::optional<std::string_view> subject{};
};

/// Reports a kind that is not among these. `noun` is what they are kinds of.
[[nodiscard]] std::optional<SilenceEntry> silence_in(const Node& entry, std::string_view noun,
                                                     std::span<const std::string_view> kinds, ErrorLog& log);

}  // namespace steelyard::content
