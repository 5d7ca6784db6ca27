#pragma once

#include <map>
#include <set>

#include "steelyard/content/file_reader.hpp"

namespace steelyard::capi {

/// The files and folders that a host has given. It notes each path that a load asks for and the host has
/// not been asked about.
class HostFiles final : public FileReader {
public:
    [[nodiscard]] Result<std::string, std::string> read(const std::string& path,
                                                        std::size_t most) const override {
        if (const auto found = files.find(path); found != files.end()) return found->second.substr(0, most);
        note(path);
        return failure(folders.contains(path) ? "it is a directory" : "there is no such file");
    }

    [[nodiscard]] std::optional<std::vector<std::string>> list(const std::string& folder) const override {
        if (const auto found = folders.find(folder); found != folders.end()) return found->second;
        note(folder);
        return std::nullopt;
    }

    std::map<std::string, std::string> files;
    std::map<std::string, std::vector<std::string>> folders;
    /// The paths that the host has been asked about or has added. One that is neither a file nor a folder is
    /// missing.
    std::set<std::string> known;
    mutable std::set<std::string> wanted;

private:
    void note(const std::string& path) const {
        if (!known.contains(path)) wanted.insert(path);
    }
};

}  // namespace steelyard::capi
