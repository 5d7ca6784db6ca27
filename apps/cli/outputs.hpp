#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "cli/file_kind.hpp"
#include "cli/signals.hpp"
#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

struct FileCloser {
    void operator()(std::FILE* file) const;
};

/// A file that grows by whole lines.
class LogFile {
public:
    /// If it fails, none of the text is left in the file.
    [[nodiscard]] Result<void, Diagnostics> append(std::string_view text);

private:
    friend class Outputs;
    LogFile(std::filesystem::path path, std::FILE* file) : path_(std::move(path)), file_(file) {}

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, FileCloser> file_;
};

/// The files of one command. Nothing else in the program changes the disk, and each call here first asks
/// `objection_to`.
class Outputs {
public:
    /// Protects an input: no output may then be this file, under any name.
    void add_input(const std::filesystem::path& path);

    /// Checks that writing would work, so that nobody plays for an hour and then finds that it does not. From
    /// then on, a closed pipe does not end the program until this object is destroyed.
    [[nodiscard]] Result<void, Diagnostics> reserve(const Output& output);

    /// Writes atomically: it leaves the old file or the whole new one, even if the disk is full or the power
    /// fails. A symbolic link is followed, not replaced.
    [[nodiscard]] Result<void, Diagnostics> write(const Output& output, ByteView bytes);
    /// Copies the file to the first free name of `NAME.1`, `NAME.2` and so on, unless one of those holds the
    /// same. Returns the copy's path.
    [[nodiscard]] Result<std::filesystem::path, Diagnostics> back_up(const Output& output);
    /// Returns whether the file was removed. A file that may not be overwritten is left alone, without an
    /// error.
    [[nodiscard]] Result<bool, Diagnostics> remove(const Output& output);

    /// These two also do what `reserve` does. A log may be a pipe or a device.
    [[nodiscard]] Result<void, Diagnostics> make_directory(const std::filesystem::path& path);
    [[nodiscard]] Result<LogFile, Diagnostics> open_log(const std::filesystem::path& path);

private:
    /// The one rule for whether a path may be written.
    [[nodiscard]] std::optional<std::string> objection_to(const Output& output) const;
    /// Fails if the path may not be written, and otherwise reserves it for this output. Returns its real
    /// path.
    [[nodiscard]] Result<std::filesystem::path, Diagnostics> claim(const Output& output);
    void outlast_closed_pipe();

    /// Both hold real paths.
    std::set<std::filesystem::path> inputs_;
    std::map<std::filesystem::path, Output> claimed_;
    std::unique_ptr<DeferredSignals> closed_pipe_;
};

/// Whether two paths lead to one file, which need not exist.
[[nodiscard]] bool are_one_file(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace steelyard::cli
