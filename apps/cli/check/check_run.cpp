#include "cli/check/check_run.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include <fmt/core.h>

#include "cli/check/interrupt.hpp"
#include "cli/check/memory_cap.hpp"
#include "cli/check/trace_files.hpp"
#include "cli/crew.hpp"
#include "cli/progress_line.hpp"
#include "cli/room_files.hpp"
#include "cli/stored_files.hpp"
#include "content/text.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

/// A room was saved while it was being checked.
struct Superseded : std::exception {};
/// Ends a search whose result nobody will read.
struct Dismissed : std::exception {};

struct SharedProgress {
    std::atomic<std::uint64_t> states = 0;
    std::atomic<std::uint64_t> moves = 0;
};

Result<Room, Diagnostics> for_one_player(const Room& room, const std::filesystem::path& path) {
    if (RoomData::of(room).life) {
        return fault_of(
            path,
            "this world has characters, objects or a story, and 'check' can only prove a room with none; "
            "try it with 'soak'");
    }
    const auto players = std::ranges::distance(room.actors());
    if (players == 1) return room;
    return fault_of(path, fmt::format("this room has {} players, and 'check' can only prove a room for one; "
                                      "try it with 'run' or 'play'",
                                      players));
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

}  // namespace

Stamps stamps_of(const CheckRequest& request) {
    Stamps stamps;
    for (const std::string& path : request.paths) {
        for (const auto& file : files_of(path).value_or(std::vector<std::filesystem::path>{})) {
            stamps.add(file.string());
        }
    }
    return stamps;
}

void CheckRun::check_job(const Job& job, const ProgressListener& listener, Outcome& outcome) const {
    const auto read = job.file.and_then([&](const RoomFile& file) { return file.room(job.level); });
    outcome.is_passed_over = !job.is_named && read && RoomData::of(*read).life;
    const auto room = read.and_then([&](const Room& any) { return for_one_player(any, job.path); });
    if (!room) {
        for (const Diagnostic& error : room.error()) outcome.files.add(error.file);
        outcome.checked = failure(room.error());
        return;
    }
    for (const std::string& file : RoomData::of(*room).sources.includes) outcome.files.add(file);
    CheckOptions options = options_;
    options.on_progress = [&](const SearchProgress& progress) {
        if (request_.watch && outcome.files.are_stale()) throw Superseded();
        listener(progress);
    };
    outcome.checked = report::CheckedRoom{job.path.string(),
                                          job.file->is_collection() ? std::optional(job.level) : std::nullopt,
                                          *room, options.limits, check(*room, options)};
}

/// Fills in the outcomes that still hold from the round before, and says which jobs must be done anew.
std::vector<bool> CheckRun::carry_over(const std::vector<Job>& jobs, std::vector<Outcome>& outcomes) const {
    std::vector<bool> is_new(jobs.size(), true);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const auto earlier = earlier_.find({jobs[index].path.string(), jobs[index].level});
        if (earlier != earlier_.end()) {
            is_new[index] = earlier->second.files.are_stale() || !earlier->second.checked;
        }
        if (!is_new[index]) outcomes[index] = earlier->second;
        outcomes[index].files.add_as_in(files_read_, jobs[index].path.string());
    }
    return is_new;
}

