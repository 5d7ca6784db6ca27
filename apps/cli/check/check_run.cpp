#include "cli/check/check_run.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include "check/summaries/summary_cache.hpp"
#include "cli/check/memory_cap.hpp"
#include "cli/progress_line.hpp"
#include "cli/room_files.hpp"
#include "cli/signals.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/text.hpp"
#include "content/tiled/read_tiled.hpp"
#include "report/parallel.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

/// A room was saved while it was being checked.
struct Superseded : std::exception {};
/// Ends a search whose result nobody will read.
struct Cancelled : std::exception {};

/// A search's thread writes it, and the main thread reads it.
class SharedProgress {
public:
    void set(const SearchProgress& progress) {
        const std::scoped_lock lock(mutex_);
        latest_ = progress;
    }

    [[nodiscard]] SearchProgress get() const {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }

private:
    mutable std::mutex mutex_;
    SearchProgress latest_;
};

/// Whether it is of a world about which nothing more can be proved, and nothing was found.
bool is_for_soak(const CheckResult& result) {
    return result.stopped_by == SearchLimits::Kind::unknown && !result.doubts.empty() &&
           !result.has_fault() && result.warnings.empty();
}

ExitStatus status_of(const report::CheckedRooms& all) {
    const auto is_faulty = [&](const report::CheckedRoom& checked) {
        return checked.result.has_fault() || (all.is_strict && !checked.result.warnings.empty());
    };
    const auto is_undecided = [](const report::CheckedRoom& checked) {
        return checked.result.stopped_by.has_value();
    };
    if (!all.unread.empty()) return ExitStatus::bad_input;
    if (std::ranges::any_of(all.rooms, is_faulty)) return ExitStatus::fault;
    return std::ranges::any_of(all.rooms, is_undecided) ? ExitStatus::undecided : ExitStatus::ok;
}

/// The fix for a map's error may be in its project, a tileset or a template. The map may be in a zone.
void add_includes_of_maps(const Job& job, const Diagnostics& errors, Stamps& files) {
    std::set<std::string> paths{content::utf8_text(job.path)};
    for (const Diagnostic& error : errors) paths.insert(error.file);
    for (const std::string& path : paths) {
        for (const std::string& include : content::includes_of_map(path)) files.add(include);
    }
}

}  // namespace

Stamps stamps_of(const CheckRequest& request) {
    Stamps stamps;
    for (const std::string& path : request.paths) {
        for (const auto& file : files_of(path).value_or(std::vector<std::filesystem::path>{})) {
            stamps.add(content::utf8_text(file));
        }
    }
    return stamps;
}

void CheckRun::check_job(const Job& job, const ProgressListener& listener, Outcome& outcome) const {
    const auto room = job.file.and_then([&](const RoomFile& file) { return file.room(job.level); });
    if (!room) {
        for (const Diagnostic& error : room.error()) outcome.files.add(error.file);
        if (request_.watch) add_includes_of_maps(job, room.error(), outcome.files);
        outcome.checked = failure(room.error());
        return;
    }
    for (const std::string& file : RoomData::of(*room).notes->sources.includes) outcome.files.add(file);
    CheckOptions options = options_;
    options.summary_cache = outcome.summaries.get();
    options.on_progress = [&](const SearchProgress& progress) {
        if (request_.watch && outcome.files.are_stale()) throw Superseded();
        listener(progress);
    };
    auto [result, timed_out_after] = report::check_within(request_.max_seconds, *room, options);
    outcome.is_passed_over = !job.is_named && is_for_soak(result);
    outcome.checked = report::CheckedRoom{content::utf8_text(job.path),
                                          job.file->is_collection() ? std::optional(job.level) : std::nullopt,
                                          *room,
                                          options.limits,
                                          std::move(result),
                                          timed_out_after,
                                          options.shortest};
}

/// Fills in the outcomes that still hold from the round before, and says which jobs must be done anew.
std::vector<bool> CheckRun::carry_over(const std::vector<Job>& jobs, std::vector<Outcome>& outcomes) const {
    std::vector<bool> is_new(jobs.size(), true);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const auto earlier = earlier_.find({content::utf8_text(jobs[index].path), jobs[index].level});
        if (earlier != earlier_.end()) {
            is_new[index] = earlier->second.files.are_stale() || !earlier->second.checked;
            outcomes[index].summaries = earlier->second.summaries;
        } else if (request_.watch) {
            outcomes[index].summaries = std::make_shared<search::SummaryCache>();
        }
        if (!is_new[index]) outcomes[index] = earlier->second;
        outcomes[index].files.add_as_in(files_read_, content::utf8_text(jobs[index].path));
    }
    return is_new;
}

/// The fix for a room that no longer loads may be in any file that it used to include, so keep watching
/// those.
void CheckRun::remember(const Key& key, Outcome& outcome) {
    Outcome& earlier = earlier_[key];
    if (!outcome.checked) outcome.files.add(earlier.files.renewed());
    earlier = outcome;
}

