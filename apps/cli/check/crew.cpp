#include "cli/check/crew.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <ostream>
#include <vector>

#include <fmt/core.h>

#include "report/wording.hpp"

namespace steelyard::cli {
namespace {

using namespace std::chrono_literals;

struct Piece {
    std::packaged_task<void()> task;
    std::future<void> done;
    std::atomic<std::uint64_t> states = 0;
    std::atomic<std::uint64_t> moves = 0;
};

/// Ends a search whose result nobody will read.
struct Dismissed : std::exception {};

/// The line appears once a second has passed, and is gone when the piece is done.
void show_progress(const Piece& piece, std::ostream& terminal) {
    const auto start = std::chrono::steady_clock::now();
    if (piece.done.wait_for(1s) == std::future_status::ready) return;
    for (bool is_done = false; !is_done; is_done = piece.done.wait_for(100ms) == std::future_status::ready) {
        terminal << fmt::format("\rchecking: {}, {}, {} s\x1B[K", report::counted(piece.states, "state"),
                                report::counted(piece.moves, "move"),
                                (std::chrono::steady_clock::now() - start) / 1s);
    }
    terminal << "\r\x1B[K";
}

}  // namespace

void work_in_order(std::size_t pieces, std::size_t threads, std::ostream* terminal,
                   const std::function<void(std::size_t, const ProgressListener&)>& work,
                   const std::function<void(std::size_t)>& deliver) {
    std::vector<Piece> all(pieces);
    std::atomic<bool> is_dismissed = false;
    for (std::size_t index = 0; index < pieces; ++index) {
        Piece& piece = all[index];
        piece.task = std::packaged_task<void()>([&, index] {
            work(index, [&](const SearchProgress& progress) {
                if (is_dismissed) throw Dismissed();
                piece.states = progress.states;
                piece.moves = progress.moves;
            });
        });
        piece.done = piece.task.get_future();
    }

    std::atomic<std::size_t> next = 0;
    // Each waits for its thread when it is destroyed.
    std::vector<std::future<void>> crew;
    try {
        while (crew.size() < std::min(threads, pieces)) {
            crew.push_back(std::async(std::launch::async, [&] {
                for (std::size_t index = next++; index < pieces && !is_dismissed; index = next++) {
                    all[index].task();
                }
            }));
        }
        for (std::size_t index = 0; index < pieces; ++index) {
            if (terminal != nullptr) show_progress(all[index], *terminal);
            all[index].done.get();
            deliver(index);
        }
    } catch (...) {
        is_dismissed = true;
        throw;
    }
}

}  // namespace steelyard::cli
