#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/replay_folder.hpp"
#include "cli/room_files.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/text.hpp"
#include "report/parallel.hpp"
#include "report/soak/soak_report.hpp"
#include "report/wording.hpp"
#include "soak/run.hpp"
#include "steelyard/content/load.hpp"
#include "world/design_notes.hpp"

namespace steelyard::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto most_runs = static_cast<std::size_t>(SoakPlan::most_runs);

bool is_name_of_moment(std::string_view name) {
    return take_numbered(name, "seed-", 18) && take_numbered(name, ".tick-", SIZE_MAX) && name.empty();
}

std::optional<std::string> objection_to(const SoakRequest& request) {
    if (request.runs.value_or(0) > most_runs || request.shard.count > most_runs) {
        return fmt::format("there may be at most {} runs, or shards", report::grouped(most_runs));
    }
    if (request.runs.value_or(most_runs) < request.shard.count) return "there are fewer runs than shards";
    return std::nullopt;
}

class SoakRun {
public:
    SoakRun(const SoakRequest& request, const Console& console)
        : request_(request),
          console_(console),
          replays_(outputs_, console, request.record.value_or("soak-replays"), is_name_of_moment) {}

    ExitStatus run() {
        if (!console_.accepts(reserve_files())) return ExitStatus::bad_input;
        for (const FoundFiles& found : find_rooms(request_.paths)) soak_all_of(found);
        if (request_.json) {
            console_.out << report::soak_json(all_);
        } else if (all_.worlds.size() > 1) {
            console_.out << '\n' << report::summary_text(all_);
        }
        if (request_.html && !console_.accepts(outputs_.write({*request_.html, FileKind::web_page},
                                                              content::bytes_of(report::soak_html(all_))))) {
            has_all_files_ = false;
        }
        if (!has_all_files_ || !all_.unread.empty()) return ExitStatus::bad_input;
        const auto is_clean = [](const report::SoakedWorld& world) { return world.findings.empty(); };
        return std::ranges::all_of(all_.worlds, is_clean) ? ExitStatus::ok : ExitStatus::fault;
    }

private:
    Result<void, Diagnostics> reserve_files() {
        for (const std::string& path : request_.paths) {
            for (const fs::path& file : files_of(path).value_or(std::vector<fs::path>{})) {
                outputs_.add_input(file);
            }
        }
        auto ready = request_.record ? replays_.make_directory() : Result<void, Diagnostics>{};
        return ready && request_.html ? outputs_.reserve({*request_.html, FileKind::web_page}) : ready;
    }

    void refuse(const Diagnostics& errors) { console_.show(all_.unread.emplace_back(errors)); }

    void soak_all_of(const FoundFiles& found) {
        const auto& [path, files, passed_over] = found;
        show_passed_over(passed_over, console_);
        if (!files) refuse(files.error());
        bool has_only_rooms = files.has_value();
        for (const fs::path& file : files.value_or(std::vector<fs::path>{})) {
            const auto room = load_room(file);
            if (room && !RoomData::of(*room).is_world) continue;
            has_only_rooms = false;
            if (!room) {
                refuse(room.error());
            } else if (!RoomData::of(*room).notes->soak) {
                refuse(fault_of(file, "a cooked world has no lines and no [soak]; give its source").value());
            } else {
                soak_world(file, *room);
            }
        }
        if (has_only_rooms) {
            refuse(fault_of(path, "there is no world with characters or a story here; 'check' proves a room")
                       .value());
        }
    }

    /// Each shard gets a consecutive range of seeds, and so both kinds of player.
    [[nodiscard]] std::pair<std::uint64_t, std::size_t> seeds_for(const SoakPlan& plan) const {
        const auto [number, count] = request_.shard;
        const std::uint64_t runs =
            request_.runs ? *request_.runs : static_cast<std::uint64_t>(plan.runs) * count;
        const std::uint64_t first = runs * (number - 1) / count;
        return {first, static_cast<std::size_t>((runs * number / count) - first)};
    }

    void soak_world(const fs::path& file, const Room& room) {
        auto sums = std::make_unique<soak::Soak>(room);
        const soak::Subject& subject = sums->subject();
        const auto seeds = seeds_for(subject.plan());
        std::vector<std::unique_ptr<soak::Tally>> tallies(seeds.second);
        ProgressLine line(console_);
        const auto work = [&](std::size_t index, const std::atomic<bool>& is_cancelled) {
            tallies[index] =
                std::make_unique<soak::Tally>(soak::run(subject, seeds.first + index, is_cancelled));
        };
        const auto await = [&](std::size_t index) {
            line.show(fmt::format("soaking {}: run {} of {}",
                                  content::printable(content::utf8_text(file.filename())),
                                  report::grouped(index + 1), report::grouped(tallies.size())));
        };
        report::work_in_order(
            tallies.size(), request_.jobs,
            {work, await, [&](std::size_t index) { sums->add(*std::exchange(tallies[index], nullptr)); }});
        line.clear();

        report::SoakedWorld& world = all_.worlds.emplace_back(content::utf8_text(file), std::move(sums));
        const std::string stem = replays_.take_stem(content::utf8_text(file.stem()), room.name());
        write_replays(stem, room.name(), world);
        remove_stale_replays(stem, room.name(), seeds.first, seeds.second);
        if (!request_.json) {
            console_.out << (all_.worlds.size() > 1 ? "\n" : "") << report::soak_text(world) << std::flush;
        }
    }

    /// Findings of one moment share a file.
    void write_replays(const std::string& stem, const std::string& room, report::SoakedWorld& world) {
        std::map<std::string, std::string> written;
        for (report::SoakFinding& finding : world.findings) {
            const soak::Moment& moment = finding.fault.moment;
            const auto [entry, is_new] =
                written.try_emplace(fmt::format("seed-{}.tick-{}", moment.seed, moment.tick));
            if (is_new) {
                const auto path =
                    replays_.write(stem, room, entry->first, replay_to(world.soak->subject(), moment));
                has_all_files_ = console_.accepts(path) && has_all_files_;
                entry->second = path.value_or("");
            }
            finding.replay = entry->second;
        }
    }

    /// Removes only the replays of the seeds that were played, since other shards may share the directory.
    void remove_stale_replays(const std::string& stem, const std::string& room, std::uint64_t first_seed,
                              std::size_t seeds) {
        const auto was_played = [&](const std::string& name, const fs::path& /*path*/) {
            return std::stoull(name.substr(name.find('-') + 1)) - first_seed < seeds;
        };
        has_all_files_ = console_.accepts(replays_.remove_stale(stem, room, was_played)) && has_all_files_;
    }

    const SoakRequest& request_;
    const Console& console_;
    Outputs outputs_;
    ReplayFolder replays_;
    report::SoakedWorlds all_;
    bool has_all_files_ = true;
};

}  // namespace

ExitStatus soak_command(const SoakRequest& request, const Console& console) {
    if (const auto objection = objection_to(request)) {
        console.err << "steelyard: error: " << *objection << '\n';
        return ExitStatus::bad_input;
    }
    return SoakRun(request, console).run();
}

}  // namespace steelyard::cli
