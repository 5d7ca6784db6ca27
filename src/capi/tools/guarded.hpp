#pragma once

#include <exception>

#include "capi/request.hpp"

namespace steelyard::capi {

/// Work that fails the request where it would have thrown, since no exception may reach C.
[[nodiscard]] auto guarded(Request& request, const auto& work) {
    return [&request, &work]() -> decltype(work()) {
        try {
            return work();
        } catch (const std::exception& error) {
            request.fail(SY_INTERNAL, error.what());
            return decltype(work())();
        }
    };
}

}  // namespace steelyard::capi
