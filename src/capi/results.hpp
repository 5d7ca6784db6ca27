#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory_resource>
#include <new>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <steelyard.h>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/id.hpp"
#include "world/roster_names.hpp"

namespace steelyard::capi {

/// Converts to whichever C list has items of this type.
template <class Item>
struct Listed {
    const Item* items;
    std::uint32_t count;

    template <class List>
        requires std::same_as<decltype(List::items), const Item*>
    operator List() const {
        return {items, count};
    }
};

/// Space for what a call's result points to. It is used again after `clear`, so once warm it allocates
/// nothing.
class Results {
public:
    explicit Results(std::pmr::memory_resource* memory) : blocks_(memory) {}

    void clear();

    template <class T>
    [[nodiscard]] std::span<T> array(std::size_t count) {
        return {static_cast<T*>(space(sizeof(std::array<T, 1>) * count)), count};
    }

    template <class Struct>
    [[nodiscard]] const Struct* keep(Struct value) {
        value.struct_size = sizeof value;
        return new (space(sizeof value)) Struct(value);
    }

    [[nodiscard]] const char* text(std::string_view text);
    [[nodiscard]] const char* text_or_null(std::string_view text);
    [[nodiscard]] sy_bytes bytes(ByteView bytes);

    [[nodiscard]] const char* name_or_null(const auto& tables, auto id) {
        return id ? text(name_of(tables, id)) : nullptr;
    }

    /// Makes a list of the structs or texts that `convert` returns.
    [[nodiscard]] auto list(const auto& range, const auto& convert) {
        using Pointer = decltype(item(convert(*range.begin())));
        const auto items = array<Pointer>(static_cast<std::size_t>(std::ranges::distance(range)));
        auto next = items.begin();
        for (const auto& element : range) *next++ = item(convert(element));
        return Listed<Pointer>{items.data(), static_cast<std::uint32_t>(items.size())};
    }

    [[nodiscard]] sy_text_list names(const auto& tables, const auto& ids) {
        return list(ids, [&](auto id) { return std::string_view(tables.name_of(id)); });
    }

private:
    [[nodiscard]] void* space(std::size_t size);

    template <class Value>
    [[nodiscard]] auto item(const Value& value) {
        if constexpr (std::convertible_to<Value, std::string_view>) {
            return text(value);
        } else {
            return keep(value);
        }
    }

    /// Blocks hold 64-bit words, so they are aligned for any field.
    std::pmr::vector<std::pmr::vector<std::uint64_t>> blocks_;
    std::size_t block_ = 0;
    std::size_t words_used_ = 0;
};

/// C's enumerators have the values of C++'s.
[[nodiscard]] constexpr std::int32_t code_of(auto enumerator) {
    return static_cast<std::int32_t>(enumerator);
}

/// A null id gives SY_NO_ID.
template <class Tag>
[[nodiscard]] constexpr std::int32_t number_of(Id<Tag> id) {
    return static_cast<std::int32_t>(id.index());
}

/// SY_NO_ID gives a null id, and any other negative number one that names nothing.
template <class RowId>
[[nodiscard]] constexpr RowId id_from(std::int32_t number) {
    return RowId{static_cast<std::uint32_t>(number)};
}

template <class Number>
[[nodiscard]] constexpr std::int32_t number_of(const std::optional<Number>& number) {
    return number ? static_cast<std::int32_t>(*number) : SY_NO_ID;
}

[[nodiscard]] constexpr sy_bool flag_of(bool value) {
    return value ? 1 : 0;
}

}  // namespace steelyard::capi
