#include "check/search/best_first.hpp"

#include <algorithm>
#include <climits>
#include <deque>
#include <queue>

#include "check/moves/dead_cells.hpp"
#include "check/search/state_table.hpp"
#include "check/search/tracer.hpp"

namespace steelyard::search {
namespace {

constexpr std::size_t most_targets = 63;
constexpr std::size_t no_row = SIZE_MAX;

/// A number of actions that no win from a state can take fewer than, in a room that is searched without its
/// reset.
///
/// Each block that `DeadCells` finds to be needed must end on a cell of its pan, no two on one, and a push
/// moves one block by one cell. So a win takes at least the cheapest matching of those blocks to those cells,
/// by the pushes that each would take with nothing in its way.
class PushBound {
public:
    explicit PushBound(const Model& model) : model_(model) {
        const RoomData& room = model.room;
        const DeadCells dead(model);
        for (const ThingClass& kind : model.thing_classes.all) {
            needed_on_.add(dead.pan_that_needs(kind.things.front()));
        }
        std::vector<PlaceId> cells;
        std::ranges::copy_if(room.pan_places, std::back_inserter(cells), [&](PlaceId cell) {
            return std::ranges::count(needed_on_, room.places[cell].pan) > 0;
        });
        if (cells.size() > most_targets) return;
        for (const PlaceId cell : cells) {
            targets_.push_back({room.places[cell].pan, pushes_to(room, {&cell, 1})});
        }
    }

    /// False if no block is needed, or there are too many cells to match.
    [[nodiscard]] bool is_of_use() const { return !targets_.empty(); }
    /// The bound for a state, or nothing if there can be no win.
    [[nodiscard]] std::optional<int> of(ConstBits key) {
        costs_.clear();
        for (const ThingClassId kind : needed_on_.ids()) {
            if (!needed_on_[kind]) continue;
            model_.layout.things[kind].for_each_pile(key, [&](Slot slot, Count /*count*/) {
                const std::size_t cell = model_.spot_of(slot).place.index();
                for (const auto& [pan, pushes_from] : targets_) {
                    costs_.push_back(pan == needed_on_[kind] ? pushes_from[cell] : no_way);
                }
            });
        }
        const int least = costs_.size() <= targets_.size() * targets_.size() ? cheapest_matching() : no_way;
        return least < no_way ? std::optional(least) : std::nullopt;
    }

private:
    struct Target {
        PanId pan;
        std::vector<int> pushes_from;
    };

    /// The least cost of giving each row of `costs_` a column of its own. Each column is a target.
    [[nodiscard]] int cheapest_matching() {
        const std::size_t columns = targets_.size();
        const std::size_t rows = costs_.size() / columns;
        row_price_.assign(rows, 0);
        column_price_.assign(columns + 1, 0);
        row_in_.assign(columns + 1, no_row);
        came_from_.resize(columns);
        for (std::size_t row = 0; row < rows; ++row) match_row(row);
        int sum = 0;
        for (std::size_t column = 0; column < columns; ++column) {
            if (row_in_[column] != no_row) sum += costs_[(row_in_[column] * columns) + column];
        }
        return sum;
    }

    /// Finds the cheapest chain of displacements that ends in a free column, and makes them.
    void match_row(std::size_t row) {
        const std::size_t spare = targets_.size();
        row_in_[spare] = row;
        slack_.assign(spare, INT_MAX);
        Word visited = 0;
        std::size_t at = spare;
        while (row_in_[at] != no_row) {
            visited |= Word{1} << at;
            const std::size_t displaced = row_in_[at];
            std::size_t nearest = spare;
            for (std::size_t column = 0; column < spare; ++column) {
                if (test({&visited, 1}, static_cast<std::uint32_t>(column))) continue;
                const int reduced =
                    costs_[(displaced * spare) + column] - row_price_[displaced] - column_price_[column];
                if (reduced < slack_[column]) {
                    std::tie(slack_[column], came_from_[column]) = std::pair{reduced, at};
                }
                if (nearest == spare || slack_[column] < slack_[nearest]) nearest = column;
            }
            const int step = slack_[nearest];
            for (int& slack : slack_) slack -= step;
            for_each_bit({&visited, 1}, [&](std::uint32_t column) {
                row_price_[row_in_[column]] += step;
                column_price_[column] -= step;
            });
            at = nearest;
        }
        for (; at != spare; at = came_from_[at]) row_in_[at] = row_in_[came_from_[at]];
    }

