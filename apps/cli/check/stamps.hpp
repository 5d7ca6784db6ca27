#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "cli/platform.hpp"

namespace steelyard::cli {

/// When some files were last saved.
class Stamps {
public:
    /// Notes a file as it is now, unless it has been noted before. It need not exist.
    void add(const std::string& file) { stamps_.emplace(file, stamp_of(file)); }
    void add(const Stamps& others) { stamps_.insert(others.stamps_.begin(), others.stamps_.end()); }

    /// Notes a file with the time that `others` has for it, or else as it is now.
    void add_as_in(const Stamps& others, const std::string& file) {
        if (const auto found = others.stamps_.find(file); found != others.stamps_.end()) {
            stamps_.insert(*found);
        }
    }

    /// The same files, as they are now.
    [[nodiscard]] Stamps renewed() const {
        Stamps now;
        for (const auto& [file, stamp] : stamps_) now.add(file);
        return now;
    }

    [[nodiscard]] bool are_stale() const { return renewed() != *this; }

    friend bool operator==(const Stamps&, const Stamps&) = default;

private:
    using Stamp = std::pair<std::int64_t, std::uintmax_t>;

    static Stamp stamp_of(const std::string& file) {
        std::error_code ignored;
        return {platform::modification_time(file), std::filesystem::file_size(file, ignored)};
    }

    std::map<std::string, Stamp> stamps_;
};

}  // namespace steelyard::cli
