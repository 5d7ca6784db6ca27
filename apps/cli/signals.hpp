#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "cli/platform.hpp"

namespace steelyard::cli {

/// While it lasts, some signals that would end the program are only noted. When it is destroyed, one that
/// came is raised again, so the program ends as its caller expects, only later. A signal that the program was
/// started to ignore, as by `nohup`, stays ignored. These may nest, on the main thread.
class DeferredSignals {
public:
    enum class Group : std::uint8_t {
        interrupts,  ///< Ctrl-C, SIGTERM and SIGHUP.
        closed_pipe  ///< SIGPIPE. The write fails instead.
    };

    explicit DeferredSignals(Group group);
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    DeferredSignals(DeferredSignals&&) = delete;
    DeferredSignals& operator=(DeferredSignals&&) = delete;
    ~DeferredSignals();

    /// For a command that answers Ctrl-C with a result: the first is not raised again, and a second ends the
    /// program at once.
    void absorb_control_c();

private:
    Group group_;
    /// A signal that was already noted is left for the outer object to raise.
    bool is_already_noted_;
    bool absorbs_control_c_ = false;
    std::vector<std::pair<int, platform::SignalHandler>> handlers_before_;
};

/// Whether one of the `interrupts` has been noted. Safe on any thread.
[[nodiscard]] bool is_interrupted();

/// Makes a write past the limit on a file's size fail as on a full disk, rather than end the program.
void ignore_file_size_signal();

}  // namespace steelyard::cli
