#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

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

template <class RowId>
[[nodiscard]] Json name_or_null(const auto& tables, RowId id) {
    return id ? Json(tables.name_of(id)) : Json();
}

/// An array of what `convert` makes of each.
template <class Range, class Converter>
[[nodiscard]] Json array_of(const Range& items, const Converter& convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

}  // namespace steelyard::report
