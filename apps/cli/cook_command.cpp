#include <ostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "report/wording.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {
namespace {

/// No command could open a larger one.
Result<void, Diagnostics> check_cooked_size(const std::string& room, const Bytes& cooked) {
    using content::limits::cooked_bytes;
    if (cooked.size() <= cooked_bytes) return {};
    return content::fault_of(
        room, fmt::format("a cooked room may be at most {} MiB, and this would take {}",
                          cooked_bytes / content::limits::mebibyte, report::counted(cooked.size(), "byte")));
}

}  // namespace

ExitStatus cook_command(const CookRequest& request, const Console& console) {
    const auto file = RoomFile::open(request.room);
    if (!console.accepts(file)) return ExitStatus::bad_input;
    const auto room = file->room(request.level);
    if (!console.accepts(room)) return ExitStatus::bad_input;

    const std::string beside = std::filesystem::path(request.room).replace_extension().string() +
                               (file->is_collection() ? fmt::format("-{}", request.level) : "") + ".cooked";
    const std::string output = request.output.value_or(beside);
    const Bytes cooked = cook(*room);
    if (!console.accepts(check_cooked_size(request.room, cooked))) return ExitStatus::bad_input;
    if (!console.accepts(write_stored(output, Format::cooked, cooked))) return ExitStatus::bad_input;
    console.out << content::printable(fmt::format("{}: cooked ({}; {}, content {})", output, room->name(),
                                                  report::counted(cooked.size(), "byte"),
                                                  report::hexadecimal(fingerprint(*room))))
                << '\n';
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
