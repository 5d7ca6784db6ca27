#pragma once

#include <optional>

#include "capi/held.hpp"
#include "report/check_report.hpp"

// The steps of a check, for the calls that wait for it and for a job.
namespace steelyard::capi {

struct SearchSettings {
    CheckOptions options;
    std::optional<report::Seconds> time;
};

[[nodiscard]] SearchSettings search_settings_of(Request& request, const sy_check_options* options);
/// The report has just this room. It reads only what never changes, so the handle need not be locked.
[[nodiscard]] report::CheckedRooms run_check(const Held<sy_room>& held, const SearchSettings& settings);
[[nodiscard]] const sy_check_result* written_result(Results& out, const report::CheckedRooms& all);

}  // namespace steelyard::capi
