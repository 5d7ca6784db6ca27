#pragma once

#include <type_traits>
#include <utility>

#include <tl/expected.hpp>

namespace steelyard {

/// Either a value or an error. Test it, then read `*result` or `result.error()`.
template <class T, class Error>
using Result = tl::expected<T, Error>;

/// Wraps an error so that it converts to any `Result` with that error type.
template <class Error>
[[nodiscard]] constexpr tl::unexpected<std::decay_t<Error>> failure(Error&& error) {
    return tl::unexpected<std::decay_t<Error>>(std::forward<Error>(error));
}

}  // namespace steelyard
