// In place of the reader of Tiled maps, whose libraries are not to be had as headers alone.

#include "content/file.hpp"
#include "content/tiled/read_tiled.hpp"

namespace steelyard::content {

Result<Room, Diagnostics> read_tiled(std::string_view /*text*/, const std::filesystem::path& path,
                                     const Files& /*files*/, const ZoneScope* /*zone*/) {
    return fault_of(path,
                    "Tiled maps cannot be read in JavaScript; cook this one with the steelyard program");
}

}  // namespace steelyard::content
