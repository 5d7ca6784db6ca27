#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/text.hpp"
#include "report/wording.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {

ExitStatus cook_command(const CookRequest& request, const Console& console) {
    const auto file = RoomFile::open(request.room);
    if (!console.accepts(file)) return ExitStatus::bad_input;
    const auto room = file->room(request.level);
    if (!console.accepts(room)) return ExitStatus::bad_input;

    const std::string beside = content::utf8_text(std::filesystem::path(request.room).replace_extension()) +
                               (file->is_collection() ? fmt::format("-{}", request.level) : "") + ".cooked";
    const std::string output = request.output.value_or(beside);
    const Bytes cooked = cook(*room);
    Outputs outputs;
    add_sources(outputs, request.room, *room);
    if (!console.accepts(outputs.write({output, FileKind::cooked_room}, cooked))) {
        return ExitStatus::bad_input;
    }
    console.out << content::printable(fmt::format("{}: cooked ({}; {}, content {})", output, room->name(),
                                                  report::counted(cooked.size(), "byte"),
                                                  report::hexadecimal(fingerprint(*room))))
                << '\n';
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
