#include "soak/factors.hpp"

#include <algorithm>
#include <set>

#include "minds/score.hpp"

namespace steelyard::soak {
namespace {

using minds::times;
using minds::whole;

void add_factors(const Cast& cast, const Candidate& candidate, std::set<Factor>& all) {
    all.insert({{Factor::Kind::nearness},
                {Factor::Kind::freshness},
                {Factor::Kind::trust},
                {Factor::Kind::foresight}});
    for (const Candidate::Gain& gain : candidate.gains) {
        all.insert({Factor::Kind::need, cast.name_of(gain.need)});
    }
    for (const Candidate::Motive& influence : candidate.influences) {
        all.insert({Factor::Kind::influence, influence.name});
    }
    for (const Candidate::Consideration& one : candidate.considerations) {
        all.insert({Factor::Kind::consideration, one.name});
    }
}

Fraction considered_without(const Candidate& candidate, const std::string& name) {
    Fraction product = whole;
    std::size_t rank = 0;
    for (const Candidate::Consideration& one : candidate.considerations) {
        if (one.name != name) product = times(product, minds::factor_of(one.value, rank++));
    }
    return product;
}

Fraction score_without(const Cast& cast, const Candidate& full, const Factor& factor) {
    Candidate less{.gain = full.gain,
                   .nearness = full.nearness,
                   .considered = full.considered,
                   .freshness = full.freshness,
                   .trust = full.trust,
                   .foreseen = full.foreseen};
    switch (factor.kind) {
        case Factor::Kind::need:
            for (const Candidate::Gain& gain : full.gains) {
                if (cast.name_of(gain.need) == factor.name) {
                    less.gain.parts -= times(gain.relief, gain.weight).parts;
                }
            }
            break;
        case Factor::Kind::influence:
            for (const Candidate::Motive& influence : full.influences) {
                if (influence.name == factor.name) {
                    less.gain.parts -= Fraction::from_percent(influence.points).parts;
                }
            }
            break;
        case Factor::Kind::nearness: less.nearness = whole; break;
        case Factor::Kind::consideration: less.considered = considered_without(full, factor.name); break;
        case Factor::Kind::freshness: less.freshness = whole; break;
        case Factor::Kind::trust: less.trust = whole; break;
        case Factor::Kind::foresight: less.foreseen.reset(); break;
    }
    return minds::score_of(less);
}

}  // namespace

std::optional<std::vector<Factor>> decisive_factors(const Cast& cast, const Choice& choice) {
    const std::span<const Candidate> scored(
        choice.candidates.begin(), std::ranges::find_if(choice.candidates, &Candidate::is_ruled_out));
    if (choice.bar || scored.size() < 2 ||
        std::ranges::count(scored, Candidate::Standing::chosen, &Candidate::standing) == 0) {
        return std::nullopt;
    }
    std::set<Factor> all;
    for (const Candidate& candidate : scored) add_factors(cast, candidate, all);
    std::vector<Factor> decisive;
    for (const Factor& factor : all) {
        const Fraction best = score_without(cast, scored.front(), factor);
        const auto would_win = [&](const Candidate& rival) {
            return times(score_without(cast, rival, factor), {whole.parts - choice.spread.parts}) > best;
        };
        if (std::ranges::any_of(scored.subspan(1), would_win)) decisive.push_back(factor);
    }
    return decisive;
}

}  // namespace steelyard::soak
