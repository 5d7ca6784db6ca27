#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

// Tiled's files: maps, tilesets and templates. Its XML is read into the shape of its JSON, so that all else
// is written once. An element's line is then under the key "line".
namespace steelyard::content::tiled {

using Json = nlohmann::json;

/// What ends the reading of a map. Json's own exceptions do too.
struct Fault : std::runtime_error {
    explicit Fault(const std::string& message, std::size_t at_line = 1)
        : std::runtime_error(message), line(at_line) {}

    std::size_t line;
};

/// The path's extension says which form it has.
[[nodiscard]] Json parse_document(std::string_view text, const std::filesystem::path& path);

/// Of a file that another refers to. `what` it is goes into any message.
[[nodiscard]] Json open_document(const std::filesystem::path& path, std::string_view what);

/// A member that is a list, or an empty one.
[[nodiscard]] const Json& list_in(const Json& object, const char* key);

/// A member that is a number; it must be within ±10⁹, unless it is a tile's.
[[nodiscard]] double number_in(const Json& object, const char* key, double fallback = 0);

[[nodiscard]] inline std::size_t line_of(const Json& object) {
    return static_cast<std::size_t>(std::max(1.0, number_in(object, "line", 1)));
}

}  // namespace steelyard::content::tiled