    const Model& model_;
    Table<ThingClassId, PanId> needed_on_;
    std::vector<Target> targets_;
    std::vector<int> costs_;
    // The Hungarian method's tables. The last column is a spare, in which each new row starts.
    std::vector<int> row_price_;
    std::vector<int> column_price_;
    std::vector<int> slack_;
    std::vector<std::size_t> row_in_;
    std::vector<std::size_t> came_from_;
};

class BestFirst {
public:
    BestFirst(const Model& model, PushBound& bound, SearchMeter& meter)
        : model_(model),
          bound_(bound),
          meter_(meter),
          expander_(Expander::make(model, rules_, &meter)),
          successors_(model.layout.key_words, &meter, [this](const Successors& batch) { absorb(batch); }),
          states_(model.layout.key_bits, meter),
          nodes_(&meter),
          open_(std::greater{}, std::pmr::deque<Entry>(&meter)) {}

    std::optional<Trace> run(const World& root) {
        constexpr std::size_t most_states = 1'000'000;
        expander_->add_root(root, successors_);
        successors_.flush();
        while (!open_.empty() && states_.size() < most_states) {
            const auto [total, left, state] = open_.top();
            open_.pop();
            actions_ = nodes_[state.index()].actions;
            // A shorter way to it has been found since.
            if (total - left != actions_) continue;
            if (expander_->enter(state, states_.key(state)).status() == Status::won) {
                return trace_to(state, root);
            }
            expander_->add_walks(successors_);
            successors_.flush();
            ++actions_;
            expander_->add_actions(successors_);
            successors_.flush();
        }
        return std::nullopt;
    }

private:
    struct Node {
        StateId parent;
        int actions;
        std::optional<int> left;
    };
    /// The fewest actions of a win through a state, and how many of those are still to come. Among equals,
    /// the nearest to a win goes first.
    using Entry = std::tuple<int, int, StateId>;

    void absorb(const Successors& batch) {
        meter_.spend_moves(batch.size() * model_.cost_of_move);
        for (std::size_t at = 0; at < batch.size(); ++at) {
            const Word hash = states_.prepare(batch.key(at));
            StateId state = states_.find(batch.key(at), hash);
            if (!state) {
                state = states_.add(batch.key(at), hash);
                nodes_.push_back({{}, actions_ + 1, bound_.of(batch.key(at))});
            }
            auto& [parent, actions, left] = nodes_[state.index()];
            if (!left || actions <= actions_) continue;
            parent = batch[at].parent;
            actions = actions_;
            open_.emplace(actions + *left, *left, state);
        }
    }

    [[nodiscard]] Trace trace_to(StateId state, const World& root) const {
        std::vector<ConstBits> path;
        for (; state; state = nodes_[state.index()].parent) path.push_back(states_.key(state));
        std::ranges::reverse(path);
        return trace_path(model_, rules_, root, path, {.at_some_moment = is_won});
    }

    const Model& model_;
    PushBound& bound_;
    SearchMeter& meter_;
    MoveRules rules_{.allow_reset = false, .wins_only = true};
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    StateTable states_;
    std::pmr::deque<Node> nodes_;
    std::priority_queue<Entry, std::pmr::deque<Entry>, std::greater<>> open_;
    /// What it takes to reach the successors that are being listed.
    int actions_ = 0;
};

}  // namespace

std::optional<Trace> solution_by_best_first(const Model& model, const World& root, SearchMeter& meter) {
    PushBound bound(model);
    try {
        return bound.is_of_use() ? BestFirst(model, bound, meter).run(root) : std::nullopt;
    } catch (const LimitReached&) {
        return std::nullopt;
    }
}

}  // namespace steelyard::search
