#pragma once

#include <memory>
#include <source_location>

#include "capi/request.hpp"

namespace steelyard::capi {

/// Keeps a handle's state alive, and keeps other calls out of it, until this is destroyed.
class HandleLock {
public:
    HandleLock(Request& request, std::shared_ptr<HandleState> holding);
    HandleLock(const HandleLock&) = delete;
    HandleLock& operator=(const HandleLock&) = delete;
    HandleLock(HandleLock&&) = delete;
    HandleLock& operator=(HandleLock&&) = delete;
    ~HandleLock();

    /// Call this only if the request has not failed.
    template <class Handle>
    [[nodiscard]] Held<Handle>& held() const {
        return static_cast<Held<Handle>&>(*holding_);
    }

    /// The first use in a call discards that function's earlier results on this handle.
    [[nodiscard]] Results& results(const char* function);

private:
    std::shared_ptr<HandleState> holding_;
    Results* results_ = nullptr;
};

/// A request that works on one handle. Use the handle's object only if the request has not failed.
template <class Handle>
class Call : public Request {
public:
    explicit Call(Handle* handle, const char* function = std::source_location::current().function_name())
        : lock_(*this, share(handle)), function_(function) {}

    [[nodiscard]] Held<Handle>* operator->() const { return &lock_.template held<Handle>(); }
    [[nodiscard]] Results& out() { return lock_.results(function_); }

private:
    HandleLock lock_;
    const char* function_;
};

}  // namespace steelyard::capi
