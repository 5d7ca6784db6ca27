#include "cli/zip_archive.hpp"

#include <algorithm>
#include <array>

#include <unzip.h>

#include "content/text.hpp"

namespace steelyard::cli {
namespace {

ZipArchive::Stream& zip_stream(void* handle) {
    return *static_cast<ZipArchive::Stream*>(handle);
}

unzFile open_zip(ZipArchive::Stream& whole) {
    zlib_filefunc64_def functions{};
    functions.opaque = &whole;
    functions.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
    functions.zclose_file = [](void* /*opaque*/, void* /*handle*/) { return 0; };
    functions.zerror_file = functions.zclose_file;
    functions.ztell64_file = [](void* /*opaque*/, void* handle) -> ZPOS64_T {
        return zip_stream(handle).offset;
    };
    functions.zread_file = [](void* /*opaque*/, void* handle, void* out, uLong size) {
        auto& [bytes, offset] = zip_stream(handle);
        const std::size_t copied = bytes.copy(static_cast<char*>(out), size, offset);
        offset += copied;
        return static_cast<uLong>(copied);
    };
    functions.zseek64_file = [](void* /*opaque*/, void* handle, ZPOS64_T distance, int origin) {
        auto& [bytes, offset] = zip_stream(handle);
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) distance += offset;
        if (origin == ZLIB_FILEFUNC_SEEK_END) distance += bytes.size();
        if (distance > bytes.size()) return -1L;
        offset = static_cast<std::size_t>(distance);
        return 0L;
    };
    return unzOpen2_64("", &functions);
}

}  // namespace

ZipArchive::ZipArchive(std::string_view bytes)
    : stream_(std::make_unique<Stream>(Stream{bytes})), archive_(open_zip(*stream_), unzClose) {
    if (!archive_) return;
    void* const archive = archive_.get();
    for (int status = unzGoToFirstFile(archive); status == UNZ_OK; status = unzGoToNextFile(archive)) {
        // The last byte stays zero, to end a name that is cut short.
        std::array<char, 512> name{};
        if (unzGetCurrentFileInfo64(archive, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
            UNZ_OK) {
            break;
        }
        entries_.emplace(content::lower_case(name.data()), unzGetOffset64(archive));
    }
}

Result<std::string, std::string> ZipArchive::read(const std::string& name, std::size_t most) {
    if (!archive_) return failure("it is cut short or damaged");
    const auto entry = entries_.find(content::lower_case(name));
    if (entry == entries_.end()) return failure("it has no part " + content::quote(name));
    const std::string damaged = "its part " + content::quote(name) + " cannot be unpacked";
    void* const archive = archive_.get();
    if (unzSetOffset64(archive, entry->second) != UNZ_OK || unzOpenCurrentFile(archive) != UNZ_OK) {
        return failure(damaged);
    }
    // The size that the archive states is not trusted.
    constexpr std::size_t chunk = 1U << 16U;
    std::string bytes;
    int count = 1;
    while (count > 0 && bytes.size() < most) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(had + chunk, most));
        count = unzReadCurrentFile(archive, &bytes[had], static_cast<unsigned>(bytes.size() - had));
        bytes.resize(had + static_cast<std::size_t>(std::max(count, 0)));
    }
    // Closing compares the checksum, but only of a file that was read to its stated end.
    const bool is_whole = count == 0 && unzeof(archive) == 1;
    if (unzCloseCurrentFile(archive) != UNZ_OK || (!is_whole && bytes.size() < most)) return failure(damaged);
    return bytes;
}

}  // namespace steelyard::cli
