#include <algorithm>
#include <chrono>
#include <filesystem>
#include <ostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/stored_files.hpp"
#include "cli/trace_files.hpp"
#include "report/check_report.hpp"
#include "report/wording.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {
namespace {

namespace fs = std::filesystem;

/// A line on the terminal that appears once a room has taken a second, and is gone when the room is done.
class ProgressLine {
public:
    explicit ProgressLine(std::ostream& terminal) : terminal_(terminal) {}

    void update(const SearchProgress& progress) {
        const auto now = Clock::now();
        if (now < due_) return;
        due_ = now + std::chrono::milliseconds(100);
        is_shown_ = true;
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - start_).count();
        terminal_ << fmt::format("\rchecking: {}, {}, {} s\x1B[K", report::counted(progress.states, "state"),
                                 report::counted(progress.moves, "move"), seconds);
    }

    void erase() const {
        if (is_shown_) terminal_ << "\r\x1B[K";
    }

private:
    using Clock = std::chrono::steady_clock;

    std::ostream& terminal_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point due_ = start_ + std::chrono::seconds(1);
    bool is_shown_ = false;
};

/// A file stands for itself, and a directory for the room files under it.
Result<std::vector<fs::path>, Diagnostics> files_of(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return std::vector{path};
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        // A broken link is kept, to be reported. Opening a pipe or a device could wait for ever.
        std::error_code ignored;
        const bool is_special = entry->is_directory(ignored) || entry->is_other(ignored);
        if (!is_special && RoomFile::is_room_file(entry->path())) files.push_back(entry->path());
    }
    if (error || files.empty()) {
        const std::string message =
            error ? "cannot read this directory: " + error.message()
                  : "there is no .toml, .tmx, .tmj, .xsb or .sok file in this directory";
        return fault_of(path, message);
    }
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.generic_string(); });
    return files;
}

Result<Room, Diagnostics> for_one_player(const Room& room, const fs::path& path) {
    const auto players = std::ranges::distance(room.actors());
    if (players == 1) return room;
    return fault_of(path, fmt::format("this room has {} players, and 'check' can only prove a room for one; "
                                      "try it with 'run' or 'play'",
                                      players));
}

class CheckRun {
public:
    CheckRun(const CheckRequest& request, const Console& console) : request_(request), console_(console) {}

    ExitStatus run() {
        if (request_.record) {
            auto traces = TraceFiles::in(*request_.record);
            if (!console_.accepts(traces)) return ExitStatus::bad_input;
            traces_ = std::move(*traces);
        }
        for (const std::string& path : request_.paths) {
            const auto files = files_of(path);
            if (!was_read(files)) continue;
            for (const fs::path& file : *files) {
                check_file(file, request_.paths.size() == 1 && files->size() == 1);
            }
        }
        if (request_.json) {
            console_.out << R"({"rooms": [)" << json_rooms_ << "\n]}\n";
        } else if (checked_ + unread_ > 1) {
            console_.out << "\n" << report::summary_text(verdicts_, unread_);
        }
        if (unread_ > 0 || has_lost_a_trace_) return ExitStatus::bad_input;
        if (has_fault_) return ExitStatus::fault;
        return verdicts_.contains(Verdict::undecided) ? ExitStatus::undecided : ExitStatus::ok;
    }

private:
    template <class T>
    bool was_read(const Result<T, Diagnostics>& result) {
        if (console_.accepts(result)) return true;
        ++unread_;
        return false;
    }

    void check_file(const fs::path& path, bool is_only_file) {
        const auto file = RoomFile::open(path);
        if (!was_read(file)) return;
        const std::size_t first = request_.level.value_or(1);
        const std::size_t last = request_.level.value_or(file->levels());
        for (std::size_t level = first; level <= last; ++level) {
            const auto room =
                file->room(level).and_then([&](const Room& read) { return for_one_player(read, path); });
            if (!was_read(room)) continue;
            report::CheckedRoom checked{path.string(),
                                        file->is_collection() ? std::optional(level) : std::nullopt, *room,
                                        check_room(*room)};
            if (traces_ && !console_.accepts(traces_->write(checked))) has_lost_a_trace_ = true;
            record(checked, is_only_file && first == last);
        }
    }

    [[nodiscard]] CheckResult check_room(const Room& room) const {
        ProgressLine line(console_.err);
        CheckOptions options = request_.options;
        if (console_.err_is_terminal) {
            options.on_progress = [&](const SearchProgress& progress) { line.update(progress); };
        }
        CheckResult result = check(room, options);
        line.erase();
        return result;
    }

    void record(const report::CheckedRoom& checked, bool is_only_room) {
        if (request_.json) {
            json_rooms_ += (checked_ > 0 ? ",\n" : "\n") + report::check_json(checked);
        } else {
            console_.out << report::check_text(checked, request_.options.limits, is_only_room) << std::flush;
        }
        ++checked_;
        ++verdicts_[checked.result.verdict()];
        has_fault_ = has_fault_ || checked.result.has_fault();
    }

    const CheckRequest& request_;
    const Console& console_;
    /// Printed at the end, so that errors and progress never land in the middle of it.
    std::string json_rooms_;
    std::map<Verdict, std::size_t> verdicts_;
    std::size_t checked_ = 0;
    std::size_t unread_ = 0;
    bool has_fault_ = false;
    std::optional<TraceFiles> traces_;
    bool has_lost_a_trace_ = false;
};

}  // namespace

ExitStatus check_command(const CheckRequest& request, const Console& console) {
    return CheckRun(request, console).run();
}

}  // namespace steelyard::cli
