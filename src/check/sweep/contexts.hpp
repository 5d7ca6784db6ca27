#pragma once

#include <deque>
#include <map>

#include "check/moves/expander.hpp"
#include "check/search_meter.hpp"
#include "check/sweep/arrangements.hpp"

namespace steelyard::search {

/// All of a state but its things: the vars, the scales that remember, and where the player stands. For each
/// such context, this has what the rules make of every arrangement, as masks.
///
/// The rules see an arrangement only through the pans' weights, the load, and the things that they name. So
/// they are run once for each class of arrangements that agree in those.
class Contexts {
public:
    using Index = std::uint32_t;

    struct Transition {
        /// The context once the room has settled. If that is another, the rest is unused.
        Index settled = 0;
        Status status = Status::playing;
        bool breaks_a_never = false;
        /// Where each step and each action leads, before the room settles again.
        std::vector<Index> walks{};
        std::vector<Index> actions{};

        friend bool operator==(const Transition&, const Transition&) = default;
    };

    struct Case {
        Transition transition;
        /// By row.
        std::pmr::vector<Word> mask;
    };

    struct Context {
        std::vector<Word> key;
        PlaceId area;
        /// Each arrangement is in exactly one case.
        std::vector<Case> cases{};
    };

    /// Finds the contexts that can follow from the root's. Throws `TooWide` if there are more than `most`.
    Contexts(const Model& model, const Arrangements& arrangements, ConstBits root, std::size_t most,
             SearchMeter& meter);

    [[nodiscard]] Index size() const { return static_cast<Index>(all_.size()); }
    [[nodiscard]] const Context& operator[](Index index) const { return *by_index_[index]; }
    [[nodiscard]] std::size_t row_of(std::size_t word) const { return classes_.row_of_word[word]; }
    [[nodiscard]] Index index_of(ConstBits key);

private:
    /// Numbers a key that has no things in it.
    [[nodiscard]] Index intern(std::vector<Word>& key);
    void tabulate(Index index);
    void find_transition(Index index, ConstBits things, Transition& transition);

    const Model& model_;
    const Arrangements& arrangements_;
    std::size_t most_;
    SearchMeter& meter_;
    Arrangements::Classes classes_;
    /// The key of each class's example, end to end.
    std::pmr::vector<Word> examples_;
    std::unique_ptr<Expander> expander_;
    PackedState next_;
    std::vector<Word> key_;
    std::map<std::vector<Word>, Index> indices_;
    std::deque<Context> all_;
    std::vector<const Context*> by_index_;
};

}  // namespace steelyard::search
