#pragma once

#include <memory>
#include <source_location>

#include "capi/request.hpp"

namespace steelyard::capi {

/// A handle's holding, kept alive and kept from other calls for as long as this lasts.
class Claim {
public:
    Claim(Request& request, std::shared_ptr<Holding> holding);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    Claim(Claim&&) = delete;
    Claim& operator=(Claim&&) = delete;
    ~Claim();

    /// Only while the request stands.
    template <class Handle>
    [[nodiscard]] Held<Handle>& held() const {
        return static_cast<Held<Handle>&>(*holding_);
    }

    /// The function's earlier results on this handle are given up at the first use.
    [[nodiscard]] Results& results(const char* function);

private:
    std::shared_ptr<Holding> holding_;
    Results* results_ = nullptr;
};

/// A request that has a handle to work on. Reach that only while the request stands.
template <class Handle>
class Call : public Request {
public:
    explicit Call(Handle* handle, const char* function = std::source_location::current().function_name())
        : claim_(*this, share(handle)), function_(function) {}

    [[nodiscard]] Held<Handle>* operator->() const { return &claim_.template held<Handle>(); }
    [[nodiscard]] Results& out() { return claim_.results(function_); }

    /// Of a `save` function and a `restore` function.
    sy_status give_bytes(sy_bytes* bytes, const auto& write) {
        return give(bytes, [&] {
            const Bytes written = write();
            return require(written.size() <= INT32_MAX, "the result is over 2 GiB", SY_REFUSED)
                       ? out().bytes(written)
                       : sy_bytes{};
        });
    }
    sy_status take_bytes(sy_bytes bytes, const auto& read) {
        const ByteView view = items(bytes, "the bytes' address");
        return run([&] { accept(read(view)); });
    }

private:
    Claim claim_;
    const char* function_;
};

}  // namespace steelyard::capi
