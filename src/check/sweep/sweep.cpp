#include "check/sweep/sweep.hpp"

#include <algorithm>
#include <stdexcept>

#include "check/search/tracer.hpp"
#include "check/sweep/contexts.hpp"
#include "check/sweep/sightings.hpp"

namespace steelyard::search {
namespace {

using Index = Contexts::Index;
/// A bit for each arrangement in each context. A word's contexts are side by side, since walks join those.
using States = std::pmr::vector<Word>;

constexpr std::size_t most_contexts = 64;

class Sweep {
public:
    Sweep(const Model& model, const World& root, std::size_t most_words, SearchMeter& meter)
        : model_(model),
          meter_(meter),
          root_(MoveLister(model, {}).key_of(root)),
          arrangements_(model, most_words, &meter),
          contexts_(model, arrangements_, root_, std::min(most_contexts, most_words / arrangements_.words()),
                    meter),
          count_(contexts_.size()),
          reached_(arrangements_.words() * count_, &meter),
          arrived_(reached_.size(), &meter) {}

    /// False if a `never` can hold.
    bool reach_all() {
        States pending(reached_.size(), &meter_);
        const auto [word, bit] = arrangements_.bit_of(root_);
        pending[(word * count_) + contexts_.index_of(root_)] = Word{1} << bit;
        for (bool is_pending = true; is_pending && !breaks_a_never_;) {
            is_pending = false;
            for (std::size_t next = 0; next < arrangements_.words(); ++next) {
                is_pending = go_on_from(next, pending) || is_pending;
            }
        }
        std::uint64_t states = 0;
        for (const Word bits : reached_) states += static_cast<std::uint64_t>(std::popcount(bits));
        meter_.hold_for_a_moment(states);
        return !breaks_a_never_;
    }

    /// Finds the states that win within 0, 1, 2... actions, as far as the root. False if it is not among
    /// them.
    bool find_distances() {
        while (within_.empty() || !has(within_.back(), root_)) {
            States nearer =
                within_.empty() ? States(reached_.size(), &meter_) : States(within_.back(), &meter_);
            if (!go_back(within_.empty() ? nullptr : &within_.back(), nearer, Status::won)) return false;
            within_.push_back(std::move(nearer));
        }
        return true;
    }

    /// Whether every reached state can win. A lost state can, by a restart.
    bool can_all_win() {
        States winning(within_.back(), &meter_);
        while (go_back(&winning, winning, Status::lost)) {
        }
        return std::ranges::equal(reached_, winning,
                                  [](Word reached, Word wins) { return (reached & ~wins) == 0; });
    }

    /// Follows the distances down with the search's own moves.
    std::vector<std::vector<Word>> shortest_path() {
        std::vector<std::pair<std::vector<Word>, std::size_t>> steps{{root_, 0}};
        std::size_t at = 0;
        std::size_t left = within_.size() - 1;
        Successors moves(model_.layout.key_words, &meter_, [&](const Successors& batch) {
            for (std::size_t move = 0; move < batch.size(); ++move) {
                std::vector<Word> key(batch.key(move).begin(), batch.key(move).end());
                const bool is_new =
                    std::ranges::count(steps, key, [](const auto& step) { return step.first; }) == 0;
                // A won key names a place that the player may have had no time to walk to.
                const bool is_near = batch[move].status == Status::won || has(within_[left], key);
                if (is_new && is_near) steps.emplace_back(std::move(key), at);
            }
        });
        const auto expander = Expander::make(model_, {.allow_reset = false}, &meter_);
        while (expander->enter({}, steps[at].first).status() != Status::won) {
            const std::size_t known = steps.size();
            if (left > 0) {
                --left;
                expander->add_actions(moves);
                moves.flush();
                if (steps.size() > known) {
                    steps.resize(known + 1);
                    at = known;
                    continue;
                }
                ++left;
            }
            expander->add_walks(moves);
            moves.flush();
            if (++at == steps.size()) throw std::logic_error("a sweep and the search disagree about a move");
        }
        std::vector<std::vector<Word>> path{steps[at].first};
        while (at > 0) path.insert(path.begin(), steps[at = steps[at].second].first);
        return path;
    }

    [[nodiscard]] std::optional<Sightings> sightings(const World& root) const {
        return sightings_among(model_, root, arrangements_, contexts_, arrived_, meter_);
    }

private:
    [[nodiscard]] bool has(const States& states, ConstBits key) {
        const auto [word, bit] = arrangements_.bit_of(key);
        const Index context = contexts_.index_of(key);
        return context < count_ && ((states.at((word * count_) + context) >> bit) & 1U) != 0;
    }

    /// Takes in the arrivals at one word, and passes on those that are new. False if there were none.
    bool go_on_from(std::size_t word, States& pending) {
        const Bits arrivals = Bits(pending).subspan(word * count_, count_);
        bool has_any = false;
        for (Index context = 0; context < count_;) {
            if (arrivals[context] == 0) {
                ++context;
                continue;
            }
            has_any = true;
            const Word playing = settle(word, context, arrivals);
            if (playing != 0) {
                arrangements_.for_each_move(
                    contexts_[context].area, word, [&](Word mask, std::size_t target, int shift) {
                        pending[(target * count_) + context] |= std::rotl(playing & mask, shift);
                    });
            }
            meter_.spend_moves(model_.thing_classes.all.size());
            context = 0;
        }
        return has_any;
    }

