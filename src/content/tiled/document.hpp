#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "steelyard/content/file_reader.hpp"
#include "world/sources.hpp"

// Tiled's files: maps, tilesets, templates and projects. Its XML is read into the shape of its JSON, so that
// all else is written once.
namespace steelyard::content::tiled {

using Json = nlohmann::json;

/// A byte of one of the `Documents`, counted as if they were all one file that starts with the map.
using Location = std::uint64_t;

/// Every JSON object has its location under this key.
inline constexpr const char* location_key = "@";

/// How deeply elements may be nested.
inline constexpr std::size_t deepest_element = 64;

/// An error that ends the reading of a map, as Json's own exceptions also do.
struct Fault : std::runtime_error {
    explicit Fault(const std::string& message, std::optional<Location> at = std::nullopt)
        : std::runtime_error(message), location(at) {}

    std::optional<Location> location;
};

/// A map, and the files that were read for it. Each document lives as long as this does.
class Documents {
public:
    explicit Documents(Files reader = {}) : reader_(std::move(reader)) {}

    [[nodiscard]] const Files& reader() const { return reader_; }

    /// The path's extension says which form the text has. The first document is the map.
    const Json& parse(std::string_view text, const std::filesystem::path& path);
    /// Reads a file, unless it has been read. `what` it is goes into any message.
    const Json& open(const std::filesystem::path& path, std::string_view what);

    [[nodiscard]] Origin origin_of(Location location) const;
    [[nodiscard]] bool is_in_map(Location location) const;
    /// The paths of all but the map, even those that could not be read.
    [[nodiscard]] std::vector<std::string> includes() const { return {includes_.begin(), includes_.end()}; }

private:
    struct File {
        std::string path;
        Location start = 0;
        std::vector<Location> line_starts{};
        /// The bytes of UTF-8 that continue a code point, and so take no column.
        std::vector<Location> continuations{};
        Json root{};
    };

    Files reader_;
    std::deque<File> files_;
    std::map<std::filesystem::path, const Json*> opened_;
    std::set<std::string> includes_;
    Location end_ = 0;
};

/// For both, `start` is the location of the text's first byte.
[[nodiscard]] Json parse_xml(std::string_view text, Location start);
[[nodiscard]] Json parse_json(std::string_view text, Location start);

[[nodiscard]] inline Location location_of(const Json& object) {
    return object.value(location_key, Location{0});
}

[[nodiscard]] inline bool is_empty_text(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().empty();
}

[[nodiscard]] inline std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Stands in for an object that is not there.
[[nodiscard]] const Json& empty_object();

/// A member that is a list, or an empty one.
[[nodiscard]] const Json& list_in(const Json& object, const char* key);

/// A member that must be there.
[[nodiscard]] const Json& member_in(const Json& object, const char* key);

/// A member that is text, or an empty one.
[[nodiscard]] std::string text_in(const Json& object, const char* key);

/// The name of a property or a type, which must have one.
[[nodiscard]] std::string name_in(const Json& object);

/// A member that is a number; it must be within ±10⁹, unless it is a tile's.
[[nodiscard]] double number_in(const Json& object, const char* key, double fallback = 0);

/// A member that must be one of these words. The first stands for a missing one.
[[nodiscard]] std::string_view word_in(const Json& object, const char* key,
                                       std::initializer_list<std::string_view> words);

}  // namespace steelyard::content::tiled
