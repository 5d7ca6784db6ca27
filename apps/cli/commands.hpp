#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/play_session.hpp"
#include "report/timed_search.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::cli {

enum class ExitStatus : std::uint8_t { ok = 0, fault = 1, bad_input = 2, undecided = 3, internal_error = 70 };

/// One of several equal parts of the rooms or the seeds. Shards are numbered from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

struct CheckRequest {
    std::vector<std::string> paths;
    std::optional<std::size_t> level;
    CheckOptions options;
    /// The wall-clock limit for each room.
    std::optional<report::Seconds> max_seconds;
    std::optional<std::string> record;
    std::optional<std::string> sarif;
    std::optional<std::string> junit;
    std::optional<std::string> html;
    std::size_t jobs = 1;
    Shard shard;
    bool json = false;
    bool is_strict = false;
    bool watch = false;
};

struct SoakRequest {
    std::vector<std::string> paths;
    /// The runs over all shards. By default, each shard does as many as the world asks for.
    std::optional<std::size_t> runs;
    std::optional<std::string> record;
    std::optional<std::string> html;
    std::size_t jobs = 1;
    Shard shard;
    bool json = false;
};

struct SumsRequest {
    std::vector<Weight> weights;
    /// Just one of these four is given.
    std::optional<Weight> target;
    std::optional<Weight> at_least;
    std::optional<std::pair<Weight, Weight>> between;
    bool is_partition = false;
    Weight tolerance = 0;
    bool json = false;
};

struct TelemetryRequest {
    std::string room;
    std::size_t level = 1;
    std::vector<std::string> logs;
    bool json = false;
};

struct PlayRequest {
    PlaySessionRequest session;
    /// The wall-clock limit for each hint.
    std::optional<report::Seconds> max_seconds;
};

struct RunRequest {
    PlaySessionRequest session;
    std::string script = "-";
    bool json = false;
};

struct SimulateRequest {
    PlaySessionRequest session;
    /// The default is one day.
    std::optional<Tick> ticks;
    std::vector<std::string> who;
    Tick ticks_a_frame = 1;
    bool is_quiet = false;
    bool is_only_story = false;
    bool json = false;
    bool watch = false;
};

struct WhyRequest {
    std::string replay;
    std::optional<std::string> who;
    std::optional<std::string> event;
    std::optional<std::string> part;
    std::optional<std::string> job;
    /// Its x and y, or nothing.
    std::vector<int> cell;
    /// The default is the last tick.
    std::optional<Tick> tick;
    std::optional<std::string> why_not;
    bool json = false;
};

struct RatesRequest {
    std::string room;
    std::optional<Work> moves;
    bool json = false;
};

struct CookRequest {
    std::string room;
    std::size_t level = 1;
    std::optional<std::string> output;
};

struct ReplayRequest {
    std::string file;
    std::optional<Tick> to;
    std::optional<std::string> room;
    std::size_t level = 1;
    std::optional<std::string> save;
    bool list = false;
    bool profile = false;
    bool json = false;
};

struct ImportRequest {
    std::string table;
    std::string unit;
    std::optional<std::string> table_unit;
    std::optional<std::string> name_column;
    std::optional<std::string> weight_column;
    std::optional<std::string> decimal;
    std::optional<std::string> sheet;
    bool skip_bad = false;
    bool round = false;
};

struct NewRequest {
    std::string kind;
    std::optional<std::string> file;
};

struct DiffRequest {
    std::string ours;
    std::string theirs;
    bool json = false;
};

[[nodiscard]] ExitStatus new_command(const NewRequest& request, const Console& console);
[[nodiscard]] ExitStatus check_command(const CheckRequest& request, const Console& console);
[[nodiscard]] ExitStatus soak_command(const SoakRequest& request, const Console& console);
[[nodiscard]] ExitStatus sums_command(const SumsRequest& request, const Console& console);
[[nodiscard]] ExitStatus telemetry_command(const TelemetryRequest& request, const Console& console);
[[nodiscard]] ExitStatus run_command(const RunRequest& request, const Console& console);
[[nodiscard]] ExitStatus play_command(const PlayRequest& request, const Console& console);
[[nodiscard]] ExitStatus simulate_command(const SimulateRequest& request, const Console& console);
[[nodiscard]] ExitStatus why_command(const WhyRequest& request, const Console& console);
[[nodiscard]] ExitStatus rates_command(const RatesRequest& request, const Console& console);
[[nodiscard]] ExitStatus cook_command(const CookRequest& request, const Console& console);
[[nodiscard]] ExitStatus replay_command(const ReplayRequest& request, const Console& console);
[[nodiscard]] ExitStatus import_command(const ImportRequest& request, const Console& console);
[[nodiscard]] ExitStatus diff_command(const DiffRequest& request, const Console& console);

/// The whole program, given the arguments after its name.
[[nodiscard]] ExitStatus run_program(std::vector<std::string> arguments, const Console& console);

}  // namespace steelyard::cli
