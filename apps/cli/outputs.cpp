#include "cli/outputs.hpp"

#include <cerrno>
#include <random>
#include <system_error>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "report/wording.hpp"

namespace steelyard::cli {
namespace {

namespace fs = std::filesystem;

/// Resolves every link, even a last one to a file that does not exist yet.
fs::path real_path(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code error;
    fs::path real = fs::absolute(path, error);
    for (int links = 0; links < most_links && fs::is_symlink(real, error); ++links) {
        real = real.parent_path() / fs::read_symlink(real, error);
    }
    return platform::canonical_path(real);
}

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

Result<void, Diagnostics> result_of_writing(const fs::path& path, std::error_code error) {
    if (error) return fault_of(path, "cannot write this file: " + error.message());
    return {};
}

/// Fails if the file exists. After any other failure, no file is left behind.
std::error_code create_file(const fs::path& path, ByteView bytes, const fs::path& permissions_of) {
    std::FILE* const file = platform::open_file(path, "wbx");
    if (file == nullptr) return last_system_error();
    std::error_code ignored;
    if (const fs::file_status model = fs::status(permissions_of, ignored); fs::exists(model)) {
        fs::permissions(path, model.permissions(), ignored);
    }
    const bool is_whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    std::error_code error = is_whole && platform::sync(file) ? std::error_code{} : last_system_error();
    if (std::fclose(file) != 0 && !error) error = last_system_error();
    if (error) fs::remove(path, ignored);
    return error;
}

/// Writes a file beside the target. With `commit`, that then takes the target's place in one step.
std::error_code write_draft(const fs::path& target, ByteView bytes, bool commit) {
    const fs::path draft =
        target.parent_path() / fmt::format(".steelyard-{:08x}.tmp", std::random_device{}());
    std::error_code error = create_file(draft, bytes, target);
    if (error) return error;
    if (commit) error = platform::replace_file(draft, target);
    std::error_code ignored;
    fs::remove(draft, ignored);
    return error;
}

/// The program writes nothing that it would refuse to read.
std::optional<std::string> objection_to_size(FileKind kind, std::size_t bytes) {
    const auto at_most = [&](std::size_t limit, Format format) -> std::optional<std::string> {
        if (bytes <= limit) return std::nullopt;
        return fmt::format("{} may be at most {} MiB, and this would take {}", name_of(format),
                           limit / content::limits::mebibyte, report::counted(bytes, "byte"));
    };
    if (kind == FileKind::cooked_room) return at_most(content::limits::cooked_bytes, Format::cooked);
    if (kind == FileKind::save) return at_most(content::limits::stored_bytes, Format::save);
    if (kind == FileKind::replay) return at_most(content::limits::stored_bytes, Format::replay);
    return std::nullopt;
}

}  // namespace

void FileCloser::operator()(std::FILE* file) const {
    std::ignore = std::fclose(file);
}

Result<void, Diagnostics> LogFile::append(std::string_view text) {
    const std::size_t written = std::fwrite(text.data(), 1, text.size(), file_.get());
    if (written == text.size()) return {};
    const std::error_code error = last_system_error();
    std::error_code has_no_size;
    const std::uintmax_t size = fs::file_size(path_, has_no_size);
    if (!has_no_size && written > 0 && written <= size) fs::resize_file(path_, size - written, has_no_size);
    return result_of_writing(path_, error);
}

std::optional<std::string> Outputs::objection_to(const Output& output) const {
    const fs::path real = real_path(output.path);
    if (inputs_.contains(real)) {
        return "this command reads this file, so it is left alone; choose another name";
    }
    if (const auto other = claimed_.find(real);
        other != claimed_.end() && (other->second.kind != output.kind || other->second.path != output.path)) {
        return "this is given for two outputs, and each needs a file of its own";
    }
    std::error_code error;
    if (output.kind == FileKind::new_file && fs::exists(fs::symlink_status(output.path, error))) {
        return "this file exists, so it is left alone; choose another name";
    }
    const fs::file_status status = fs::status(output.path, error);
    if (status.type() == fs::file_type::not_found) return std::nullopt;
    if (error) return "cannot write this file: " + error.message();
    if (output.kind == FileKind::directory) {
        if (fs::is_directory(status)) return std::nullopt;
        return "cannot make this directory: there is a file of that name";
    }
    if (output.kind == FileKind::log && fs::is_other(status)) return std::nullopt;
    if (!fs::is_regular_file(status)) return "cannot write this file: it is a directory or a device";
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return "cannot write this file: it is read-only";
    }
    return objection_to_contents(output);
}

