#pragma once

#include <string_view>
#include <vector>

#include "content/toml/fields.hpp"
#include "content/zone/joiner.hpp"
#include "rules/resolver.hpp"

namespace steelyard::content {

/// A zone whose rooms are joined, while the rest of its file is being read.
struct ZoneDraft {
    /// A room, or a place in one, as in "hall" and "hall.vault".
    struct Address {
        std::size_t room = 0;
        SiteId site{};  ///< None for the room as a whole.
    };

    [[nodiscard]] Result<Address, std::string> address(std::string_view text);
    /// None if the node is null or at fault.
    [[nodiscard]] std::optional<Address> address(const Node* node);
    [[nodiscard]] Resolved resolve(const Reference& reference);
    [[nodiscard]] std::optional<Condition> condition(const Node* node);

    std::string_view source;
    ErrorLog& log;
    std::vector<Member> members{};
    std::vector<RoomPlacement> placements{};
    RoomContent zone{};
};

/// With no table, each room's goal leads to the start of the next, and back.
void read_exits(ZoneDraft& draft, const Node* table);

}  // namespace steelyard::content
