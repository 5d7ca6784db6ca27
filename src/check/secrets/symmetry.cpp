#include "check/secrets/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "check/model/rule_analysis.hpp"
#include "rules/codec.hpp"

namespace steelyard::search::secrets {
namespace {

/// The things that some rule treats apart from all others.
std::set<ThingId> things_singled_out(const RoomData& room) {
    const RuleAnalysis rules(room);
    std::set<ThingId> named;
    for (const Access* access : {&rules.reads, &rules.writes}) {
        named.insert(access->things.begin(), access->things.end());
        named.insert(access->weights.begin(), access->weights.end());
    }
    for (const Allowance& allowance : room.allowances) named.insert(allowance.thing);
    return named;
}

bool are_treated_alike(const RoomData& room, ThingId first, ThingId second) {
    const auto keys_of = [&](ThingId id) {
        Thing thing = room.things[id];
        thing.name = thing.label = "";
        return std::pair{encode_definition(inspect(thing)), encode_additions(inspect(thing))};
    };
    const auto takes_both_or_neither = [&](const PanDefinition& pan) {
        return !pan.accepts ||
               std::ranges::count(*pan.accepts, first) == std::ranges::count(*pan.accepts, second);
    };
    const auto start_of = [&](ThingId thing) {
        const auto pile = std::ranges::find(room.start, thing, &Pile::thing);
        return room.can_reset && pile != room.start.end() ? pile->spot : Spot::nowhere();
    };
    return keys_of(first) == keys_of(second) && std::ranges::all_of(room.pans, takes_both_or_neither) &&
           start_of(first) == start_of(second);
}

}  // namespace

Symmetry::Symmetry(const WorldState& state) : room_(state.data()) {
    for (const std::uint16_t which : all_cases_of(room_)) case_with_.emplace(weights_in(which), which);
    if (case_with_.size() == room_.cases()) find_tokens(state);
}

void Symmetry::find_tokens(const WorldState& state) {
    const std::set<ThingId> named = things_singled_out(room_);
    const Table<ThingId, Count> at_start = room_.starting_totals();
    const Cases all = all_cases_of(room_);
    std::vector<std::vector<ThingId>> groups;
    for (const SecretWeight& secret : room_.secrets) {
        const ThingId thing = secret.thing;
        if (named.contains(thing) || at_start[thing] != 1 || state.total(thing) > 1) continue;
        const auto peers = std::ranges::find_if(groups, [&](const std::vector<ThingId>& group) {
            return are_treated_alike(room_, group.front(), thing) &&
                   survive_a_swap(all, group.front(), thing);
        });
        (peers != groups.end() ? *peers : groups.emplace_back()).push_back(thing);
    }
    for (const std::vector<ThingId>& group : groups) {
        if (group.size() < 2) continue;
        first_peer_.insert(first_peer_.end(), group.size(), tokens_.size());
        tokens_.insert(tokens_.end(), group.begin(), group.end());
    }
}

std::vector<Weight> Symmetry::weights_in(std::size_t which) const {
    std::vector<Weight> weights;
    weights.reserve(room_.secrets.size());
    for (const SecretWeight& secret : room_.secrets) weights.push_back(secret.by_case[which]);
    return weights;
}

std::size_t Symmetry::column_of(ThingId thing) const {
    return static_cast<std::size_t>(room_.secret_of(thing) - room_.secrets.data());
}

bool Symmetry::survive_a_swap(const Cases& cases, ThingId first, ThingId second) const {
    return std::ranges::all_of(cases, [&](std::uint16_t which) {
        if (room_.weight_in(which, first) == room_.weight_in(which, second)) return true;
        std::vector<Weight> weights = weights_in(which);
        std::swap(weights[column_of(first)], weights[column_of(second)]);
        const auto swapped = case_with_.find(weights);
        return swapped != case_with_.end() && std::ranges::binary_search(cases, swapped->second);
    });
}

/// Peers are sorted by the weights that they may have. Any order would be sound.
Symmetry::Renaming Symmetry::renaming_for(const Cases& cases) {
    std::vector<std::vector<Weight>> possible(tokens_.size());
    for (std::size_t token = 0; token < tokens_.size(); ++token) {
        for (const std::uint16_t which : cases) {
            possible[token].push_back(room_.weight_in(which, tokens_[token]));
        }
        std::ranges::sort(possible[token]);
    }
    std::vector<std::size_t> order(tokens_.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(
        order, {}, [&](std::size_t token) { return std::tie(first_peer_[token], possible[token]); });

    Cases renamed;
    for (const std::uint16_t which : cases) {
        std::vector<Weight> weights = weights_in(which);
        for (std::size_t token = 0; token < tokens_.size(); ++token) {
            weights[column_of(tokens_[token])] = room_.weight_in(which, tokens_[order[token]]);
        }
        renamed.push_back(tokens_.empty() ? which : case_with_.at(weights));
    }
    std::ranges::sort(renamed);
    return {&knowledge_of(renamed), std::move(order)};
}

const Symmetry::Knowledge& Symmetry::knowledge_of(const Cases& standard) {
    const auto [entry, is_new] = knowledge_.try_emplace(standard);
    Knowledge& known = entry->second;
    if (!is_new) return known;
    known = {static_cast<std::uint32_t>(knowledge_.size()), standard, {}};
    for (std::size_t token = 0; token < tokens_.size(); ++token) {
        const auto twins = std::ranges::find_if(known.twins, [&](const std::vector<std::size_t>& group) {
            return first_peer_[group.front()] == first_peer_[token] &&
                   survive_a_swap(standard, tokens_[group.front()], tokens_[token]);
        });
        (twins != known.twins.end() ? *twins : known.twins.emplace_back()).push_back(token);
    }
    return known;
}

const Symmetry::Knowledge& Symmetry::standardise(View& view, const Cases& cases) {
    auto entry = renamings_.find(cases);
    if (entry == renamings_.end()) entry = renamings_.emplace(cases, renaming_for(cases)).first;
    const auto& [known, order] = entry->second;

    std::array<std::int64_t, RoomDefinition::max_secret_things> spots;  // NOLINT(*-member-init)
    std::size_t gathered = 0;
    for (const std::vector<std::size_t>& group : known->twins) {
        for (const std::size_t token : group) spots[gathered++] = view[order[token]];
        std::ranges::sort(std::span(spots).subspan(gathered - group.size(), group.size()));
    }
    gathered = 0;
    for (const std::vector<std::size_t>& group : known->twins) {
        for (const std::size_t token : group) view[token] = spots[gathered++];
    }
    return *known;
}

std::vector<ThingId> Symmetry::repeats_in(const View& view, const Knowledge& known) const {
    std::vector<ThingId> repeats;
    for (const std::vector<std::size_t>& group : known.twins) {
        for (std::size_t at = 1; at < group.size(); ++at) {
            if (view[group[at]] == view[group[at - 1]]) repeats.push_back(tokens_[group[at]]);
        }
    }
    return repeats;
}

}  // namespace steelyard::search::secrets