Result<fs::path, Diagnostics> Outputs::claim(const Output& output) {
    if (auto objection = objection_to(output)) return fault_of(output.path, std::move(*objection));
    return claimed_.emplace(real_path(output.path), output).first->first;
}

void Outputs::outlast_closed_pipe() {
    if (!closed_pipe_) closed_pipe_ = std::make_unique<DeferredSignals>(DeferredSignals::Group::closed_pipe);
}

void Outputs::add_input(const fs::path& path) {
    inputs_.insert(real_path(path));
}

Result<void, Diagnostics> Outputs::reserve(const Output& output) {
    const auto target = claim(output);
    if (!target) return failure(target.error());
    outlast_closed_pipe();
    const DeferredSignals interrupts(DeferredSignals::Group::interrupts);
    return result_of_writing(output.path, write_draft(*target, {}, false));
}

Result<void, Diagnostics> Outputs::write(const Output& output, ByteView bytes) {
    if (auto objection = objection_to_size(output.kind, bytes.size())) {
        return fault_of(output.path, *objection);
    }
    const auto target = claim(output);
    if (!target) return failure(target.error());
    const DeferredSignals interrupts(DeferredSignals::Group::interrupts);
    return result_of_writing(output.path, output.kind == FileKind::new_file
                                              ? create_file(*target, bytes, {})
                                              : write_draft(*target, bytes, true));
}

Result<fs::path, Diagnostics> Outputs::back_up(const Output& output) {
    const auto bytes =
        claim(output).and_then([&](const fs::path& /*real*/) { return read_stored(output.path); });
    if (!bytes) return failure(bytes.error());
    for (int number = 1;; ++number) {
        const Output copy{content::utf8_text(output.path) + "." + std::to_string(number), FileKind::new_file};
        std::error_code error;
        if (fs::file_size(copy.path, error) == bytes->size() &&
            read_stored(copy.path).value_or(Bytes{}) == *bytes) {
            return copy.path;
        }
        // With no status at all, as for a name that is too long, no later number would do better.
        if (fs::status_known(fs::symlink_status(copy.path, error)) && objection_to(copy)) continue;
        const DeferredSignals interrupts(DeferredSignals::Group::interrupts);
        return result_of_writing(copy.path, create_file(copy.path, *bytes, output.path)).map([&] {
            return copy.path;
        });
    }
}

Result<bool, Diagnostics> Outputs::remove(const Output& output) {
    std::error_code error;
    const bool was_removed = !objection_to(output) && fs::remove(output.path, error);
    if (error) return fault_of(output.path, "cannot remove this file: " + error.message());
    return was_removed;
}

Result<void, Diagnostics> Outputs::make_directory(const fs::path& path) {
    if (const auto real = claim({path, FileKind::directory}); !real) return failure(real.error());
    outlast_closed_pipe();
    std::error_code error;
    fs::create_directories(path, error);
    if (error) return fault_of(path, "cannot make this directory: " + error.message());
    return {};
}

Result<LogFile, Diagnostics> Outputs::open_log(const fs::path& path) {
    if (const auto real = claim({path, FileKind::log}); !real) return failure(real.error());
    outlast_closed_pipe();
    std::FILE* const file = platform::open_file(path, "ab");
    if (file == nullptr) return failure(result_of_writing(path, last_system_error()).error());
    // With no buffer, `append` knows how much reached the file.
    std::ignore = std::setvbuf(file, nullptr, _IONBF, 0);
    return LogFile(path, file);
}

bool are_one_file(const fs::path& first, const fs::path& second) {
    return real_path(first) == real_path(second);
}

}  // namespace steelyard::cli
