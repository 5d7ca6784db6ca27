#pragma once

#include <atomic>
#include <optional>

#include "capi/held.hpp"
#include "report/soak/soak_report.hpp"

// The steps of a soak, for the call that waits for it and for a job.
namespace steelyard::capi {

struct SoakSettings {
    std::uint64_t first_seed = 0;
    std::size_t runs = 0;
    std::size_t threads = 1;
};

/// It also fails the request if the room cannot be soaked. The room is null if the request has failed.
[[nodiscard]] SoakSettings soak_settings_of(Request& request, const Held<sy_room>* held,
                                            const sy_soak_options* options);
/// The report has just this world, and there is none if the soak was cut short. Other threads may use the two
/// atomics meanwhile. It reads only what never changes, so the handle need not be locked.
[[nodiscard]] std::optional<report::SoakedWorlds> run_soak(const Held<sy_room>& held,
                                                           const SoakSettings& settings,
                                                           const std::atomic<bool>& is_cancelled,
                                                           std::atomic<std::size_t>& finished_runs);
[[nodiscard]] const sy_soak_result* written_result(Results& out, const report::SoakedWorlds& all);

}  // namespace steelyard::capi
