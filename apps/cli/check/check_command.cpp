#include <ostream>
#include <utility>

#include "cli/check/check_run.hpp"
#include "cli/signals.hpp"

namespace steelyard::cli {
namespace {

/// Waits until a file is saved, added or removed, and has then been left alone for a moment: an editor may
/// save in several writes. Returns false if the program should end.
bool wait_for_change(const CheckRequest& request, const Stamps& read, const Console& console) {
    for (Stamps before = read; console.pause();) {
        Stamps now = stamps_of(request);
        now.add(read.renewed());
        if (now != read && now == before) return true;
        before = std::move(now);
    }
    return false;
}

}  // namespace

ExitStatus check_command(const CheckRequest& request, const Console& console) {
    std::optional<DeferredSignals> interrupts;
    if (!request.watch) interrupts.emplace(DeferredSignals::Group::interrupts).absorb_control_c();
    CheckRun run(request, console);
    ExitStatus status = run.run();
    while (request.watch && console.out.flush()) {
        console.err << "Watching for saves. Ctrl-C ends.\n";
        if (!wait_for_change(request, run.files_read(), console)) break;
        if (!request.json) console.turn_page();
        status = run.run();
    }
    return status;
}

}  // namespace steelyard::cli
