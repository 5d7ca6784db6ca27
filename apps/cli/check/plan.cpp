#include "cli/check/plan.hpp"

#include <utility>

#include "cli/room_files.hpp"

namespace steelyard::cli {

namespace fs = std::filesystem;

std::vector<Job> plan_jobs(const CheckRequest& request, const Console* console) {
    std::vector<Job> jobs;
    std::size_t dealt = 0;
    const auto deal = [&](Job job) {
        if ((dealt++ % request.shard.count) + 1 == request.shard.number) jobs.push_back(std::move(job));
    };
    for (const auto& [path, files, passed_over] : find_rooms(request.paths)) {
        if (console != nullptr) show_passed_over(passed_over, *console);
        if (!files) deal({path, failure(files.error())});
        for (const fs::path& name : files.value_or(std::vector<fs::path>{})) {
            const auto file = RoomFile::open(name);
            const std::size_t last = request.level.value_or(file ? file->levels() : 1);
            for (std::size_t level = request.level.value_or(1); level <= last; ++level) {
                deal({name, file, level, name == path});
            }
        }
    }
    return jobs;
}

}  // namespace steelyard::cli
