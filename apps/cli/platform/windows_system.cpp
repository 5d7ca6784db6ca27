// Arguments, files and memory on Windows.
#ifdef _WIN32

#include <algorithm>
#include <cstring>
#include <optional>
#include <set>

#include <io.h>
#include <share.h>
#include <windows.h>

#include "cli/platform.hpp"

// The program gives paths as UTF-8 strings. With MSVC the manifest sees to that.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13
#error "The program needs GCC 13 or later on Windows. Earlier ones misread a path that is not ASCII."
#endif

namespace steelyard::cli::platform {
namespace {

namespace fs = std::filesystem;

/// The path of a file that exists, with its links, its short names and the case of its letters resolved.
std::optional<fs::path> final_path(const fs::path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) return std::nullopt;
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    const DWORD length = GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    CloseHandle(file);
    if (length == 0 || length >= name.size()) return std::nullopt;
    name.resize(length);
    constexpr std::wstring_view share = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive = LR"(\\?\)";
    if (name.starts_with(share)) return LR"(\\)" + name.substr(share.size());
    return name.starts_with(drive) ? name.substr(drive.size()) : name;
}

/// Like a POSIX shell, this sorts the paths and leaves out names that start with a dot.
std::set<std::wstring> matches_of(const std::wstring& pattern) {
    std::set<std::wstring> paths;
    if (pattern.find_first_of(L"*?") == std::wstring::npos) return paths;
    WIN32_FIND_DATAW file{};
    HANDLE search = FindFirstFileW(pattern.c_str(), &file);
    if (search == INVALID_HANDLE_VALUE) return paths;
    const std::wstring folder = pattern.substr(0, pattern.find_last_of(LR"(\/:)") + 1);
    for (bool has_more = true; has_more; has_more = FindNextFileW(search, &file) != 0) {
        if (file.cFileName[0] != L'.') paths.insert(folder + file.cFileName);
    }
    FindClose(search);
    return paths;
}

}  // namespace

std::vector<std::string> expanded_arguments(const std::vector<std::wstring>& arguments) {
    std::vector<std::string> expanded;
    for (const std::wstring& argument : arguments) {
        const std::set<std::wstring> paths = matches_of(argument);
        if (paths.empty()) expanded.push_back(utf8_of(argument));
        for (const std::wstring& path : paths) expanded.push_back(utf8_of(path));
    }
    return expanded;
}

std::uint64_t memory_limit() {
    std::uint64_t least = UINT64_MAX;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    if (QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof(job), nullptr) !=
        0) {
        const DWORD limits = job.BasicLimitInformation.LimitFlags;
        if ((limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0) least = job.ProcessMemoryLimit;
        if ((limits & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0)
            least = std::min<std::uint64_t>(least, job.JobMemoryLimit);
    }
    return least;
}

// MinGW's `weakly_canonical` knows nothing of links, of case or of network shares.
fs::path canonical_path(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    if (error) return path;
    fs::path missing;
    for (fs::path above = whole;; above = above.parent_path()) {
        if (const auto resolved = final_path(above)) return missing.empty() ? *resolved : *resolved / missing;
        if (!above.has_relative_path()) return whole;
        missing = missing.empty() ? above.filename() : above.filename() / missing;
    }
}

// MinGW's `last_write_time` has only whole seconds.
std::int64_t modification_time(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (GetFileAttributesExW(canonical_path(path).c_str(), GetFileExInfoStandard, &file) == 0) return 0;
    return (std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32) | file.ftLastWriteTime.dwLowDateTime;
}

std::FILE* open_file(const fs::path& path, const char* mode) {
    return _wfsopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str(), _SH_DENYNO);
}

std::error_code replace_file(const fs::path& from, const fs::path& to) {
    // A file cannot be replaced while it is open, and virus scanners and indexers open each for a moment.
    constexpr int tries = 20;
    for (int tried = 1;; ++tried) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
            return {};
        const DWORD error = GetLastError();
        const bool is_in_use = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!is_in_use || tried == tries) return {static_cast<int>(error), std::system_category()};
        Sleep(50);
    }
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

}  // namespace steelyard::cli::platform

#endif
