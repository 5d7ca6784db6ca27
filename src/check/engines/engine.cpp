#include "check/engines/engine.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace steelyard::search {

void Finding::settle(std::optional<Trace> found) {
    const auto beats = [](const std::optional<Trace>& one, const std::optional<Trace>& other) {
        return one && other && other->is_shortest && one->actions() < other->actions();
    };
    if (is_settled &&
        (found.has_value() != trace.has_value() || beats(found, trace) || beats(trace, found))) {
        throw std::logic_error("two of the checker's engines disagree");
    }
    if (!is_settled || (!is_shortest() && found && found->is_shortest)) trace = std::move(found);
    is_settled = true;
}

Answer::Answer(const Question& question, std::size_t never_count)
    : softlock{!question.asks_for_softlock}, nevers(question.asks_for_nevers ? never_count : 0) {}

bool Answer::all_of(const std::function<bool(const Finding&)>& test) const {
    return test(win) && (!win.trace || test(softlock)) && std::ranges::all_of(nevers, test);
}

}  // namespace steelyard::search
