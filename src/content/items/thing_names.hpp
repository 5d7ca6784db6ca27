#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace steelyard::content {

/// Makes valid and distinct names for things out of their labels. Saves refer to things by name, so a name
/// depends on other rows only where two labels come to the same one.
class ThingNames {
public:
    /// The id is used as it is, if it is a valid name.
    [[nodiscard]] std::string add(std::string_view id, std::string_view label);

private:
    std::set<std::string> used_;
    std::map<std::string, int> copies_;
};

}  // namespace steelyard::content
