#pragma once

#include <string>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::report {

/// What the room wants of a scale, or of one reading of a weigh-in.
struct AnswersText {
    std::string heading;
    /// Each combination that turns it on, and whether that can be reached. Reachable ones come first.
    std::vector<std::string> answers{};
};

/// A scale that is used only for its reading has the expressions that read it, and no answers.
[[nodiscard]] std::vector<AnswersText> answers_text(const Room& room,
                                                    const std::vector<ScaleAnswers>& scales);

}  // namespace steelyard::report
