#pragma once

#include "cli/play_session.hpp"

namespace steelyard::cli {

/// Tells a story that has no map, and reads the player's choices until they quit. It scrolls, like a book.
void play_story(PlaySession& session, const Console& console);

}  // namespace steelyard::cli
