#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/tiled/map.hpp"
#include "content/toml/node.hpp"

namespace steelyard::content::tiled {

/// Where a node of the room's tables comes from.
struct Provenance {
    const Subject* subject = nullptr;
    /// In any of the documents.
    Location location = 0;
    /// The property's name, with those of the class values that it is in. Empty for an object itself.
    std::string property{};
};

/// Turns Tiled's properties into the values of a room's file. A node's position has the line in the map, and
/// as its column a number for `provenance_of`.
class PropertyReader {
public:
    /// The most values that a map's room may have, once the project's defaults are filled in.
    static constexpr std::size_t most_values = std::size_t{1} << 20U;

    struct Entry {
        Node value;  ///< Its key is the property's name.
        /// Whether it is the default of the class.
        bool is_default = false;
    };

    /// All must outlive this.
    PropertyReader(const Map& map, Library& library, const Documents& documents);

    /// In order of name, all that have a value.
    [[nodiscard]] std::vector<Entry> read(const Marks& marks, const Subject& subject);

    [[nodiscard]] TextPosition position_of(const Subject& subject) {
        return add({&subject, subject.location});
    }
    [[nodiscard]] const Provenance& provenance_of(TextPosition position) const;
    /// Those of the properties whose names are declared to be the game's.
    [[nodiscard]] const std::vector<TextPosition>& declared() const { return declared_; }
    /// Where the node is written if that is in the map, and else where its subject is.
    [[nodiscard]] Location location_in_map(const Provenance& provenance) const;

private:
    /// A property, an item of a list or a member of a class value.
    struct Typed {
        const Json* value = nullptr;
        /// What has its "type" and "propertytype". In JSON a member has none, so that is its class's member.
        const Json* declaration = nullptr;
        Location location = 0;
        bool is_default = false;
    };

    [[nodiscard]] static Typed typed(const Json& property, bool is_default) {
        return {&member_in(property, "value"), &property, location_of(property), is_default};
    }
    TextPosition add(Provenance provenance);
    /// Gives nothing for a blank value.
    std::optional<Node> node_of(const Typed& given, Provenance from, std::size_t depth);
    std::optional<Node> list_of(const Typed& given, const Provenance& from, std::size_t depth);
    Node table_of(const Typed& given, const Provenance& from, std::size_t depth);
    [[nodiscard]] std::optional<Node> name_of_object(const Json& id) const;

    const Project& project_;
    const UnreadNames& unread_;
    const Documents& documents_;
    std::map<std::int64_t, std::set<std::string>> object_names_;
    std::vector<Provenance> provenances_;
    std::vector<TextPosition> declared_;
    std::size_t values_ = 0;
};

/// The tables of a room's file that a map stands for. Throws `Fault`.
[[nodiscard]] Node room_tables(const Map& map, Library& library, PropertyReader& reader, bool is_in_zone);

}  // namespace steelyard::content::tiled
