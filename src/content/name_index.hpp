#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/table.hpp"

namespace steelyard::content {

/// Answers as `find_by_name` and `find_by_short_name` do, but reads each row only once. It serves one table,
/// which may gain rows between calls, and must not lose or rename any.
class NameIndex {
public:
    template <class RowId, class Row>
    [[nodiscard]] RowId find(const Table<RowId, Row>& table, std::string_view name) {
        for (; named_ < table.size(); ++named_) names_.try_emplace(table[RowId{named_}].name, named_);
        return row_in<RowId>(names_, name);
    }

    template <class RowId, class Row>
    [[nodiscard]] RowId find_short(const Table<RowId, Row>& table, std::string_view name) {
        if (const RowId exact = find(table, name); exact || name.empty()) return exact;
        for (; shortened_ < table.size(); ++shortened_) add_endings(table[RowId{shortened_}].name);
        return row_in<RowId>(endings_, name);
    }

private:
    using Rows = std::map<std::string, std::size_t, std::less<>>;
    static constexpr std::size_t several = std::string::npos;

    template <class RowId>
    [[nodiscard]] static RowId row_in(const Rows& rows, std::string_view name) {
        const auto found = rows.find(name);
        return found != rows.end() && found->second != several ? RowId{found->second} : RowId{};
    }

    void add_endings(const std::string& name) {
        for (auto dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1)) {
            const auto [ending, is_new] = endings_.try_emplace(name.substr(dot + 1), shortened_);
            if (!is_new) ending->second = several;
        }
    }

    Rows names_;
    /// What follows each dot in each name.
    Rows endings_;
    /// How many rows each of those has taken in.
    std::size_t named_ = 0;
    std::size_t shortened_ = 0;
};

/// An index for each table of one room in which names are looked up.
struct RoomNames {
    NameIndex places;
    NameIndex sites;
    NameIndex things;
    NameIndex equipment;
    NameIndex pans;
    NameIndex scales;
    NameIndex doors;
    NameIndex signals;
    NameIndex vars;
};

}  // namespace steelyard::content
