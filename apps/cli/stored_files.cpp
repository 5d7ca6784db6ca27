#include "cli/stored_files.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>
#include <utility>

#if __has_include(<unistd.h>) && !defined(_WIN32)
#include <unistd.h>
#define STEELYARD_HAS_FSYNC
#endif

#include <fmt/core.h>

#include "content/limits.hpp"

namespace steelyard::cli {
namespace {

namespace fs = std::filesystem;

bool reaches_the_disk(std::FILE* file) {
#ifdef STEELYARD_HAS_FSYNC
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#else
    return std::fflush(file) == 0;
#endif
}

std::error_code write_new_file(const fs::path& path, ByteView bytes) {
    std::FILE* const file = std::fopen(path.string().c_str(), "wbx");
    if (file == nullptr) return {errno, std::generic_category()};
    const bool is_whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const int fault = is_whole && reaches_the_disk(file) ? 0 : errno;
    return {std::fclose(file) != 0 && fault == 0 ? errno : fault, std::generic_category()};
}

bool is_of_kind(const fs::path& /*path*/, std::string_view start, Format format) {
    return format_of(content::bytes_of(start)) == format;
}

bool is_of_kind(const fs::path& path, std::string_view start, ReportKind kind) {
    return path.extension() == kind.extension || start.find(kind.mark) != std::string_view::npos;
}

std::string_view name_of(ReportKind kind) {
    return kind.name;
}

template <class Kind>
std::optional<std::string> objection_to_replacing(const fs::path& target, Kind kind) {
    constexpr std::size_t enough = 128;
    std::error_code ignored;
    if (!fs::exists(target, ignored)) return std::nullopt;
    if (!fs::is_regular_file(target, ignored)) return "cannot write this file: it is a directory or a device";
    if ((fs::status(target, ignored).permissions() & fs::perms::owner_write) == fs::perms::none) {
        return "cannot write this file: it is read-only";
    }
    const auto start = content::read_file(target, enough);
    if (!start) return start.error();
    if (start->empty() || is_of_kind(target, *start, kind)) return std::nullopt;
    return fmt::format("this file is not {}, so it is left alone; remove it or choose another name",
                       name_of(kind));
}

/// Writes a file beside the target. With `commit`, that then takes the target's place in one step.
template <class Kind>
Result<void, Diagnostics> write_beside(const fs::path& path, Kind kind, ByteView bytes, bool commit) {
    std::error_code ignored;
    const fs::path target =
        fs::exists(path, ignored) && fs::is_symlink(path, ignored) ? fs::canonical(path, ignored) : path;
    if (auto objection = objection_to_replacing(path, kind)) return fault_of(path, std::move(*objection));

    const fs::path draft =
        target.parent_path() / fmt::format(".steelyard-{:08x}.tmp", std::random_device{}());
    std::error_code error = write_new_file(draft, bytes);
    if (!error && commit) {
        if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, error);
    }
    fs::remove(draft, ignored);
    if (error) return fault_of(path, "cannot write this file: " + error.message());
    return {};
}

}  // namespace

Result<Bytes, Diagnostics> read_stored(const fs::path& path) {
    const auto file = content::read_within(path, content::limits::stored_bytes);
    if (!file) return fault_of(path, file.error());
    return Bytes(file->begin(), file->end());
}

Result<Replay, Diagnostics> read_replay(const std::filesystem::path& path, std::optional<Tick> tick) {
    const auto bytes = read_stored(path);
    if (!bytes) return failure(bytes.error());
    auto replay = of_file(path, Replay::read(*bytes));
    if (replay && tick && (*tick < replay->first_tick() || *tick > replay->last_tick())) {
        return fault_of(path, fmt::format("there is no tick {}; this replay runs from {} to {}", *tick,
                                          replay->first_tick(), replay->last_tick()));
    }
    return replay;
}

Result<void, Diagnostics> can_write_stored(const fs::path& path, Format format) {
    return write_beside(path, format, {}, false);
}

Result<void, Diagnostics> write_stored(const fs::path& path, Format format, ByteView bytes) {
    return write_beside(path, format, bytes, true);
}

Result<void, Diagnostics> write_new(const fs::path& path, std::string_view text) {
    const std::error_code error = write_new_file(path, content::bytes_of(text));
    if (!error) return {};
    return fault_of(path, error == std::errc::file_exists
                              ? "this file exists, so it is left alone; choose another name"
                              : "cannot write this file: " + error.message());
}

bool are_one_file(const fs::path& first, const fs::path& second) {
    std::error_code ignored;
    const auto full = [&](const auto& path) { return weakly_canonical(absolute(path, ignored), ignored); };
    return full(first) == full(second);
}

Result<void, Diagnostics> can_write_report(const fs::path& path, ReportKind kind) {
    return write_beside(path, kind, {}, false);
}

Result<void, Diagnostics> write_report(const fs::path& path, ReportKind kind, std::string_view text) {
    return write_beside(path, kind, content::bytes_of(text), true);
}

}  // namespace steelyard::cli
