#include "capi/call.hpp"

#include <utility>

namespace steelyard::capi {

HandleLock::HandleLock(Request& request, std::shared_ptr<HandleState> holding) {
    if (!holding) return;
    if (holding->is_busy->test_and_set(std::memory_order_acquire)) {
        request.fail(SY_BUSY, "the handle is in another call, on another thread or around this callback");
    } else {
        holding_ = std::move(holding);
    }
}

HandleLock::~HandleLock() {
    if (holding_) holding_->is_busy->clear(std::memory_order_release);
}

Results& HandleLock::results(const char* function) {
    if (results_ == nullptr) {
        results_ = &holding_->results.try_emplace(function, resource_of(holding_->memory)).first->second;
        results_->clear();
    }
    return *results_;
}

}  // namespace steelyard::capi
