#pragma once

#include <string_view>
#include <vector>

#include "content/name_index.hpp"
#include "content/room/common.hpp"
#include "content/zone/joiner.hpp"

namespace steelyard::content {

/// A zone whose rooms are joined, while the rest of its file is being read.
struct ZoneDraft : FileDraft {
    /// A room, or a place in one, as in "hall" and "hall.vault".
    struct Address {
        std::size_t room = 0;
        SiteId site{};  ///< This is null for the room as a whole.
    };

    [[nodiscard]] Result<Address, std::string> address(std::string_view text);
    /// Gives nothing if the node is null or wrong.
    [[nodiscard]] std::optional<Address> address(const Node* node);
    [[nodiscard]] Resolved resolve(const Reference& reference);
    [[nodiscard]] Resolver resolver() { return std::bind_front(&ZoneDraft::resolve, this); }
    [[nodiscard]] auto condition(const Node* node) { return read_condition(node, resolver()); }

    std::vector<Member> members{};
    std::vector<RoomPlacement> placements{};
    RoomContent zone{};
    RoomNames names{};
};

/// If the table is null, each room's goal leads to the start of the next, and back.
void read_exits(ZoneDraft& draft, const Node* table);

}  // namespace steelyard::content
