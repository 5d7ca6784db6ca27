#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "cli/console.hpp"
#include "cli/outputs.hpp"

namespace steelyard::cli {

/// A save or a replay that may be written many times. What it holds is backed up first, unless the new
/// contents carry on from that.
class ProgressFile {
public:
    explicit ProgressFile(Output output) : output_(std::move(output)) {}

    [[nodiscard]] const Output& output() const { return output_; }

    /// What is written next carries on from these contents, as it does from the last that were written.
    void carry_on_from(ByteView bytes);
    /// What is written next carries on from nothing.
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
