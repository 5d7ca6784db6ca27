#pragma once

#include <condition_variable>
#include <mutex>

#include "capi/request.hpp"
#include "steelyard/base/workers.hpp"

namespace steelyard::capi {

/// Workers for a host that can only be asked to lend threads. The jobs are handed out here, so the host
/// cannot skip one or run one twice.
class LentWorkers final : public Workers {
public:
    LentWorkers(sy_wake_workers wake, void* user) : wake_(wake), user_(user) {}

    void run(std::size_t count, const std::function<void(std::size_t)>& job) override;
    void help();

private:
    sy_wake_workers wake_;
    void* user_;
    std::mutex mutex_;
    std::condition_variable has_finished_;
    /// It is null between loops.
    const std::function<void(std::size_t)>* job_ = nullptr;
    std::size_t count_ = 0;
    std::size_t begun_ = 0;
    std::size_t finished_ = 0;
};

template <>
struct Held<sy_workers> : HandleState {
    static constexpr std::string_view noun = "workers";

    std::shared_ptr<LentWorkers> workers;
};

/// Workers that use a handle's for as long as it is live, and then the caller's thread alone. So the host is
/// never called back after a release.
[[nodiscard]] std::shared_ptr<Workers> link_to(Request& request, sy_workers* workers);

}  // namespace steelyard::capi
