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

struct ListingOrder {
    bool operator()(const Listing& ours, const Listing& theirs) const {
        if (ours.post != theirs.post || ours.repairs != theirs.repairs) {
            return std::tie(ours.post, ours.repairs) < std::tie(theirs.post, theirs.repairs);
        }
        return std::ranges::lexicographical_compare(ours.clauses, theirs.clauses, CodeOrder{});
    }
};

/// What the desires read, as far as a playout could change it.
class DesireReads {
public:
    explicit DesireReads(const CastDefinition& cast) {
        if (!cast.looks_ahead()) return;
        for (const Desire& desire : cast.desires) {
            for_each_term(desire.value, [this](Term term) { note(without_roles(term)); });
        }
    }

    [[nodiscard]] bool may_be_changed_by(const Offer& offer) const {
        const auto changes_need = [this](NeedAmount change) {
            return has(make_term(TermKind::need, change.need.index()));
        };
        const auto changes_term = [this](const Effect& effect) { return has(without_roles(effect.target)); };
        return reads_others_ || std::ranges::any_of(offer.script, [&](const Step& step) {
                   return std::ranges::any_of(step.changes, changes_need) ||
                          std::ranges::any_of(step.effects, changes_term);
               });
    }

private:
    void note(Term term) {
        constexpr std::array fixed{TermKind::trait, TermKind::made_from, TermKind::tick, TermKind::day,
                                   TermKind::hour};
        if (is(term, TermKind::need) || is(term, TermKind::stat)) {
            written_only_by_effects_.emplace(term.kind, term.first);
        } else if (std::ranges::none_of(fixed, [&](TermKind kind) { return is(term, kind); })) {
            reads_others_ = true;
        }
    }

    [[nodiscard]] bool has(Term term) const {
        return written_only_by_effects_.contains({term.kind, term.first});
    }

    std::set<std::pair<std::uint32_t, std::uint32_t>> written_only_by_effects_;
    /// Any other term is taken to change, since even the walk to an object may press a plate.
    bool reads_others_ = false;
};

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

}  // namespace

bool reads_object(const Expression& expression) {
    return !all_terms(expression, [](Term term) { return !is_about_object(term); });
}

CastAnalysis::CastAnalysis(const CastDefinition& cast)
    : offers(cast.offers.size()), listings_of(cast.kinds.size()) {
    const DesireReads desires(cast);
    Table<KindId, std::map<Listing, ListingId, ListingOrder>> known(cast.kinds.size());
    std::set<Stock> all_stocks;
    for (const OfferId id : cast.offers.ids()) {
        const Offer& offer = cast.offers[id];
        OfOffer& facts = offers[id];
        facts.may_change_desires = desires.may_be_changed_by(offer);
        for (const auto [need, change] : offer.advertises) {
            if (change < 0) facts.needs_relieved |= 1U << need.index();
        }
        add_stocks(offer, all_stocks);
        if (!offer.kind) continue;

        Listing listing{offer.post, offer.repairs};
        for (Expression& clause : clauses_of(offer.condition)) {
            if (!reads_object(clause)) {
                facts.clauses_without_object.push_back(std::move(clause));
            } else if (all_terms(clause, is_about_object)) {
                listing.clauses.push_back(std::move(clause));
            }
        }
        ListingId& shared = known[offer.kind][listing];
        if (!shared) shared = listings_of[offer.kind].emplace_back(listings.add(std::move(listing)));
        facts.listing = shared;
    }
    for (const Stock stock : all_stocks) stocks.add(stock);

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
