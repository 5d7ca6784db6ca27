#pragma once

#include <map>
#include <memory>

#include "cli/check/plan.hpp"
#include "cli/check/stamps.hpp"
#include "cli/check/trace_files.hpp"
#include "cli/outputs.hpp"
#include "report/check_report.hpp"

namespace steelyard::cli {

/// Checks a request's rooms, prints the results and writes the reports.
class CheckRun {
public:
    /// The arguments must outlive it.
    CheckRun(const CheckRequest& request, const Console& console) : request_(request), console_(console) {}

    /// A later call checks and prints only the rooms whose files have changed. The summary, the JSON and the
    /// reports always cover every room. With `watch`, it stops as soon as a room that it is checking is
    /// saved.
    ExitStatus run();

    /// Every file that the last run read or would have, as it was then.
    [[nodiscard]] const Stamps& files_read() const { return files_read_; }

private:
    struct Outcome {
        Result<report::CheckedRoom, Diagnostics> checked = failure(Diagnostics{});
        Stamps files;
        bool is_passed_over = false;
        /// It is set only under `--watch`.
        std::shared_ptr<search::SummaryCache> summaries;
    };
    using ProgressListener = std::function<void(const SearchProgress&)>;
    using Key = std::pair<std::string, std::size_t>;

    void check_job(const Job& job, const ProgressListener& listener, Outcome& outcome) const;
    [[nodiscard]] std::vector<bool> carry_over(const std::vector<Job>& jobs,
                                               std::vector<Outcome>& outcomes) const;
    void remember(const Key& key, Outcome& outcome);
    [[nodiscard]] bool check_all(const std::vector<Job>& jobs, TraceFiles* traces, report::CheckedRooms& all);
    [[nodiscard]] bool write_reports(Outputs& outputs, const report::CheckedRooms* all) const;

    const CheckRequest& request_;
    const Console& console_;
    std::map<Key, Outcome> earlier_;
    /// The options for each room of this round.
    CheckOptions options_;
    Stamps files_read_;
};

/// The files that the request's paths stand for now.
[[nodiscard]] Stamps stamps_of(const CheckRequest& request);

}  // namespace steelyard::cli
