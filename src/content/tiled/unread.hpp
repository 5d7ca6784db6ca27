#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/tiled/document.hpp"

// A map is shared with a game, so a name that Steelyard does not know may be the game's or may be a mistake.
// One that the map declares to be the game's is passed over. One that is a typo of Steelyard's is an error.
// Any other is noted, and the checker names it. To declare a name never stops it from being read
// where it is Steelyard's, or a chest's `open` could take away every door's.
namespace steelyard::content::tiled {

/// The property of a map or a project that lists the game's names.
inline constexpr std::string_view ignore_property = "steelyard.ignore";

/// Ends a message about a name that looks like a mistake.
inline constexpr std::string_view how_to_ignore =
    " If it is the game's own, list it in the map's property 'steelyard.ignore'";

class UnreadNames {
public:
    /// Takes the game's names from the `ignore_property` in a list of properties, if it is there.
    void declare_from(const Json& properties);
    /// A declared name such as "audio.*" stands for all that start with "audio.".
    [[nodiscard]] bool is_declared(std::string_view name) const;

    /// Throws if the name is a typo of one of these words, and is not declared. `noun` is what it names.
    void refuse_typo(std::string_view noun, std::string_view name, std::span<const std::string_view> words,
                     Location location) const;
    /// Does nothing for a name that is declared.
    void note(const std::string& name, Location location);

    /// In the order of the files.
    [[nodiscard]] std::vector<std::string> names() const;
    /// Call this only if a name has been noted.
    [[nodiscard]] Location first_location() const;

private:
    std::set<std::string, std::less<>> declared_;
    /// Each name is kept with its first location.
    std::map<std::string, Location> noted_;
};

/// Looks through a document for keys, attributes and elements that Tiled 1.12 does not write, as a script, a
/// hand or a later Tiled may. Throws for a typo, and notes any other. `kind` is "map", "tileset", "template",
/// "project" or "object types".
void check_keys(const Json& document, std::string_view kind, UnreadNames& unread);

}  // namespace steelyard::content::tiled
