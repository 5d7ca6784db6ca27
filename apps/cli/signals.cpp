#include "cli/signals.hpp"

#include <atomic>
#include <csignal>
#include <ostream>

namespace steelyard::cli {
namespace {

using SignalGroup = DeferredSignals::Group;

// Each is the number of the signal that came, or 0.
std::atomic<int> noted_interrupt = 0;
std::atomic<int> noted_closed_pipe = 0;

void note_interrupt(int signal) {
    noted_interrupt = signal;
}

void note_first_interrupt(int signal) {
    noted_interrupt = signal;
    platform::set_signal_handler(signal, SIG_DFL);
}

void note_closed_pipe(int signal) {
    noted_closed_pipe = signal;
}

std::atomic<int>& noted_in(SignalGroup group) {
    return group == SignalGroup::interrupts ? noted_interrupt : noted_closed_pipe;
}

std::vector<int> signals_in(SignalGroup group) {
#ifdef SIGPIPE
    return group == SignalGroup::interrupts ? std::vector{SIGINT, SIGTERM, SIGHUP} : std::vector{SIGPIPE};
#else
    return group == SignalGroup::interrupts ? std::vector{SIGINT, SIGTERM} : std::vector<int>{};
#endif
}

platform::SignalHandler handle_unless_ignored(int signal, platform::SignalHandler handler) {
    const platform::SignalHandler before = platform::set_signal_handler(signal, handler);
    if (before == SIG_IGN) platform::set_signal_handler(signal, SIG_IGN);
    return before;
}

}  // namespace

DeferredSignals::DeferredSignals(Group group) : group_(group), is_already_noted_(noted_in(group) != 0) {
    const platform::SignalHandler note = group == Group::interrupts ? note_interrupt : note_closed_pipe;
    for (const int signal : signals_in(group)) {
        handlers_before_.emplace_back(signal, handle_unless_ignored(signal, note));
    }
}

DeferredSignals::~DeferredSignals() {
    std::atomic<int>& noted = noted_in(group_);
    if (noted != 0 && !is_already_noted_) platform::standard_output().flush();
    for (const auto& [signal, handler] : handlers_before_) platform::set_signal_handler(signal, handler);
    const int signal = is_already_noted_ ? 0 : noted.exchange(0);
    if (signal != 0 && (signal != SIGINT || !absorbs_control_c_)) platform::raise_signal(signal);
}

void DeferredSignals::absorb_control_c() {
    absorbs_control_c_ = true;
    handle_unless_ignored(SIGINT, note_first_interrupt);
}

bool is_interrupted() {
    return noted_interrupt != 0;
}

void ignore_file_size_signal() {
#ifdef SIGXFSZ
    platform::set_signal_handler(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace steelyard::cli
