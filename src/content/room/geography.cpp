#include "content/room/geography.hpp"

#include <charconv>
#include <optional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

std::optional<int> coordinate(std::string_view text) {
    text = trimmed(text);
    int value = 0;
    const auto [stop, status] = std::from_chars(text.data(), text.data() + text.size(), value);
    return status == std::errc{} && stop == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace

void Geography::add_label(std::string_view label, PlaceId cell, std::size_t offset) {
    auto found = labels_.find(label);
    if (found == labels_.end()) {
        found = labels_.emplace(label, Label{room_.sites.add({std::string(label), {}}), offset}).first;
    }
    room_.sites[found->second.site].places.push_back(cell);
}

SiteId Geography::add_named(std::string_view name, std::vector<PlaceId> places) {
    listed_places_ += places.size();
    const SiteId site = room_.sites.add({std::string(name), std::move(places)});
    named_.emplace(name, site);
    return site;
}

SiteId Geography::joined(std::span<const SiteId> sites) {
    constexpr std::size_t named = 4;
    Site all;
    std::set<SiteId> added;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const Site& site = room_.sites[sites[index]];
        if (index <= named) all.name += (index > 0 ? " or " : "") + (index < named ? site.name : "...");
        if (!added.insert(sites[index]).second) continue;
        all.places.insert(all.places.end(), site.places.begin(), site.places.end());
    }
    std::ranges::sort(all.places);
    all.places.erase(std::ranges::unique(all.places).begin(), all.places.end());
    listed_places_ += all.places.size();
    return room_.sites.add(std::move(all));
}

Geography::Found Geography::places(std::string_view text, std::string_view keyword) {
    if (const auto named = named_.find(text); named != named_.end()) return named->second;
    const bool is_written_as_cells = labels_.contains(text) || text.find(',') != std::string_view::npos ||
                                     (first_code_point(text) == text && names_.find(text) == nullptr);
    if (room_.is_map() && is_written_as_cells) return cells(text);
    std::vector<std::string_view> also_valid{keyword};
    for (const Node* entry : names_.entries(Kind::place)) also_valid.emplace_back(entry->key);
    const auto symbol = room_.is_map() ? names_.look_up(text, {Kind::pan, Kind::pit, Kind::door}, also_valid)
                                       : names_.look_up(text, {Kind::area, Kind::pan, Kind::pit}, {keyword});
    // A name of the right kind has no places only if its own entry is at fault.
    return failure(symbol ? quote(text) + " is not a place in this kind of room" : symbol.error());
}

Geography::Found Geography::surroundings(std::string_view text, std::string_view keyword) {
    Found site = places(text, keyword);
    const Symbol* const symbol = names_.find(text);
    if (!site || symbol == nullptr || symbol->kind != Kind::area) return site;
    if (const auto known = around_.find(text); known != around_.end()) return known->second;

    if (in_area_.empty()) {
        for (const PlaceId id : room_.places.ids()) in_area_[room_.places[id].area].push_back(id);
    }
    const std::vector<PlaceId>& floor = room_.sites[*site].places;
    Site around{std::string(text), floor.empty() ? floor : in_area_[floor.front()]};
    return around_.emplace(text, room_.sites.add(std::move(around))).first->second;
}

Geography::Found Geography::cells(std::string_view text) {
    if (map_is_unread_) return failure(std::string());
    if (const auto label = labels_.find(text); label != labels_.end()) {
        label->second.used = true;
        return label->second.site;
    }
    if (text == "#" || text == "." || text == " ") {
        return failure(quote(text) + R"( is not a label; give the cell a label, or write it as "x,y")");
    }
    if (first_code_point(text) == text) return failure("the map has no label " + quote(text));
    const std::size_t comma = text.find(',');
    const auto x = coordinate(text.substr(0, comma));
    const auto y = comma != std::string_view::npos ? coordinate(text.substr(comma + 1)) : std::nullopt;
    if (!x || !y) return failure(quote(text) + R"( is neither a label of one character nor a cell "x,y")");
    const PlaceId place = room_.cell(*x, *y);
    if (!place) {
        return failure(fmt::format("the cell {},{} is wall; cells count from 0,0 at the top left", *x, *y));
    }
    SiteId& site = single_cells_[place];
    if (!site) site = room_.sites.add({room_.places[place].name, {place}});
    return site;
}

}  // namespace steelyard::content
