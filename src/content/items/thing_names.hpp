#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace steelyard::content {

/// Makes valid and distinct names for things out of their labels. Saves refer to things by name, so a name
/// depends on other rows only where two labels come to the same one.
class ThingNames {
public:
    /// Keeps an id from being given to a label. Call it for every item first.
    void reserve(std::string_view id);
    /// The id is used as it is, if it can be a name. None if an earlier row has that id.
    [[nodiscard]] std::optional<std::string> add(std::string_view id, std::string_view label);

private:
    std::set<std::string> used_;
    std::set<std::string> ids_;
    std::map<std::string, int> copies_;
};

}  // namespace steelyard::content
