#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "content/tiled/document.hpp"

namespace steelyard::content::tiled {

/// The property of a map that names its project, where that cannot be found.
inline constexpr std::string_view project_property = "steelyard.project";

/// The classes and enums of the `.tiled-project` that a map belongs to. A map saves only what differs from
/// its classes' defaults, so it cannot be read whole without them.
class Project {
public:
    /// A map does not say which project Tiled had open. It is taken to be the one in the map's folder or the
    /// nearest above that lists a folder with the map in it, or else the nearest of all. There may be none.
    Project(const Json& map, const std::filesystem::path& folder, Documents& documents);

    /// A list like an object's "properties", or null if there is no such class. `use` is what has the class,
    /// in Tiled's words, such as "layer", "object" or "property".
    [[nodiscard]] const Json* members_of(std::string_view name, std::string_view use) const;
    /// Null if there is none.
    [[nodiscard]] const Json* enum_named(std::string_view name) const;

    /// Each is an empty object if there is no such file.
    [[nodiscard]] const Json& document() const { return *document_; }
    /// Up to Tiled 1.8, a project kept the classes of objects in a file of their own.
    [[nodiscard]] const Json& object_types() const { return *object_types_; }

private:
    struct Class {
        const Json* members = nullptr;
        std::vector<std::string> uses;
    };

    void add_type(const Json& type);

    const Json* document_ = &empty_object();
    const Json* object_types_ = &empty_object();
    std::multimap<std::string, Class, std::less<>> classes_;
    std::map<std::string, const Json*, std::less<>> enums_;
};

}  // namespace steelyard::content::tiled
