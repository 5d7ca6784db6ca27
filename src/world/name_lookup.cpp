#include "world/name_lookup.hpp"

#include <algorithm>

#include "base/compact_sort.hpp"

namespace steelyard {
namespace {

std::string_view after_last_dot(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

}  // namespace

void NameLookup::add(std::string_view name) {
    entries_.push_back({after_last_dot(name), name, entries_.size()});
}

void NameLookup::sort() {
    compact_sort(entries_, &Entry::ending);
}

std::optional<std::size_t> NameLookup::row_of(std::string_view name) const {
    std::size_t longer_names = 0;
    std::size_t row = 0;
    for (const Entry& entry : std::ranges::equal_range(entries_, after_last_dot(name), {}, &Entry::ending)) {
        if (entry.name == name) return entry.row;
        if (!entry.name.ends_with(name) || entry.name[entry.name.size() - name.size() - 1] != '.') continue;
        ++longer_names;
        row = entry.row;
    }
    return longer_names == 1 ? std::optional(row) : std::nullopt;
}

}  // namespace steelyard
