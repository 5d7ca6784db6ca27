#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "base/table.hpp"
#include "rules/expression.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard::minds {

struct CastDefinition;

/// A place that scripts go to, which only the host knows.
using LandmarkId = Id<struct LandmarkTag>;
using ListingId = Id<struct ListingTag>;
using StockId = Id<struct StockTag>;

/// What makes an object usable, as far as that depends on the object alone. Offers that agree share one.
struct Listing {
    std::uint32_t post = 0;
    bool repairs = false;
    /// The clauses of the offers' `if` that read the object and nothing else.
    std::vector<Expression> clauses{};
};

/// A thing that some script takes from a landmark.
struct Stock {
    LandmarkId landmark;
    std::uint32_t thing;

    friend constexpr auto operator<=>(const Stock&, const Stock&) = default;
};

/// What is worked out once about a cast's offers, so that a decision can pass over most of them.
struct CastAnalysis {
    struct OfOffer {
        ListingId listing{};  ///< Null for an offer that has no object.
        /// The clauses of its `if` that do not read the object, so that one test serves all objects.
        std::vector<Expression> clauses_without_object{};
        /// A bit for each need that it says it would relieve.
        std::uint32_t needs_relieved = 0;
        /// The most points that influences could add to a move's gain.
        std::int64_t most_wanted = 0;
        /// Whether playing it out could change a desire. If so, nothing bounds its score.
        bool may_change_desires = false;
    };

    explicit CastAnalysis(const CastDefinition& cast);

    /// Null if no script takes that thing from that landmark.
    [[nodiscard]] StockId find_stock(Stock stock) const;

    Table<OfferId, OfOffer> offers;
    Table<ListingId, Listing> listings;
    Table<KindId, std::vector<ListingId>> listings_of;
    /// Sorted.
    Table<StockId, Stock> stocks;
    /// The host's things that some offer fetches, sorted; and those that each kind is a stockpile for.
    std::vector<std::uint32_t> fetched;
    Table<KindId, std::vector<std::uint32_t>> stored_by;
};

[[nodiscard]] bool reads_object(const Expression& expression);
/// Whether it reads nothing but an object's vars and its being broken.
[[nodiscard]] bool reads_only_own_state(const Expression& expression);

}  // namespace steelyard::minds
