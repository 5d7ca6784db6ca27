#pragma once

#include <cstddef>
#include <map>
#include <string_view>

#include "content/zone/joiner.hpp"

// A zone's rooms together have the limits of one room.
namespace steelyard::content {

/// Stops the log at a member, if with it the zone has more than `most` of something.
void limit_zone(std::size_t most, std::size_t count, std::string_view plural, const Member& member,
                ErrorLog& log);

/// Counts what rooms cannot share, so that a zone that is too large is refused before the rest of it is read.
class ZoneSize {
public:
    /// Stops the log if the member takes the zone past a limit.
    void add(const Member& member, ErrorLog& log);

private:
    std::map<std::string_view, std::size_t> totals_;
};

}  // namespace steelyard::content