bool CheckRun::check_all(const std::vector<Job>& jobs, report::CheckedRooms& all) {
    std::optional<ReplayFolder> traces;
    if (request_.record && !console_.accepts(traces.emplace(*request_.record).make_directory())) return false;
    const std::size_t at_once = std::clamp<std::size_t>(jobs.size(), 1, request_.jobs);
    options_ = request_.options;
    options_.threads = request_.jobs / at_once;
    options_.limits.memory = std::min(options_.limits.memory, memory_to_spare() / at_once);
    if (!request_.watch) options_.is_interrupted = [] { return Interrupt::has_come.load(); };

    std::vector<Outcome> outcomes(jobs.size());
    const std::vector<bool> is_new = carry_over(jobs, outcomes);
    std::vector<SharedProgress> progress(jobs.size());
    const auto work = [&](std::size_t index, const std::atomic<bool>& is_dismissed) {
        const auto listener = [&](const SearchProgress& now) {
            if (is_dismissed) throw Dismissed();
            progress[index].states = now.states;
            progress[index].moves = now.moves;
        };
        if (is_new[index]) check_job(jobs[index], listener, outcomes[index]);
    };
    ProgressLine line(console_);
    const auto await = [&](std::size_t index) {
        line.show(fmt::format("checking: {}, {}", report::counted(progress[index].states.load(), "state"),
                              report::counted(progress[index].moves.load(), "move")));
    };
    bool has_all_traces = true;
    const auto deliver = [&](std::size_t index) {
        line.clear();
        Outcome& outcome = outcomes[index];
        files_read_.add(outcome.files);
        if (request_.watch) earlier_[{jobs[index].path.string(), jobs[index].level}] = outcome;
        if (outcome.is_passed_over) {
            console_.err << content::printable(jobs[index].path.string())
                         << ": passed over, since it is a world, which 'soak' tests\n";
            return;
        }
        if (!console_.accepts(outcome.checked)) {
            all.unread.push_back(outcome.checked.error());
            return;
        }
        report::CheckedRoom& checked = all.rooms.emplace_back(std::move(*outcome.checked));
        if (traces && !console_.accepts(write_traces(*traces, checked))) has_all_traces = false;
        if (!request_.json && is_new[index]) {
            console_.out << report::check_text(checked, jobs.size() == 1 && request_.shard.count == 1)
                         << std::flush;
        }
    };
    work_in_order(jobs.size(), request_.jobs, {work, await, deliver});
    const bool has_only_worlds =
        !jobs.empty() && request_.shard.count == 1 && std::ranges::all_of(outcomes, &Outcome::is_passed_over);
    if (has_only_worlds) {
        console_.show(all.unread.emplace_back(
            fault_of(request_.paths.front(), "there is no room here to check").value()));
    }
    return has_all_traces;
}

/// With none, it only makes sure that they can be written.
bool CheckRun::write_reports(const report::CheckedRooms* all) const {
    struct Report {
        std::optional<std::string> path;
        ReportKind kind;
        std::string (*write)(const report::CheckedRooms&);
    };
    const std::array<Report, 3> reports{
        {{request_.sarif, {"SARIF", ".sarif", "sarif-2"}, report::check_sarif},
         {request_.junit, {"a JUnit report", ".xml", "<testsuite"}, report::check_junit},
         {request_.html, web_page, report::check_html}}};
    std::vector<std::string> taken;
    bool is_written = true;
    for (const Report& report : reports) {
        if (!report.path) continue;
        const std::string& path = *report.path;
        auto done = all != nullptr ? write_report(path, report.kind, report.write(*all))
                                   : can_write_report(path, report.kind);
        if (std::ranges::any_of(taken, [&](const std::string& other) { return are_one_file(path, other); })) {
            done = fault_of(path, "each report needs a file of its own");
        }
        is_written = console_.accepts(done) && is_written;
        taken.push_back(path);
    }
    return is_written;
}

ExitStatus CheckRun::run() {
    // Before any is read, so that a save in between is not missed.
    files_read_ = stamps_of(request_);
    if (!write_reports(nullptr)) return ExitStatus::bad_input;
    const std::vector<Job> jobs = plan_jobs(request_);
    report::CheckedRooms all{{}, {}, request_.is_strict};
    bool has_all_files = true;
    try {
        has_all_files = check_all(jobs, all);
    } catch (const Superseded&) {
        files_read_ = {};
        return ExitStatus::undecided;
    }
    if (request_.json) {
        console_.out << report::check_json(all);
    } else if (jobs.size() != 1 || request_.shard.count > 1) {
        console_.out << "\n" << report::summary_text(all);
    }
    return write_reports(&all) && has_all_files ? status_of(all) : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