    /// Passes on the walks and the actions of one context's arrivals, and returns the new ones that are in
    /// play.
    Word settle(std::size_t word, Index context, Bits arrivals) {
        Word& reached = reached_[(word * count_) + context];
        const Word arrived = std::exchange(arrivals[context], 0) & ~reached;
        arrived_[(word * count_) + context] |= arrived;
        Word playing = 0;
        for (const auto& [transition, mask] : contexts_[context].cases) {
            const Word bits = arrived & mask[contexts_.row_of(word)];
            if (bits == 0) continue;
            if (transition.settled != context) {
                arrivals[transition.settled] |= bits;
                continue;
            }
            reached |= bits;
            breaks_a_never_ = breaks_a_never_ || transition.breaks_a_never;
            if (transition.status == Status::playing) playing |= bits;
            for (const Index to : transition.walks) arrivals[to] |= bits;
            for (const Index to : transition.actions) arrivals[to] |= bits;
        }
        return playing;
    }

    /// Adds to `after` the states that end as `ending`, or have an action that leads into `before`, and all
    /// that walk or settle into those. Returns whether it gained one that can be reached.
    bool go_back(const States* before, States& after, Status ending) {
        bool has_gained = false;
        for (std::size_t word = 0; word < arrangements_.words(); ++word) {
            const ConstBits reached = ConstBits(reached_).subspan(word * count_, count_);
            const Bits wins = Bits(after).subspan(word * count_, count_);
            bool is_changed = false;
            for (Index context = 0; context < count_; ++context) {
                const Word open = reached[context] & ~wins[context];
                const Word gained = open != 0 ? open & winners(word, context, before, ending) : 0;
                wins[context] |= gained;
                is_changed = is_changed || gained != 0;
            }
            has_gained = has_gained || is_changed;
            while (is_changed) is_changed = walk_back(contexts_.row_of(word), wins);
        }
        meter_.spend_moves(reached_.size());
        return has_gained;
    }

    [[nodiscard]] Word winners(std::size_t word, Index context, const States* before, Status ending) const {
        Word by_things = 0;
        if (before != nullptr) {
            arrangements_.for_each_move(
                contexts_[context].area, word, [&](Word mask, std::size_t target, int shift) {
                    by_things |= std::rotr((*before)[(target * count_) + context], shift) & mask;
                });
        }
        Word all = 0;
        for (const auto& [transition, mask] : contexts_[context].cases) {
            Word bits = transition.status == Status::playing ? by_things : 0;
            if (transition.status == ending) bits = ~Word{0};
            for (const Index to : transition.actions) {
                bits |= before != nullptr ? (*before)[(word * count_) + to] : 0;
            }
            all |= bits & mask[contexts_.row_of(word)];
        }
        return all;
    }

    /// One round, within one word. Returns whether it gained any.
    [[nodiscard]] bool walk_back(std::size_t row, Bits wins) const {
        Word gained = 0;
        for (Index context = 0; context < count_; ++context) {
            for (const auto& [transition, mask] : contexts_[context].cases) {
                Word bits = wins[transition.settled];
                for (const Index to : transition.walks) bits |= wins[to];
                gained |= bits & mask[row] & ~wins[context];
                wins[context] |= bits & mask[row];
            }
        }
        return gained != 0;
    }

    const Model& model_;
    SearchMeter& meter_;
    std::vector<Word> root_;
    Arrangements arrangements_;
    Contexts contexts_;
    Index count_;
    /// Settled states only. The other sets also have those that settle into one of theirs.
    States reached_;
    /// Each state that a move leads to, before it settles and after.
    States arrived_;
    std::vector<States> within_;
    bool breaks_a_never_ = false;
};

}  // namespace

bool can_sweep(const Model& model, const SweepOptions& options) {
    Mechanics accepted{Mechanic::logic, Mechanic::carrying, Mechanic::areas};
    if (!options.allow_reset) accepted.add(Mechanic::reset);
    return model.rules.uses_only(accepted) &&
           std::ranges::all_of(model.inventory.most, [](Count most) { return most <= 1; });
}

SweepResult sweep(const World& root, const SweepOptions& options, SearchMeter& meter) {
    SweepResult result;
    try {
        // A thing that could have been brought, and was not, needs its field too.
        const Model model(root, Headroom(RoomData::of(root.room()).things.size(), 1), AlikeThings::apart);
        Sweep all(model, root, options.most_words, meter);
        if (!all.reach_all() || !all.find_distances() || (options.can_trap && !all.can_all_win())) return {};
        const auto path = all.shortest_path();
        result.solution =
            trace_path(model, {.allow_reset = false}, root, std::vector<ConstBits>(path.begin(), path.end()),
                       {.at_some_moment = is_won});
        result.sightings = all.sightings(root);
    } catch (const TooWide&) {
        result.is_too_wide = !result.solution;
    } catch (const LimitReached&) {
        return result;
    }
    return result;
}

}  // namespace steelyard::search
