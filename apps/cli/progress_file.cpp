#include "cli/progress_file.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "base/checksum.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard::cli {

void ProgressFile::carry_on_from(ByteView bytes) {
    superseded_ = checksum(bytes);
}

Result<void, Diagnostics> ProgressFile::write(Outputs& outputs, ByteView bytes) {
    std::error_code has_no_size;
    if (std::filesystem::file_size(output_.path, has_no_size) > 0 && !has_no_size) {
        const auto old = read_stored(output_.path);
        if (!old || (checksum(*old) != superseded_ && !std::ranges::equal(*old, bytes))) {
            const auto backup = outputs.back_up(output_);
            if (!backup) return failure(backup.error());
            if (std::ranges::count(backups_, *backup) == 0) backups_.push_back(*backup);
        }
    }
    auto written = outputs.write(output_, bytes);
    if (!written) return written;
    carry_on_from(bytes);
    // The file is this game's now, even if a reload renames the room.
    output_.room.reset();
    return {};
}

void ProgressFile::show_backups(const Console& console) const {
    for (const std::filesystem::path& backup : backups_) {
        console.err << content::printable(fmt::format("{}: note: what this held before is kept as {}",
                                                      content::utf8_text(output_.path),
                                                      content::utf8_text(backup))) +
                           "\n";
    }
}

}  // namespace steelyard::cli
