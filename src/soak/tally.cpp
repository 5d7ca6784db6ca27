#include "soak/tally.hpp"

namespace steelyard::soak {
namespace {

template <class RowId, class Row>
void add_rows(Table<RowId, Row>& sums, const Table<RowId, Row>& more) {
    for (const RowId id : sums.ids()) sums[id] += more[id];
}

}  // namespace

void Share::count(bool is_of_the_sort, const Moment& moment) {
    *this += is_of_the_sort ? Share{1, 1, moment} : Share{0, 1};
}

Share& Share::operator+=(const Share& more) {
    part += more.part;
    whole += more.whole;
    if (!first) first = more.first;
    return *this;
}

OfferTally& OfferTally::operator+=(const OfferTally& more) {
    relapses += more.relapses;
    if (!begun) begun = more.begun;
    rivals += more.rivals;
    let_downs += more.let_downs;
    promised += more.promised;
    delivered += more.delivered;
    standings += more.standings;
    return *this;
}

NeedTally& NeedTally::operator+=(const NeedTally& more) {
    starved += more.starved;
    longest_at_worst = std::max(longest_at_worst, more.longest_at_worst);
    sum += more.sum;
    samples += more.samples;
    return *this;
}

void EventTally::Check::read(const std::string& term, std::pair<std::int64_t, std::int64_t> range) {
    auto& [least, most] = readings.try_emplace(term, range).first->second;
    least = std::min(least, range.first);
    most = std::max(most, range.second);
}

EventTally& EventTally::operator+=(const EventTally& more) {
    runs += more.runs;
    dominant += more.dominant;
    overdue += more.overdue;
    standings += more.standings;
    awaited += more.awaited;
    for (const auto& [text, theirs] : more.checks) {
        Check& ours = checks[text];
        ours.looks += theirs.looks;
        ours.held += theirs.held;
        for (const auto& [term, range] : theirs.readings) ours.read(term, range);
    }
    return *this;
}

PoolTally& PoolTally::operator+=(const PoolTally& more) {
    early += more.early;
    draws += more.draws;
    ticks += more.ticks;
    repeated += more.repeated;
    dry += more.dry;
    standings += more.standings;
    return *this;
}

MachineTally& MachineTally::operator+=(const MachineTally& more) {
    stalled += more.stalled;
    if (explanation.empty()) explanation = more.explanation;
    return *this;
}

Tally::Tally(const Subject& subject)
    : offers(subject.cast().offers.size()),
      needs(subject.cast().needs.size()),
      events(subject.story().events.size()),
      pools(subject.story().hooks.size()),
      machines(subject.data().factory.machines.size()) {}

Tally& Tally::operator+=(const Tally& more) {
    if (runs == 0 || more.longest.tick > longest.tick) longest = more.longest;
    runs += more.runs;
    won += more.won;
    lost += more.lost;
    ticks += more.ticks;
    mismatched += more.mismatched;
    stuck += more.stuck;
    work.resize(more.work.size());
    for (std::size_t index = 0; index < work.size(); ++index) {
        const SystemWork& theirs = more.work[index];
        work[index] = {.system = theirs.system,
                       .peak = std::max(work[index].peak, theirs.peak),
                       .total = work[index].total + theirs.total};
    }
    longest_delay = std::max(longest_delay, more.longest_delay);
    decisive += more.decisive;
    for (const auto& [factor, share] : more.factors) factors[factor] += share;
    add_rows(offers, more.offers);
    add_rows(needs, more.needs);
    add_rows(events, more.events);
    add_rows(pools, more.pools);
    add_rows(machines, more.machines);
    return *this;
}

}  // namespace steelyard::soak
