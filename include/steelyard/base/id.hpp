#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace steelyard {

/// A typed index into a table. The tag keeps the ids of different tables from being mixed up. A
/// default-constructed id is null: it refers to nothing, and converts to false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::uint32_t index() const { return index_; }
    constexpr explicit operator bool() const { return index_ != none; }

    friend constexpr auto operator<=>(Id, Id) = default;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t index_ = none;
};

/// A player or a character.
using ActorId = Id<struct ActorTag>;
using ScaleId = Id<struct ScaleTag>;
using ThingId = Id<struct ThingTag>;
using PlaceId = Id<struct PlaceTag>;

/// The ids from 0 up to, but not including, a size. Use it in a range-based `for`.
template <class RowId>
class IdRange {
public:
    struct Iterator {
        using value_type = RowId;
        using difference_type = std::ptrdiff_t;

        std::size_t index = 0;

        constexpr RowId operator*() const { return RowId{index}; }
        constexpr Iterator operator++(int) { return {index++}; }
        constexpr Iterator& operator++() {
            ++index;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr explicit IdRange(std::size_t size) : size_(size) {}

    [[nodiscard]] constexpr Iterator begin() const { return {0}; }
    [[nodiscard]] constexpr Iterator end() const { return {size_}; }

private:
    std::size_t size_;
};

}  // namespace steelyard
