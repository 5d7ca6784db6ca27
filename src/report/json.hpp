#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "report/sentences.hpp"
#include "steelyard/base/work.hpp"
#include "steelyard/check/findings.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {

using Json = nlohmann::ordered_json;

/// File names, titles and script lines need not be UTF-8, and JSON must be.
[[nodiscard]] inline std::string on_one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

[[nodiscard]] inline Json null_if_empty(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

template <class RowId>
[[nodiscard]] Json name_or_null(const auto& tables, RowId id) {
    return id ? Json(name_of(tables, id)) : Json();
}

/// An array of what `convert` makes of each.
template <class Range, class Converter>
[[nodiscard]] Json array_of(const Range& items, const Converter& convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

/// An object that maps each id's name to what `convert` makes of the id.
[[nodiscard]] Json by_name(const auto& tables, const auto& ids, const auto& convert) {
    // Names are distinct, so this skips the search that an ordered object makes at each insertion.
    Json::object_t members;
    for (const auto id : ids) members.emplace_back(tables.name_of(id), convert(id));
    return members;
}

[[nodiscard]] inline Json counts_json(const Room& room, const std::vector<Pile>& piles) {
    Json counts = Json::object();
    for (const Pile& pile : piles) counts[room.name_of(pile.thing)] = pile.count;
    return counts;
}

/// A seed is written as decimal text, since not every reader of JSON holds 64 bits.
[[nodiscard]] inline Json seed_json(Seed seed) {
    return std::to_string(static_cast<std::uint64_t>(seed));
}

[[nodiscard]] inline Json combination_json(const Room& room, const Combination& combination) {
    Json sides{{"left", Json::object()}, {"right", Json::object()}};
    for (const Combination::Part& part : combination.parts) {
        sides[part.is_on_right ? "right" : "left"][name_of(room, part)] = part.count;
    }
    return sides;
}

[[nodiscard]] inline Json profile_json(const std::vector<SystemWork>& profile) {
    Json systems = Json::object();
    for (const SystemWork& line : profile) {
        systems[std::string(line.system)] = {
            {"total", line.total}, {"peak", line.peak}, {"waiting", line.waiting}};
    }
    return systems;
}

}  // namespace steelyard::report
