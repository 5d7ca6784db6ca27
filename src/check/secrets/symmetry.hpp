#pragma once

#include <map>
#include <vector>

#include "check/secrets/stage.hpp"

namespace steelyard::search::secrets {

/// Which things can swap names without changing the puzzle, as any two of twelve coins can. A search then
/// needs only one of all the positions that differ by such swaps.
class Symmetry {
public:
    /// What players know, with the tokens renamed to a standard order.
    struct Knowledge {
        std::uint32_t number = 0;
        Cases cases;
        /// Groups of tokens about which the same is known.
        std::vector<std::vector<std::size_t>> twins;
    };

    explicit Symmetry(const WorldState& state);

    /// The things that have a peer to swap with. Peers are side by side.
    [[nodiscard]] const std::vector<ThingId>& tokens() const { return tokens_; }
    /// Renames the tokens of a view, and returns what the cases become. It lasts as long as this does.
    const Knowledge& standardise(View& view, const Cases& cases);
    /// In a view that is standard, the tokens that lie with an earlier twin. To move one is to move that
    /// twin.
    [[nodiscard]] std::vector<ThingId> repeats_in(const View& view, const Knowledge& known) const;

private:
    struct Renaming {
        const Knowledge* known = nullptr;
        /// The token that takes each place.
        std::vector<std::size_t> order;
    };

    void find_tokens(const WorldState& state);
    /// The weight of each secret thing.
    [[nodiscard]] std::vector<Weight> weights_in(std::size_t which) const;
    /// Whether the cases are the same once two things have swapped their weights.
    [[nodiscard]] bool survive_a_swap(const Cases& cases, ThingId first, ThingId second) const;
    [[nodiscard]] std::size_t column_of(ThingId thing) const;
    [[nodiscard]] Renaming renaming_for(const Cases& cases);
    const Knowledge& knowledge_of(const Cases& standard);

    const RoomData& room_;
    std::map<std::vector<Weight>, std::uint16_t> case_with_;
    std::vector<ThingId> tokens_;
    /// For each token, the first of its peers.
    std::vector<std::size_t> first_peer_;
    std::map<Cases, Knowledge> knowledge_;
    std::map<Cases, Renaming> renamings_;
};

}  // namespace steelyard::search::secrets
