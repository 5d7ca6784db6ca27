#pragma once

#include <string>
#include <vector>

#include "support/rooms.hpp"

namespace steelyard::test {

/// The blocks of code in one language on a page of `docs`.
[[nodiscard]] inline std::vector<std::string> examples_in(const std::string& page,
                                                          const std::string& language) {
    const std::string text = read_text(project_path("docs/" + page + ".md"));
    const std::string opening = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

}  // namespace steelyard::test
