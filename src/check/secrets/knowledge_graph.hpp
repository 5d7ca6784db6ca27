#pragma once

#include <memory_resource>
#include <unordered_map>

#include "check/search_meter.hpp"
#include "check/secrets/symmetry.hpp"

namespace steelyard::search::secrets {

/// The game between players and a secret. A position is a view and the cases that are still possible. A
/// command leads to one position, or forks to several with fewer cases each. A position wins if a command has
/// only outcomes that do.
class KnowledgeGraph {
public:
    struct Position;
    using Fork = std::pmr::vector<Position*>;

    struct Position {
        enum class Value : std::uint8_t { open, wins, loses };

        const std::pmr::vector<std::int64_t>* key = nullptr;
        const Symmetry::Knowledge* known = nullptr;
        std::pmr::vector<Position*> steps;
        /// In each, the outcome with the most cases is first.
        std::pmr::vector<Fork> forks;
        Position* parent = nullptr;
        std::uint64_t last_search = 0;
        Status status = Status::playing;
        Value value = Value::open;
        bool is_expanded = false;
        bool follows_an_action = false;

        [[nodiscard]] std::size_t cases() const { return known->cases.size(); }
    };

    /// The meter must outlive it.
    KnowledgeGraph(const World& world, bool no_reset, SearchMeter& meter);

    [[nodiscard]] Stage& stage() { return stage_; }
    [[nodiscard]] Position& position_of(View view, const Cases& cases);
    [[nodiscard]] bool wins(Position& position);
    [[nodiscard]] bool wins(const Fork& fork);
    /// The steps from a position that wins to the nearest that is won, or has a fork that wins.
    [[nodiscard]] std::vector<Position*> way_forward(Position& from);
    /// Whether it tells something, and cannot end the game.
    [[nodiscard]] static bool is_probe(const Fork& fork);
    /// The steps to the probe that leaves the fewest cases at worst, and then that probe, if there is any.
    [[nodiscard]] std::pair<std::vector<Position*>, const Fork*> best_probe(Position& from);

private:
    struct KeyHash {
        std::size_t operator()(const std::pmr::vector<std::int64_t>& key) const;
    };

    [[nodiscard]] static View view_in(const Position& position);
    void expand(Position& position);
    [[nodiscard]] bool loses_with_fewer_cases(const Position& position);
    /// Visits the positions that steps lead to, nearest first, and lists them in `reached`. It passes over
    /// those that `is_worthwhile` refuses, and returns the first that `is_wanted`.
    Position* search_from(Position& from, std::vector<Position*>& reached, const auto& is_worthwhile,
                          const auto& is_wanted);
    Position* search_for_win(Position& from, bool stops_at_any_that_wins);

    SearchMeter& meter_;
    std::pmr::monotonic_buffer_resource memory_{&meter_};
    Symmetry symmetry_;
    Stage stage_;
    /// A key is a standard view, and then the number of what is known.
    std::pmr::unordered_map<std::pmr::vector<std::int64_t>, Position, KeyHash> positions_{&memory_};
    std::pmr::vector<std::int64_t> key_;
    std::vector<Attempt> attempts_;
    std::uint64_t searches_ = 0;
};

}  // namespace steelyard::search::secrets
