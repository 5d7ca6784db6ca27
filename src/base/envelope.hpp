#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "base/encoding.hpp"
#include "steelyard/base/result.hpp"

// What all of Steelyard's binary formats share. The layout is in docs/formats.md.
namespace steelyard {

enum class Format : char {
    cooked = 'C',
    save = 'S',
    replay = 'R',
    packet = 'P',
    scales = 'W',
    inventory = 'I',
    stamina = 'T',
    cast = 'K',
    minds = 'M',
    cells = 'G'
};

/// The version of the first release, which is the oldest that is read.
[[nodiscard]] constexpr std::uint16_t first_version_of(Format format) {
    if (format == Format::cooked || format == Format::cast) return 5;
    return format == Format::replay || format == Format::packet ? 3 : 1;
}

/// The newest version, which is the one that is written unless `seal` is given another.
[[nodiscard]] constexpr std::uint16_t version_of(Format format) {
    if (format == Format::cooked || format == Format::cast) return 6;
    if (format == Format::replay || format == Format::packet) return 4;
    return format == Format::save || format == Format::inventory ? 2 : 1;
}

inline constexpr std::size_t envelope_head = 14;
inline constexpr std::size_t envelope_tail = 8;

/// As in "a save".
[[nodiscard]] std::string_view name_of(Format format);
/// What the first bytes say that these are. Nothing else is checked.
[[nodiscard]] std::optional<Format> format_of(ByteView bytes);

[[nodiscard]] Bytes seal(Format format, ByteView body, std::optional<std::uint16_t> version = {});
/// A reader of the body, if the bytes are whole, of this format and of a version that can be read.
[[nodiscard]] Result<ByteReader, ReadError> unseal(Format format, ByteView bytes);

[[nodiscard]] ReadError malformed(Format format, std::string_view why);
/// A save needs something, such as an "item", that is no longer there.
[[nodiscard]] ReadError missing(std::string_view noun, const std::string& name);

/// Unseals and decodes.
template <class T>
[[nodiscard]] Result<T, ReadError> unsealed(Format format, ByteView bytes) {
    const auto body = unseal(format, bytes);
    if (!body) return failure(body.error());
    std::optional<T> value = decoded<T>(*body);
    if (!value) return failure(malformed(format, "its parts do not add up"));
    return std::move(*value);
}

}  // namespace steelyard
