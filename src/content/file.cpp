#include "content/file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content {

namespace fs = std::filesystem;

constexpr bool has_windows_paths = fs::path::preferred_separator == '\\';

fs::path utf8_path(std::string_view text) {
    // Windows cannot name a file with bytes that are not UTF-8, and converting them would throw.
    if (has_windows_paths && !is_utf8(text)) {
        const std::string valid = printable(text);
        return std::u8string(valid.begin(), valid.end());
    }
    return std::u8string(text.begin(), text.end());
}

std::string utf8_text(const fs::path& path) {
    // `generic_u8string` would also join the two slashes of "res://".
    const std::u8string native = path.u8string();
    std::string text(native.begin(), native.end());
    if constexpr (has_windows_paths) std::ranges::replace(text, '\\', '/');
    return text;
}

Result<std::string, std::string> read_file(const fs::path& path, std::size_t most, const Files& files) {
    if (files) {
        return files->read(normal_path(path), most).map_error([](const std::string& why) {
            return "cannot read this file: " + why;
        });
    }
    constexpr std::size_t chunk = 1U << 16U;
    // Some standard libraries read a directory as an empty file.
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

Result<std::string, std::string> read_within(const fs::path& path, std::size_t limit, const Files& files) {
    if (std::error_code has_no_size; !files && file_size(path, has_no_size) > limit && !has_no_size) {
        return failure(larger_than(limit));
    }
    auto bytes = read_file(path, limit + 1, files);
    if (bytes && bytes->size() > limit) return failure(larger_than(limit));
    return bytes;
}

Result<std::string, std::string> read_text(const fs::path& path, std::size_t limit, const Files& files) {
    if (is_special_file(path, files)) return failure("this is not a regular file");
    auto text = read_within(path, limit, files);
    if (auto objection = text ? objection_to_text(*text, limit) : std::nullopt) return failure(*objection);
    return text;
}

std::optional<std::vector<fs::path>> list_folder(const fs::path& folder, std::string_view extension,
                                                 const Files& files) {
    std::vector<fs::path> paths;
    const auto add = [&](const fs::path& name) {
        if (!name.native().starts_with('.') && extension_of(name) == extension) {
            paths.push_back(folder / name);
        }
    };
    if (files) {
        const auto names = files->list(normal_path(folder));
        if (!names) return std::nullopt;
        for (const std::string& name : *names) add(utf8_path(name));
    } else {
        std::error_code error;
        for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end;
             entry.increment(error)) {
            add(entry->path().filename());
        }
        if (error) return std::nullopt;
    }
    std::ranges::sort(paths, {}, [](const fs::path& path) { return path.generic_u8string(); });
    return paths;
}

bool is_special_file(const fs::path& path, const Files& files) {
    std::error_code ignored;
    return !files && is_other(path, ignored);
}

std::string normal_path(const fs::path& path) {
    const std::string whole = utf8_text(path);
    // A colon after one letter belongs to a drive.
    const std::size_t colon = whole.find("://");
    std::size_t prefix = colon != std::string::npos && colon > 1 && whole.find('/') > colon ? colon + 3 : 0;
    // A network share starts with two slashes, which MinGW's library would join.
    if (has_windows_paths && whole.starts_with("//")) prefix = 2;
    fs::path rest = utf8_path(whole.substr(prefix)).lexically_normal();
    if (!rest.has_filename()) rest = rest.parent_path();
    const std::u8string normal = rest == "." ? u8"" : rest.generic_u8string();
    return whole.substr(0, prefix) + std::string(normal.begin(), normal.end());
}

std::string extension_of(const fs::path& path) {
    return lower_case(utf8_text(path.extension()));
}

ByteView bytes_of(std::string_view contents) {
    return {reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()};
}

std::string larger_than(std::size_t limit) {
    return fmt::format("a file of this kind may be at most {} MiB", limit / limits::mebibyte);
}

std::optional<std::string> objection_to_text(std::string_view bytes, std::size_t limit) {
    if (bytes.size() > limit) return larger_than(limit);
    if (bytes.find('\0') != std::string_view::npos) {
        return "this file is UTF-16 or binary; save it as UTF-8 text";
    }
    return std::nullopt;
}

}  // namespace steelyard::content
