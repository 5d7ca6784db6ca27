#include "content/tiled/tiles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "base/byte_stream.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

Fault wrong_size() {
    return Fault("its tiles are damaged, or are not as many as its size says");
}

Bytes from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        if (std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) throw Fault("its tiles are not valid Base64");
        bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
        held += 6;
        if (held >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (held -= 8)));
    }
    return bytes;
}

/// Reads zlib and gzip alike. False unless the stream fills `out` exactly.
bool inflate_into(Bytes& out, Bytes& packed) {
    constexpr int either_header = 32;
    z_stream stream{};
    if (inflateInit2_(&stream, MAX_WBITS + either_header, ZLIB_VERSION, sizeof(stream)) != Z_OK) return false;
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    const bool has_ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return has_ended && stream.avail_out == 0;
}

Bytes unpacked(Bytes packed, const std::string& compression, std::size_t size) {
    if (compression.empty()) return packed;
    if (!is_among(compression, {"zstd", "zlib", "gzip"})) {
        throw Fault("its compression, " + quote(compression) + ", is not one of zlib, gzip and zstd");
    }
    Bytes bytes(size);
    const bool is_whole = compression == "zstd"
                              ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                              : inflate_into(bytes, packed);
    if (!is_whole) throw wrong_size();
    return bytes;
}

std::vector<Gid> listed_tiles(const Json& list) {
    const auto is_gid = [](const Json& tile) { return tile.is_number_unsigned() && tile <= UINT32_MAX; };
    if (!list.is_array() || !std::ranges::all_of(list, is_gid)) throw wrong_size();
    return list;
}

std::vector<Gid> decoded_tiles(const Json& data, const Json& layer, std::size_t count) {
    if (!data.is_string()) return listed_tiles(data);
    const auto& text = data.get_ref<const std::string&>();
    const std::string encoding = layer.value("encoding", "csv");
    if (encoding == "csv") return listed_tiles(Json::parse("[" + text + "]", nullptr, false));
    if (encoding != "base64") throw Fault("its encoding, " + quote(encoding) + ", is neither csv nor base64");

    const Bytes bytes = unpacked(from_base64(text), text_in(layer, "compression"), count * sizeof(Gid));
    if (bytes.size() != count * sizeof(Gid)) throw wrong_size();
    std::vector<Gid> tiles(count);
    ByteReader in(bytes);
    for (Gid& tile : tiles) tile = static_cast<Gid>(in.fixed(sizeof(Gid)));
    return tiles;
}

}  // namespace

void Box::include(Cell cell) {
    if (is_empty()) *this = {cell.x, cell.y, cell.x, cell.y};
    *this = {std::min(left, cell.x), std::min(top, cell.y), std::max(right, cell.x + 1),
             std::max(bottom, cell.y + 1)};
}

std::vector<Chunk> chunks_of(const Json& layer, bool is_infinite, std::int64_t& tiles_in_map) {
    std::vector<const Json*> pieces;
    for (const Json& chunk : list_in(layer, "chunks")) pieces.push_back(&chunk);
    // Tiled reads either form in either kind of map. An infinite map's layer can be empty.
    const auto data = layer.find("data");
    const bool has_data = data != layer.end() && !data->empty() && !is_empty_text(*data);
    if (has_data || (pieces.empty() && !is_infinite)) pieces.push_back(&layer);

    std::vector<Chunk> chunks;
    for (const Json* piece : pieces) {
        const auto whole = [&](const char* key) { return static_cast<std::int64_t>(number_in(*piece, key)); };
        const Box box{whole("x"), whole("y"), whole("x") + whole("width"), whole("y") + whole("height")};
        if (box.is_empty() || std::cmp_greater(std::max(box.width(), box.height()), limits::map_side)) {
            throw Fault(fmt::format("it is {0} by {1} tiles, and a map may be at most {2} by {2}",
                                    box.width(), box.height(), limits::map_side));
        }
        tiles_in_map += box.width() * box.height();
        if (std::cmp_greater(tiles_in_map, limits::tiles)) {
            throw Fault(fmt::format("a map's layers may have at most {} tiles in all", limits::tiles));
        }
        chunks.push_back({box});
    }
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        auto& [box, tiles] = chunks[index];
        const auto count = static_cast<std::size_t>(box.width() * box.height());
        tiles = decoded_tiles(member_in(*pieces[index], "data"), layer, count);
        if (tiles.size() != count) throw wrong_size();
    }
    return chunks;
}

}  // namespace steelyard::content::tiled
