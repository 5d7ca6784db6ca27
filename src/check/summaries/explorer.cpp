#include "check/summaries/explorer.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace steelyard::search::symbolic {
namespace {

template <class Item>
std::vector<Item> merged(const std::set<Item>& some, const std::set<Item>& others) {
    std::vector<Item> all;
    std::ranges::merge(some, others, std::back_inserter(all));
    return all;
}

template <class Item>
std::uint32_t rank_in(const std::vector<Item>& sorted, Item item) {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(sorted, item) - sorted.begin());
}

/// Spells out functions of some variables, with all others as they are at the start.
class FunctionWriter {
public:
    FunctionWriter(const CompiledRoom& room, const std::vector<Level>& levels, SummaryCache::Numbers& text)
        : room_(room), levels_(levels), text_(text) {}

    void write(Function function) {
        enum Form : std::uint8_t { constant, repeat, node };
        const Functions& functions = room_.functions;
        const Level at = functions.level(function);
        if (functions.is_constant(function)) {
            text_.insert(text_.end(), {constant, functions.number(function)});
        } else if (!std::ranges::binary_search(levels_, at)) {
            write(functions.child(function, at, room_.start.values[at]));
        } else if (const auto [first, is_new] = places_.try_emplace(function, std::ssize(text_)); !is_new) {
            text_.insert(text_.end(), {repeat, first->second});
        } else {
            text_.insert(text_.end(), {node, rank_in(levels_, at)});
            for (Value value = 0; value < functions.domains()[at]; ++value) {
                write(functions.child(function, at, value));
            }
        }
    }

private:
    const CompiledRoom& room_;
    const std::vector<Level>& levels_;
    SummaryCache::Numbers& text_;
    std::map<Function, std::int64_t> places_;
};

}  // namespace

Explorer::Explorer(CompiledRoom& room, const Puzzle& puzzle, const NoveltySearch::Scope& scope,
                   SummaryCache& cache)
    : room_(room),
      puzzle_(puzzle),
      scope_(scope),
      levels_(merged(puzzle.visible, puzzle.hidden)),
      stands_(merged(puzzle.ports, puzzle.interior)),
      transitions_(puzzle.inner.begin(), puzzle.inner.end()),
      known_(cache.of(description())) {}

SummaryCache::Numbers Explorer::description() const {
    SummaryCache::Numbers text{std::ssize(levels_), std::ssize(stands_), std::ssize(scope_.features)};
    FunctionWriter writer(room_, levels_, text);
    for (const Level level : levels_) {
        text.insert(text.end(), {room_.encoding.domains[level], puzzle_.visible.contains(level) ? 1 : 0});
    }
    for (const Function feature : scope_.features) writer.write(feature);
    for (const StandId stand : stands_) {
        text.insert(text.end(),
                    {puzzle_.ports.contains(stand) ? 1 : 0, std::ssize(room_.transitions_from(stand))});
        writer.write(scope_.may_pass[stand]);
    }
    for (const TransitionId id : transitions_) {
        const auto& [move, from, to, guard, change] = room_.transitions[id];
        text.insert(text.end(), {rank_in(stands_, from), rank_in(stands_, to),
                                 scope_.may_make[id.index()] ? 1 : 0, std::ssize(change)});
        writer.write(guard);
        for (const auto& [level, function] : change) {
            text.push_back(rank_in(levels_, level));
            writer.write(function);
        }
    }
    room_.meter.spend_moves(text.size() / 4);
    return text;
}

SummaryCache::Exploration Explorer::explore(const State& root) {
    SummaryCache::Exploration found;
    const std::uint64_t moves_before = room_.meter.moves();
    NoveltySearch search(room_, scope_, root);
    std::set<std::pair<StandId, SummaryCache::Numbers>> known;
    for (SummaryCache::Numbers visible; search.advance(); visible.clear()) {
        for (const Level level : puzzle_.visible) visible.push_back(search.values()[level]);
        for (const StandId stand : search.region()) {
            if (!puzzle_.ports.contains(stand) || !known.emplace(stand, visible).second) continue;
            found.arrivals.push_back({rank_in(stands_, stand), visible, {}});
            for (const TransitionId id : search.changes_to(search.current())) {
                found.arrivals.back().changes.push_back(rank_in(transitions_, id));
            }
        }
    }
    found.moves = room_.meter.moves() - moves_before;
    return found;
}

std::vector<Explorer::Arrival> Explorer::arrivals_from(const State& root) {
    SummaryCache::Numbers key{rank_in(stands_, root.stand)};
    for (const Level level : levels_) key.push_back(root.values[level]);
    auto entry = known_.find(key);
    if (entry == known_.end()) {
        entry = known_.emplace(std::move(key), explore(root)).first;
    } else if (!entry->second.is_paid_for) {
        room_.meter.spend_moves(entry->second.moves);
        entry->second.is_paid_for = true;
    }
    std::vector<Arrival> arrivals;
    for (const auto& [port, visible, changes] : entry->second.arrivals) {
        room_.meter.spend_bytes(2 * sizeof(TransitionId) * changes.size());
        Arrival& arrival = arrivals.emplace_back(Arrival{stands_[port], {}, {}});
        auto value = visible.begin();
        for (const Level level : puzzle_.visible) arrival.visible[level] = room_.functions.constant(*value++);
        for (const std::uint32_t change : changes) arrival.changes.push_back(transitions_[change]);
    }
    return arrivals;
}

}  // namespace steelyard::search::symbolic