bool CheckRun::check_all(const std::vector<Job>& jobs, TraceFiles* traces, report::CheckedRooms& all) {
    const std::size_t at_once = std::clamp<std::size_t>(jobs.size(), 1, request_.jobs);
    options_ = request_.options;
    options_.threads = request_.jobs / at_once;
    options_.limits.memory = std::min(options_.limits.memory, memory_to_spare() / at_once);
    if (!request_.watch) options_.is_interrupted = is_interrupted;

    std::vector<Outcome> outcomes(jobs.size());
    const std::vector<bool> is_new = carry_over(jobs, outcomes);
    std::vector<SharedProgress> progress(jobs.size());
    const auto work = [&](std::size_t index, const std::atomic<bool>& is_cancelled) {
        const auto listener = [&](const SearchProgress& now) {
            if (is_cancelled) throw Cancelled();
            progress[index].set(now);
        };
        if (is_new[index]) check_job(jobs[index], listener, outcomes[index]);
    };
    ProgressLine line(console_);
    const auto await = [&](std::size_t index) { line.show(report::progress_text(progress[index].get())); };
    bool has_all_traces = true;
    const auto deliver = [&](std::size_t index) {
        line.clear();
        Outcome& outcome = outcomes[index];
        if (request_.watch) remember({content::utf8_text(jobs[index].path), jobs[index].level}, outcome);
        files_read_.add(outcome.files);
        if (outcome.is_passed_over) {
            console_.err << content::printable(content::utf8_text(jobs[index].path))
                         << ": passed over, since it is a world that cannot be proved, which 'soak' tests\n";
            return;
        }
        if (!console_.accepts(outcome.checked)) {
            all.unread.push_back(outcome.checked.error());
            return;
        }
        report::CheckedRoom& checked = all.rooms.emplace_back(std::move(*outcome.checked));
        if (traces != nullptr && !console_.accepts(traces->write(checked))) has_all_traces = false;
        if (!request_.json && is_new[index]) {
            console_.out << report::check_text(checked, jobs.size() == 1 && request_.shard.count == 1)
                         << std::flush;
        }
    };
    report::work_in_order(jobs.size(), request_.jobs, {work, await, deliver});
    const bool has_only_worlds =
        !jobs.empty() && request_.shard.count == 1 && std::ranges::all_of(outcomes, &Outcome::is_passed_over);
    if (has_only_worlds) {
        console_.show(all.unread.emplace_back(
            fault_of(request_.paths.front(), "there is no room here to check").value()));
    }
    return has_all_traces;
}

/// If `all` is null, this only checks that the reports can be written.
bool CheckRun::write_reports(Outputs& outputs, const report::CheckedRooms* all) const {
    struct Report {
        std::optional<std::string> path;
        FileKind kind;
        std::string (*text)(const report::CheckedRooms&);
    };
    const std::array<Report, 3> reports{{{request_.sarif, FileKind::sarif, report::check_sarif},
                                         {request_.junit, FileKind::junit, report::check_junit},
                                         {request_.html, FileKind::web_page, report::check_html}}};
    bool is_written = true;
    for (const auto& [path, kind, text] : reports) {
        if (!path) continue;
        const auto done = all != nullptr ? outputs.write({*path, kind}, content::bytes_of(text(*all)))
                                         : outputs.reserve({*path, kind});
        is_written = console_.accepts(done) && is_written;
    }
    return is_written;
}

ExitStatus CheckRun::run() {
    // Note the times before reading any file, so that a save in between is not missed.
    files_read_ = stamps_of(request_);
    const std::vector<Job> jobs = plan_jobs(request_, &console_);
    Outputs outputs;
    for (const Job& job : jobs) outputs.add_input(job.path);
    std::optional<TraceFiles> traces;
    if (request_.record) {
        CheckRequest unsharded = request_;
        unsharded.shard = {};
        traces.emplace(outputs, console_, *request_.record,
                       request_.shard.count == 1 ? jobs : plan_jobs(unsharded));
        if (!console_.accepts(traces->make_directory())) return ExitStatus::bad_input;
    }
    if (!write_reports(outputs, nullptr)) return ExitStatus::bad_input;
    report::CheckedRooms all{{}, {}, request_.is_strict};
    bool has_all_files = true;
    try {
        has_all_files = check_all(jobs, traces ? &*traces : nullptr, all);
    } catch (const Superseded&) {
        files_read_ = {};
        return ExitStatus::undecided;
    }
    has_all_files = write_reports(outputs, &all) && has_all_files;
    if (request_.json) {
        console_.out << report::check_json(all);
    } else if (jobs.size() != 1 || request_.shard.count > 1) {
        console_.out << "\n" << report::summary_text(all);
    }
    return has_all_files ? status_of(all) : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
