#pragma once

#include "check/engines/engine.hpp"

namespace steelyard::search {

/// Answers a question with whichever engine can do so first. Their moves are taken off the options' limit.
///
/// The search by states begins, and a small room needs nothing else. From then on the other engines get a
/// turn each time that its work has grown fourfold, with as many moves as it has had. So no room takes much
/// longer than its best engine would. Once all is settled, the search goes on for shortest traces while that
/// looks affordable.
[[nodiscard]] Answer ask(const World& root, const Question& question, CheckOptions& options);

}  // namespace steelyard::search
