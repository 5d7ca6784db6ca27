#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace steelyard::test {

/// A new directory that is removed with the object.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(root_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name = "") const { return (root_ / name).string(); }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& text) {
        std::filesystem::create_directories((root_ / name).parent_path());
        std::ofstream(root_ / name, std::ios::binary) << text;
        return path(name);
    }

private:
    std::filesystem::path root_ =
        std::filesystem::temp_directory_path() / ("steelyard-" + std::to_string(std::random_device{}()));
};

}  // namespace steelyard::test
