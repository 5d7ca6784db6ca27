#include "capi/workers.hpp"

#include "capi/held.hpp"

namespace steelyard::capi {

void LentWorkers::run(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::unique_lock lock(mutex_);
    if (job_ != nullptr) {
        // Another grid or world has the workers.
        lock.unlock();
        for (std::size_t index = 0; index < count; ++index) job(index);
        return;
    }
    job_ = &job;
    count_ = count;
    begun_ = finished_ = 0;
    lock.unlock();
    wake_(user_, static_cast<std::int64_t>(count));
    help();
    lock.lock();
    has_finished_.wait(lock, [this] { return finished_ == count_; });
    job_ = nullptr;
}

void LentWorkers::help() {
    std::unique_lock lock(mutex_);
    while (begun_ < count_) {
        const std::size_t index = begun_++;
        const std::function<void(std::size_t)>& job = *job_;
        lock.unlock();
        job(index);
        lock.lock();
        if (++finished_ == count_) has_finished_.notify_all();
    }
}

std::shared_ptr<Workers> optional_workers(Request& request, sy_workers* workers) {
    const auto held = workers != nullptr ? request.share(workers) : nullptr;
    return held ? held->workers : nullptr;
}

}  // namespace steelyard::capi

using namespace steelyard::capi;

sy_status sy_workers_create(sy_wake_workers wake, void* user, sy_workers** workers) {
    Request request;
    request.require(wake != nullptr, "the function that wakes the workers is missing");
    return request.make(workers,
                        [&] { return hold<sy_workers>({}, std::make_shared<LentWorkers>(wake, user)); });
}

sy_status sy_workers_help(sy_workers* workers) {
    Request request;
    const auto held = request.share(workers);
    return request.run([&] { held->workers->help(); });
}
