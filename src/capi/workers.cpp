#include "capi/workers.hpp"

#include "capi/held.hpp"

namespace steelyard::capi {
namespace {

void run_alone(std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t index = 0; index < count; ++index) job(index);
}

class WorkersLink final : public Workers {
public:
    explicit WorkersLink(const std::shared_ptr<LentWorkers>& workers) : workers_(workers) {}

    void run(std::size_t count, const std::function<void(std::size_t)>& job) override {
        const std::shared_ptr<LentWorkers> workers = workers_.lock();
        workers ? workers->run(count, job) : run_alone(count, job);
    }

private:
    std::weak_ptr<LentWorkers> workers_;
};

}  // namespace

void LentWorkers::run(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::unique_lock lock(mutex_);
    if (job_ != nullptr) {
        // Another grid or world has the workers.
        lock.unlock();
        run_alone(count, job);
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

std::shared_ptr<Workers> link_to(Request& request, sy_workers* workers) {
    const auto held = request.share(workers);
    return held ? std::make_shared<WorkersLink>(held->workers) : nullptr;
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
