#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "base/byte_stream.hpp"
#include "base/table.hpp"
#include "steelyard/base/id.hpp"

// Values as bytes. A struct lists its members once, in a function `stored_members` that ties them, and both
// directions follow that list. Decoding checks only that each value fits its type.
namespace steelyard {

/// `T`, const or not.
template <class Given, class T>
concept Either = std::same_as<std::remove_const_t<Given>, T>;

template <class T>
concept HasStoredMembers = requires(T& value) { stored_members(value); };

/// Takes eight bytes, since all of its bits are in use.
enum class Hash : std::uint64_t {};

template <std::integral T>
void encode(ByteWriter& out, T value) {
    const auto bits = static_cast<std::uint64_t>(value);
    if constexpr (std::is_signed_v<T>) {
        // The sign goes in the lowest bit, so that small numbers of either sign are short.
        out.number(value < 0 ? ~(bits << 1U) : bits << 1U);
    } else {
        out.number(bits);
    }
}

template <std::integral T>
void decode(ByteReader& in, T& value) {
    const std::uint64_t number = in.number();
    const std::uint64_t sign = 0 - (number % 2);
    const std::uint64_t bits = std::is_signed_v<T> ? (number >> 1U) ^ sign : number;
    value = static_cast<T>(bits);
    if (static_cast<std::uint64_t>(value) != bits) in.fail();
}

template <class T>
    requires std::is_enum_v<T>
void encode(ByteWriter& out, T value) {
    out.fixed(static_cast<std::uint64_t>(value), sizeof(T));
}

template <class T>
    requires std::is_enum_v<T>
void decode(ByteReader& in, T& value) {
    value = static_cast<T>(in.fixed(sizeof(T)));
}

/// No id is 0, which is the shortest.
template <class Tag>
void encode(ByteWriter& out, Id<Tag> id) {
    encode(out, id.index() + 1);
}

template <class Tag>
void decode(ByteReader& in, Id<Tag>& id) {
    std::uint32_t number = 0;
    decode(in, number);
    id = Id<Tag>{number - 1};
}

inline void encode(ByteWriter& out, const std::string& text) {
    out.number(text.size());
    for (const char byte : text) out.fixed(static_cast<std::uint8_t>(byte), 1);
}

inline void decode(ByteReader& in, std::string& text) {
    const ByteView bytes = in.raw(in.number());
    text.assign(bytes.begin(), bytes.end());
}

inline void encode(ByteWriter& out, const Bytes& bytes) {
    out.number(bytes.size());
    out.raw(bytes);
}

inline void decode(ByteReader& in, Bytes& bytes) {
    const ByteView found = in.raw(in.number());
    bytes.assign(found.begin(), found.end());
}

template <class T>
void encode(ByteWriter& out, const std::optional<T>& value) {
    encode(out, value.has_value());
    if (value) encode(out, *value);
}

template <class T>
void decode(ByteReader& in, std::optional<T>& value) {
    bool is_there = false;
    decode(in, is_there);
    if (is_there) decode(in, value.emplace());
}

template <class List>
    requires requires(const List& list) { list.size(), list.begin(); }
void encode(ByteWriter& out, const List& list) {
    out.number(list.size());
    for (const auto& element : list) encode(out, element);
}

/// Grows as elements arrive, so a false count cannot take memory that the bytes do not account for.
template <class T>
void decode(ByteReader& in, std::vector<T>& list) {
    for (std::uint64_t left = in.number(); left > 0 && !in.has_failed(); --left) {
        decode(in, list.emplace_back());
    }
}

template <class RowId, class Row>
void decode(ByteReader& in, Table<RowId, Row>& table) {
    for (std::uint64_t left = in.number(); left > 0 && !in.has_failed(); --left) {
        decode(in, table[table.add({})]);
    }
}

template <class First, class Second>
void encode(ByteWriter& out, const std::pair<First, Second>& pair) {
    encode(out, pair.first);
    encode(out, pair.second);
}

template <class First, class Second>
void decode(ByteReader& in, std::pair<First, Second>& pair) {
    decode(in, pair.first);
    decode(in, pair.second);
}

template <class... Kinds>
void encode(ByteWriter& out, const std::variant<Kinds...>& value) {
    out.number(value.index());
    std::visit([&](const auto& held) { encode(out, held); }, value);
}

template <class... Kinds>
void decode(ByteReader& in, std::variant<Kinds...>& value) {
    std::uint64_t index = in.number();
    if (index >= sizeof...(Kinds)) in.fail();
    ((index-- == 0 ? decode(in, value.template emplace<Kinds>()) : void()), ...);
}

template <HasStoredMembers T>
void encode(ByteWriter& out, const T& value) {
    std::apply([&](const auto&... member) { (encode(out, member), ...); }, stored_members(value));
}

template <HasStoredMembers T>
void decode(ByteReader& in, T& value) {
    std::apply([&](auto&... member) { (decode(in, member), ...); }, stored_members(value));
}

template <class T>
[[nodiscard]] Bytes encoded(const T& value) {
    ByteWriter out;
    encode(out, value);
    return out.take();
}

/// It gives nothing unless the bytes are exactly one `T`.
template <class T>
[[nodiscard]] std::optional<T> decoded(ByteReader in) {
    T value{};
    decode(in, value);
    if (in.has_failed() || !in.rest().empty()) return std::nullopt;
    return value;
}

template <class T>
[[nodiscard]] std::optional<T> decoded(ByteView bytes) {
    return decoded<T>(ByteReader(bytes));
}

}  // namespace steelyard
