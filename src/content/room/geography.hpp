#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/room/names.hpp"
#include "world/definition.hpp"

namespace steelyard::content {

/// Turns places as they are written (names, labels and "x,y") into sites, and keeps track of a map's labels.
class Geography {
public:
    using Found = Result<SiteId, std::string>;

    struct Label {
        SiteId site;
        std::size_t offset;  ///< Where its first cell is in the map's text.
        bool used = false;
    };

    Geography(RoomDefinition& room, const Names& names) : room_(room), names_(names) {}

    /// Call this if the map could not be read. Labels and cells then fail with an empty message.
    void give_up_on_map() { map_is_unread_ = true; }
    void add_label(std::string_view label, PlaceId cell, std::size_t offset);
    /// Makes a name stand for these places.
    SiteId add_named(std::string_view name, std::vector<PlaceId> places);

    /// One site with all the places of several.
    SiteId joined(std::span<const SiteId> sites);

    /// The places that the text stands for. `keyword` is another word that would have been valid there.
    [[nodiscard]] Found places(std::string_view text, std::string_view keyword = {});
    /// The places where a player counts as being at it: for an area, its pans too.
    [[nodiscard]] Found surroundings(std::string_view text, std::string_view keyword = {});
    /// On a map, the cells of a label or an "x,y". Names are not looked at.
    [[nodiscard]] Found cells(std::string_view text);

    /// How many places the named and the joined sites hold in all.
    [[nodiscard]] std::size_t listed_places() const { return listed_places_; }
    [[nodiscard]] const std::map<std::string_view, Label>& labels() const { return labels_; }

private:
    using Sites = std::map<std::string, SiteId, std::less<>>;

    RoomDefinition& room_;
    const Names& names_;
    std::map<std::string_view, Label> labels_;
    bool map_is_unread_ = false;
    std::size_t listed_places_ = 0;
    Sites named_;
    Sites around_;
    /// The places of each area, by its floor. It is filled on first use, after all places are read.
    std::map<PlaceId, std::vector<PlaceId>> in_area_;
    std::map<PlaceId, SiteId> single_cells_;
};

}  // namespace steelyard::content
