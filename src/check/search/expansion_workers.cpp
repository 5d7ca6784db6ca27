#include "check/search/expansion_workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace steelyard::search {
namespace {

constexpr std::size_t states_in_a_slice = 256;
/// Fewer are not worth starting a thread for.
constexpr std::size_t slices_for_a_thread = 2;
/// These bound the time between reports of progress, and the memory that the meter does not see.
constexpr std::uint64_t most_moves_in_a_slice = 1U << 17U;
constexpr std::size_t most_words_in_a_report = 1U << 14U;

struct TooMany : std::exception {};

}  // namespace

class ExpansionWorkers::ExpansionWorker {
public:
    ExpansionWorker(const Model& model, const MoveRules& rules, const StateTable& states)
        : states_(states),
          cost_of_move_(model.cost_of_move),
          expander_(Expander::make(model, rules)),
          successors_(model.layout.key_words, [this](const Successors& batch) { look_up(batch); }) {}

    /// False if a state needs care.
    bool explore(std::span<const StateId> slice, Moves moves, const Test& needs_care, Report& report) {
        // It is worked on here, since reports side by side would share their cache lines between threads.
        std::swap(report, report_);
        report_.unseen.clear();
        report_.keys.clear();
        report_.backtrackers.clear();
        report_.moves = 0;
        successors_.clear();
        try {
            for (const StateId id : slice) {
                const PackedState& state = expander_->enter(id, states_.key(id));
                if (needs_care && needs_care(state)) return false;
                std::invoke(moves, *expander_, successors_);
            }
            successors_.flush();
        } catch (const Outgrown&) {
            return false;
        } catch (const TooMany&) {
            return false;
        }
        std::swap(report, report_);
        return true;
    }

private:
    void look_up(const Successors& batch) {
        report_.moves += batch.size() * cost_of_move_;
        if (report_.moves > most_moves_in_a_slice || report_.keys.size() > most_words_in_a_report) {
            throw TooMany();
        }
        std::array<StateId, Successors::batch_size> found;
        states_.find_all(batch, found);
        StateId backtracker;
        for (std::size_t at = 0; at < batch.size(); ++at) {
            const Successor& successor = batch[at];
            if (!found[at]) {
                report_.unseen.push_back(successor);
                for (const Word word : batch.key(at)) report_.keys.push_back(word);
            } else if (successor.parent != backtracker && successor.ends_or_turns_back(found[at])) {
                report_.backtrackers.push_back(backtracker = successor.parent);
            }
        }
    }

    const StateTable& states_;
    std::uint64_t cost_of_move_;
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    Report report_;
};

ExpansionWorkers::ExpansionWorkers(const Model& model, const MoveRules& rules, const StateTable& states,
                                   std::size_t threads)
    : model_(model), rules_(rules), states_(states), threads_(std::max<std::size_t>(threads, 1)) {}

ExpansionWorkers::~ExpansionWorkers() = default;

std::span<const ExpansionWorkers::Report> ExpansionWorkers::explore(std::span<const StateId> run, Moves moves,
                                                                    const Test& needs_care) {
    const std::size_t slices = (run.size() + states_in_a_slice - 1) / states_in_a_slice;
    const std::size_t threads = std::clamp<std::size_t>(slices / slices_for_a_thread, 1, threads_);
    reports_.resize(std::max(reports_.size(), slices));
    workers_.resize(std::max(workers_.size(), threads + 1));

    std::atomic<std::size_t> next = 0;
    std::atomic<bool> is_whole = true;
    const auto work = [&](std::size_t thread) {
        // Its own thread makes each, so that no two lie side by side in memory.
        std::unique_ptr<ExpansionWorker>& worker = workers_[thread];
        if (!worker) worker = std::make_unique<ExpansionWorker>(model_, rules_, states_);
        for (std::size_t slice = next++; slice < slices && is_whole; slice = next++) {
            const auto rest = run.subspan(slice * states_in_a_slice);
            const auto own = rest.first(std::min(states_in_a_slice, rest.size()));
            if (!worker->explore(own, moves, needs_care, reports_[slice])) is_whole = false;
        }
    };
    // The caller works only when alone. What it allocates lies among the model's tables, and each write there
    // would take a cache line from the other threads.
    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; threads > 1 && thread <= threads; ++thread) {
        // It is deferred if the system has no thread to give.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work, thread));
    }
    if (helpers.empty()) work(0);
    for (std::future<void>& helper : helpers) helper.get();
    return std::span(reports_).first(is_whole ? slices : 0);
}

}  // namespace steelyard::search
