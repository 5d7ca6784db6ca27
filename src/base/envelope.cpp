#include "base/envelope.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/checksum.hpp"

namespace steelyard {
namespace {

constexpr std::size_t mark_size = 4;
/// Any conversion of line ends changes these, as in PNG.
constexpr std::array<std::uint8_t, 4> line_ends{'\r', '\n', 0x1A, '\n'};

constexpr std::array<std::uint8_t, mark_size> mark_of(Format format) {
    return {0x89, 'S', 'Y', static_cast<std::uint8_t>(format)};
}

auto damaged(std::string message) {
    return failure(ReadError{ReadError::Kind::damaged, std::move(message)});
}

auto foreign(std::string_view before, Format wanted) {
    return failure(ReadError{ReadError::Kind::foreign, std::string(before) += name_of(wanted)});
}

}  // namespace

std::string_view name_of(Format format) {
    switch (format) {
        case Format::cooked: return "a cooked room";
        case Format::save: return "a save";
        case Format::replay: return "a replay";
        case Format::packet: return "a packet";
        case Format::scales: return "a save of scales";
        case Format::inventory: return "a save of an inventory";
        case Format::stamina: return "a save of stamina";
        case Format::cast: return "a cooked cast";
        case Format::minds: return "a save of minds";
        case Format::cells: return "a save of cells";
    }
    return {};
}

std::optional<Format> format_of(ByteView bytes) {
    for (const Format format :
         {Format::cooked, Format::save, Format::replay, Format::packet, Format::scales, Format::inventory,
          Format::stamina, Format::cast, Format::minds, Format::cells}) {
        if (bytes.size() >= mark_size && std::ranges::equal(bytes.first(mark_size), mark_of(format))) {
            return format;
        }
    }
    return std::nullopt;
}

Bytes seal(Format format, ByteView body, std::optional<std::uint16_t> version) {
    ByteWriter out;
    out.raw(mark_of(format));
    out.raw(line_ends);
    out.fixed(version.value_or(version_of(format)), 2);
    out.fixed(body.size(), 4);
    out.raw(body);
    out.fixed(checksum(out.written()), envelope_tail);
    return out.take();
}

Result<ByteReader, ReadError> unseal(Format format, ByteView bytes) {
    const std::string size = std::to_string(bytes.size());
    if (bytes.empty()) return foreign("this is empty, and so not ", format);
    const std::optional<Format> found = format_of(bytes);
    const auto mark = mark_of(format);
    const bool is_start_of_mark = std::ranges::mismatch(bytes, mark).in1 == bytes.end();
    if (!found && !is_start_of_mark) return foreign("this does not begin like ", format);

    ByteReader in(bytes.subspan(std::min(mark_size, bytes.size())));
    const bool is_converted = !std::ranges::equal(in.raw(line_ends.size()), line_ends);
    const std::uint64_t version = in.fixed(2);
    const std::uint64_t body_size = in.fixed(4);
    if (!found || in.has_failed()) return damaged("this is cut short, after " + size + " bytes");
    if (is_converted) {
        return damaged("this is damaged, as if its line ends were converted; copy it as binary");
    }

    const ByteView body = in.raw(body_size);
    const std::uint64_t sum = in.fixed(envelope_tail);
    if (in.has_failed() || !in.rest().empty()) {
        return damaged(std::string(in.has_failed() ? "this is cut short or damaged" : "this is damaged") +
                       ": it has " + size + " bytes, and should have " +
                       std::to_string(envelope_head + body_size + envelope_tail));
    }
    if (sum != checksum(bytes.first(bytes.size() - envelope_tail))) {
        return damaged("this is damaged: its checksum does not match");
    }
    if (*found != format) return foreign("this is " + std::string(name_of(*found)) + ", not ", format);
    if (version < first_version_of(format)) {
        return failure(malformed(format, "no release had format " + std::to_string(version)));
    }
    if (version > version_of(format)) {
        return failure(ReadError{ReadError::Kind::newer, "this is in format " + std::to_string(version) +
                                                             ", and needs a later version of Steelyard"});
    }
    return ByteReader(body, static_cast<std::uint16_t>(version));
}

ReadError missing(std::string_view noun, const std::string& name) {
    return {ReadError::Kind::missing,
            ("the save needs the " + std::string(noun) += " '") + name + "', which is not there", name};
}

ReadError malformed(Format format, std::string_view why) {
    return {ReadError::Kind::malformed,
            ("this is not " + std::string(name_of(format)) + " as Steelyard writes one: ") += why};
}

}  // namespace steelyard
