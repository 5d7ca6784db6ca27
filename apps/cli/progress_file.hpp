#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "cli/console.hpp"
#include "cli/outputs.hpp"

namespace steelyard::cli {

/// A save or a replay that may be written many times. The old file is backed up first, unless the new
/// contents continue from it.
class ProgressFile {
public:
    explicit ProgressFile(Output output) : output_(std::move(output)) {}

    [[nodiscard]] const Output& output() const { return output_; }

    /// Declares that the next write continues from these contents, so that they need no backup.
    void carry_on_from(ByteView bytes);
    /// Declares that the next write continues nothing, so that the old file is backed up.
    void start_afresh() { superseded_.reset(); }

    [[nodiscard]] Result<void, Diagnostics> write(Outputs& outputs, ByteView bytes);
    /// Says where the backups are, if any were made.
    void show_backups(const Console& console) const;

private:
    Output output_;
    /// The checksum of the contents that may be replaced.
    std::optional<std::uint64_t> superseded_;
    std::vector<std::filesystem::path> backups_;
};

}  // namespace steelyard::cli
