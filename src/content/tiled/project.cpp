#include "content/tiled/project.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

using Paths = std::vector<std::filesystem::path>;

const Json& open_project(const std::filesystem::path& path, Documents& documents) {
    const Json& project = documents.open(path, "project");
    if (!project.is_object()) {
        throw Fault(fmt::format("'{}' is not a project of Tiled's", normal_path(path)));
    }
    return project;
}

/// Makes a folder's path absolute. A host's reader has no working directory, so its paths start at its top.
std::filesystem::path whole_path(const std::filesystem::path& folder, const Documents& documents) {
    const std::string normal = normal_path(folder);
    const std::size_t prefix = normal.find("://");
    std::error_code ignored;
    const std::filesystem::path whole =
        documents.reader()
            ? "/" / utf8_path(normal.substr(prefix == std::string::npos ? 0 : prefix + 3)) / "."
            : std::filesystem::absolute(folder / ".", ignored);
    return whole.lexically_normal().parent_path();
}

bool lists_folder(const std::filesystem::path& project, const std::filesystem::path& folder,
                  Documents& documents) {
    return std::ranges::any_of(list_in(open_project(project, documents), "folders"), [&](const Json& listed) {
        const std::filesystem::path way =
            whole_path(folder, documents)
                .lexically_relative(
                    whole_path(folder_of(project) / utf8_path(listed.get<std::string>()), documents));
        return !way.empty() && *way.begin() != "..";
    });
}

/// Finds the projects that the maps in a folder could equally well belong to.
Paths projects_for(const std::filesystem::path& folder, Documents& documents) {
    Paths nearest;
    std::filesystem::path above = folder;
    for (auto whole = whole_path(folder, documents);; whole = whole.parent_path(), above /= "..") {
        Paths here = list_folder(utf8_path(normal_path(above)), ".tiled-project", documents.reader())
                         .value_or(Paths{});
        if (nearest.empty()) nearest = here;
        std::erase_if(here, [&](const auto& project) { return !lists_folder(project, folder, documents); });
        if (!here.empty()) return here;
        if (!whole.has_relative_path()) return nearest;
    }
}

std::optional<std::filesystem::path> project_of(const Json& map, const std::filesystem::path& folder,
                                                Documents& documents) {
    for (const Json& property : list_in(map, "properties")) {
        if (trimmed(text_in(property, "name")) != project_property) continue;
        if (const std::string named = text_in(property, "value"); !named.empty()) {
            return folder / utf8_path(named);
        }
    }
    Paths projects = projects_for(folder, documents);
    // A project with no types and no properties changes nothing.
    std::erase_if(projects, [&](const auto& path) {
        const Json& project = open_project(path, documents);
        return projects.size() > 1 && list_in(project, "propertyTypes").empty() &&
               list_in(project, "properties").empty() && text_in(project, "objectTypesFile").empty();
    });
    if (projects.size() > 1) {
        throw Fault(
            fmt::format("this map could be of the project '{}' or of '{}'; name one in its property {}",
                        normal_path(projects[0]), normal_path(projects[1]), quote(project_property)));
    }
    return projects.empty() ? std::nullopt : std::optional(projects.front());
}

}  // namespace

Project::Project(const Json& map, const std::filesystem::path& folder, Documents& documents) {
    const auto path = project_of(map, folder, documents);
    if (!path) return;
    document_ = &open_project(*path, documents);
    try {
        for (const Json& type : list_in(*document_, "propertyTypes")) add_type(type);
        const std::string file = text_in(*document_, "objectTypesFile");
        if (file.empty()) return;
        object_types_ = &documents.open(folder_of(*path) / utf8_path(file), "object types");
        for (const Json& type :
             object_types_->is_array() ? *object_types_ : list_in(*object_types_, "objecttypes")) {
            classes_.emplace(text_in(type, "name"), Class{&list_in(type, "properties"), {"object", "tile"}});
        }
    } catch (const Json::exception&) {
        throw Fault("this project's types are not as Tiled writes them", location_of(*document_));
    }
}

void Project::add_type(const Json& type) {
    static constexpr std::array<std::string_view, 9> all_uses{
        "property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset", "project"};
    std::string name = name_in(type);
    if (word_in(type, "type", {"enum", "class"}) == "enum") {
        enums_.emplace(std::move(name), &type);
        return;
    }
    // Tiled 1.8 wrote no uses, since its classes were only for properties.
    Class added{&list_in(type, "members"), type.value("useAs", std::vector<std::string>{"property"})};
    for (const std::string& use : added.uses) {
        const std::string meant = suggestion(use, all_uses);
        if (std::ranges::find(all_uses, use) == all_uses.end() && !meant.empty()) {
            throw Fault(fmt::format("the class {} cannot be used as {}{}", quote(name), quote(use), meant),
                        location_of(type));
        }
    }
    classes_.emplace(std::move(name), std::move(added));
}

const Json* Project::members_of(std::string_view name, std::string_view use) const {
    for (auto [found, end] = classes_.equal_range(name); found != end; ++found) {
        if (std::ranges::count(found->second.uses, use) > 0) return found->second.members;
    }
    return nullptr;
}

const Json* Project::enum_named(std::string_view name) const {
    const auto found = enums_.find(name);
    return found != enums_.end() ? found->second : nullptr;
}

}  // namespace steelyard::content::tiled
