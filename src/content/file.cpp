#include "content/file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "content/limits.hpp"

namespace steelyard::content {
namespace {

std::string larger_than(std::size_t limit) {
    return fmt::format("a file of this kind may be at most {} MiB", limit / limits::mebibyte);
}

}  // namespace

Result<std::string, std::string> read_file(const std::filesystem::path& path, std::size_t most) {
    constexpr std::size_t chunk = 1U << 16U;
    // Some standard libraries read one as an empty file.
    if (std::error_code ignored; is_directory(path, ignored)) {
        return failure("cannot read this file: it is a directory");
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    while (file && bytes.size() < most) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(had + chunk, most));
        file.read(&bytes[had], static_cast<std::streamsize>(bytes.size() - had));
        bytes.resize(had + static_cast<std::size_t>(file.gcount()));
    }
    if (!file && !file.eof()) {
        return failure("cannot read this file: " + std::generic_category().message(errno));
    }
    return bytes;
}

Result<std::string, std::string> read_within(const std::filesystem::path& path, std::size_t limit) {
    std::error_code has_no_size;
    if (const auto size = file_size(path, has_no_size); !has_no_size && size > limit) {
        return failure(larger_than(limit));
    }
    auto bytes = read_file(path, limit + 1);
    if (bytes && bytes->size() > limit) return failure(larger_than(limit));
    return bytes;
}

Result<std::string, std::string> read_text(const std::filesystem::path& path, std::size_t limit) {
    std::error_code ignored;
    if (is_other(path, ignored)) return failure("this is not a regular file");
    auto text = read_within(path, limit);
    if (auto objection = text ? objection_to_text(*text, limit) : std::nullopt) return failure(*objection);
    return text;
}

ByteView bytes_of(std::string_view contents) {
    return {reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()};
}

std::optional<std::string> objection_to_size(std::string_view bytes, std::size_t limit) {
    if (bytes.size() <= limit) return std::nullopt;
    return larger_than(limit);
}

std::optional<std::string> objection_to_text(std::string_view bytes, std::size_t limit) {
    if (auto objection = objection_to_size(bytes, limit)) return objection;
    if (bytes.find('\0') != std::string_view::npos) {
        return "this file is UTF-16 or binary; save it as UTF-8 text";
    }
    return std::nullopt;
}

}  // namespace steelyard::content
