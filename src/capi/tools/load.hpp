#pragma once

#include <string_view>

#include "capi/request.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::capi {

/// Each makes a new handle, or fails the request with the file's errors. Null files mean the disk. They may
/// throw, so call them only within `guarded`.
[[nodiscard]] std::shared_ptr<Held<sy_room>> loaded_room(Request& request, std::string_view path,
                                                         std::int32_t level, const Files& files);
[[nodiscard]] std::shared_ptr<Held<sy_cast>> loaded_cast(Request& request, std::string_view path,
                                                         const Files& files);

}  // namespace steelyard::capi
