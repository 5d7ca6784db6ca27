#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/session/replay.hpp"

namespace steelyard::report {

struct PlayedReplay {
    std::string file;
    Replay replay;
    World world;  ///< The world where playing stopped.
    std::optional<Divergence> divergence{};
    /// The file of a room that it should have been played in, and was not.
    std::optional<std::string> other_room{};
    /// The file of a room with the same name but other content, which an earlier version may have read alike.
    std::optional<std::string> doubtful_room{};
    std::vector<SystemWork> profile{};

    /// Whether it diverges only because the rules have been corrected since it was recorded.
    [[nodiscard]] bool is_outdated() const { return divergence && divergence->is_from_earlier_version; }
    /// "other_room", "earlier_version", "diverges" or "matches".
    [[nodiscard]] std::string_view verdict() const;
    /// The ticks of the key frames, in order.
    [[nodiscard]] std::vector<Tick> key_frames() const;
    [[nodiscard]] std::uint64_t commands() const;
    /// Counts the commands that no player could give, which a leaderboard may want to know of.
    [[nodiscard]] std::uint64_t host_commands() const;
};

/// A table, after an empty line.
[[nodiscard]] std::string profile_text(const std::vector<SystemWork>& profile);

[[nodiscard]] std::string replay_text(const PlayedReplay& played, bool with_state);
[[nodiscard]] std::string replay_json(const PlayedReplay& played);

/// `same_content` is none where it is not known.
[[nodiscard]] std::string diff_text(const std::string& ours, const std::string& theirs,
                                    const std::optional<Divergence>& divergence,
                                    std::optional<bool> same_content);
[[nodiscard]] std::string diff_json(const std::optional<Divergence>& divergence,
                                    std::optional<bool> same_content);

}  // namespace steelyard::report
