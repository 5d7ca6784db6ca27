#include "minds/analysis.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "base/field.hpp"
#include "minds/definition.hpp"
#include "rules/clauses.hpp"

namespace steelyard::minds {
namespace {

bool is_about_object(Term term) {
    return info_of(term).reads == StatePart::object;
}

/// The index is not told when things come to an object's place.
bool is_followed_by_index(Term term) {
    return is_about_object(term) && !is(term, TermKind::object_has);
}

struct ListingOrder {
    bool operator()(const Listing& ours, const Listing& theirs) const {
        if (ours.post != theirs.post || ours.repairs != theirs.repairs) {
            return std::tie(ours.post, ours.repairs) < std::tie(theirs.post, theirs.repairs);
        }
        return std::ranges::lexicographical_compare(ours.clauses, theirs.clauses, CodeOrder{});
    }
};

/// Terms by their kind and their first index, whatever roles they are about.
using TermSet = std::set<std::pair<TermKind, std::uint32_t>>;

/// Any other term is taken to change in a playout, since even the walk to an object may press a plate.
bool is_changed_only_by_effects(TermKind kind) {
    using enum TermKind;
    constexpr std::array kinds{need, stat, trait, made_from, tick, day, hour};
    return std::ranges::count(kinds, kind) > 0;
}

TermSet terms_of_desires(const CastDefinition& cast) {
    TermSet terms;
    if (!cast.looks_ahead()) return terms;
    const auto add = [&](Term term) { terms.emplace(kind_of(term), term.first); };
    for (const Desire& desire : cast.desires) for_each_term(desire.value, add);
    return terms;
}

bool changes_any(const Offer& offer, const TermSet& terms) {
    const auto changes_need = [&](NeedAmount change) {
        return terms.contains({TermKind::need, change.need.index()});
    };
    const auto changes_term = [&](const Effect& effect) {
        return terms.contains({kind_of(effect.target), effect.target.first});
    };
    return std::ranges::any_of(offer.script, [&](const Step& step) {
        return std::ranges::any_of(step.changes, changes_need) ||
               std::ranges::any_of(step.effects, changes_term);
    });
}

void add_stocks(const Offer& offer, std::set<Stock>& stocks) {
    // Where the character may have last gone, since a `go` with an `if` may be skipped.
    std::set<LandmarkId> landmarks;
    for (const Step& step : offer.script) {
        if (step.verb == Step::Verb::go) {
            if (step.is_unconditional()) landmarks.clear();
            if (step.subject != 0) landmarks.insert(referent<LandmarkId>(step.subject));
        } else if (step.verb == Step::Verb::take) {
            for (const LandmarkId landmark : landmarks) stocks.insert({landmark, step.subject});
        }
    }
}

/// Returns the clauses of the offer's condition that the index follows, and keeps those that ask nothing of
/// the object in `facts`.
Listing split_condition(const Offer& offer, CastAnalysis::OfOffer& facts) {
    Listing listing{offer.post, offer.repairs};
    for (Expression& clause : clauses_of(offer.condition)) {
        if (!reads_object(clause)) {
            facts.clauses_without_object.push_back(std::move(clause));
        } else if (all_terms(clause, is_followed_by_index)) {
            listing.clauses.push_back(std::move(clause));
        }
    }
    return listing;
}

}  // namespace

bool reads_object(const Expression& expression) {
    return !all_terms(expression, [](Term term) { return !is_about_object(term); });
}

bool reads_only_own_state(const Expression& expression) {
    return all_terms(expression,
                     [](Term term) { return is(term, TermKind::object_var) || is(term, TermKind::broken); });
}

CastAnalysis::CastAnalysis(const CastDefinition& cast)
    : offers(cast.offers.size()), listings_of(cast.kinds.size()), stored_by(cast.kinds.size()) {
    const TermSet desired = terms_of_desires(cast);
    const bool needs_an_effect =
        std::ranges::all_of(desired, is_changed_only_by_effects, &TermSet::value_type::first);
    Table<KindId, std::map<Listing, ListingId, ListingOrder>> known(cast.kinds.size());
    std::set<Stock> all_stocks;
    std::set<std::uint32_t> all_fetched;
    for (const OfferId id : cast.offers.ids()) {
        const Offer& offer = cast.offers[id];
        OfOffer& facts = offers[id];
        facts.may_change_desires = !needs_an_effect || changes_any(offer, desired);
        for (const auto [need, change] : offer.advertises) {
            if (change < 0) facts.needs_relieved |= 1U << need.index();
        }
        add_stocks(offer, all_stocks);
        if (!offer.kind) continue;
        for (const Step& fetch : offer.fetches()) {
            all_fetched.insert(fetch.subject);
            if (fetch.is_haul()) stored_by[offer.kind].push_back(fetch.subject);
        }

        Listing listing = split_condition(offer, facts);
        ListingId& shared = known[offer.kind][listing];
        if (!shared) shared = listings_of[offer.kind].emplace_back(listings.add(std::move(listing)));
        facts.listing = shared;
    }
    stocks.rows().assign(all_stocks.begin(), all_stocks.end());
    fetched.assign(all_fetched.begin(), all_fetched.end());

    std::int64_t for_every_move = 0;
    for (const Influence& influence : cast.influences) {
        const std::int64_t points = std::max<std::int64_t>(0, influence.wants);
        if (influence.moves.empty()) for_every_move += points;
        for (const OfferId move : influence.moves) offers[move].most_wanted += points;
    }
    for (const OfferId id : cast.offers.ids()) {
        if (cast.offers[id].is_move()) offers[id].most_wanted += for_every_move;
    }
}

StockId CastAnalysis::find_stock(Stock stock) const {
    const auto found = std::ranges::lower_bound(stocks, stock);
    if (found == stocks.end() || *found != stock) return {};
    return StockId{static_cast<std::size_t>(found - stocks.begin())};
}

}  // namespace steelyard::minds
