#pragma once

#include <future>
#include <mutex>

#include <fmt/format.h>

#include "capi/tools/check.hpp"
#include "capi/tools/soak.hpp"
#include "capi/tools/threads.hpp"
#include "report/thread.hpp"
#include "report/wording.hpp"

namespace steelyard::capi {

/// Work on a thread of its own. Its members are all that the two threads share.
class Job {
public:
    Job(std::shared_ptr<const Held<sy_room>> room, SearchSettings settings) {
        settings.options.is_interrupted = [this] { return is_cancelled_.load(); };
        settings.options.on_progress = [this](const SearchProgress& progress) { note(progress); };
        start([this, room = std::move(room), settings = std::move(settings)] {
            checked_ = run_check(*room, settings);
            // A small room is settled before any progress is reported.
            const CheckResult& result = checked_.rooms.front().result;
            note({result.states, search_progress().moves, result.solution.has_value(),
                  result.verdict() != Verdict::undecided});
        });
    }

    Job(std::shared_ptr<const Held<sy_room>> room, const SoakSettings& settings) : all_runs_(settings.runs) {
        start([this, room = std::move(room), settings] {
            soaked_ = run_soak(*room, settings, is_cancelled_, finished_runs_);
        });
    }

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void cancel() { is_cancelled_ = true; }
    [[nodiscard]] bool is_soak() const { return all_runs_ > 0; }

    /// Waits for the work, and throws what that threw. Each waiting thread needs its own copy of the future.
    void finish() const { std::shared_future(done_).get(); }
    /// Call `finish` before either of these.
    [[nodiscard]] const report::CheckedRooms& checked() const { return checked_; }
    [[nodiscard]] const std::optional<report::SoakedWorlds>& soaked() const { return soaked_; }

    [[nodiscard]] const sy_job_progress* write_progress(Results& out) const {
        // This is read first, so that a job that is done has its final figures.
        const bool is_done = done_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        const SearchProgress search = search_progress();
        const std::size_t runs = finished_runs_;
        const std::string text = is_soak() ? fmt::format("soaking: {} of {}", report::grouped(runs),
                                                         report::counted(all_runs_, "run"))
                                           : report::progress_text(search);
        return out.keep(sy_job_progress{.is_done = flag_of(is_done),
                                        .states = static_cast<std::int64_t>(search.states),
                                        .moves = static_cast<std::int64_t>(search.moves),
                                        .has_solution = flag_of(search.has_solution),
                                        .has_verdict = flag_of(search.has_verdict),
                                        .runs = static_cast<std::int64_t>(runs),
                                        .all_runs = static_cast<std::int64_t>(all_runs_),
                                        .text = out.text(is_done ? "done" : text)});
    }

private:
    void start(std::function<void()> work) {
        task_ = std::packaged_task<void()>(std::move(work));
        done_ = task_.get_future();
        if constexpr (has_threads) {
            thread_.emplace(std::ref(task_));
        } else {
            task_();
        }
    }

    void note(const SearchProgress& progress) {
        const std::scoped_lock lock(mutex_);
        search_ = progress;
    }

    [[nodiscard]] SearchProgress search_progress() const {
        const std::scoped_lock lock(mutex_);
        return search_;
    }

    std::atomic<bool> is_cancelled_ = false;
    mutable std::mutex mutex_;
    SearchProgress search_;  ///< It is guarded by the mutex.
    std::size_t all_runs_ = 0;
    std::atomic<std::size_t> finished_runs_ = 0;
    report::CheckedRooms checked_;
    std::optional<report::SoakedWorlds> soaked_;
    std::packaged_task<void()> task_;
    std::shared_future<void> done_;
    /// It is last, so the work has ended before any other member is destroyed.
    std::optional<report::Thread> thread_;
};

}  // namespace steelyard::capi
