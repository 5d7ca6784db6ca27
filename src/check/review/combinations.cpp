#include "check/review/combinations.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "check/compiled/bounds.hpp"
#include "steelyard/check/sums.hpp"

namespace steelyard::search {
namespace {

/// Tries each number of each ingredient on each side, depth first, and turns back as soon as what is left
/// cannot mend the reading.
class Enumerator {
public:
    /// If `exact` is given, the rule must accept only that load's reading.
    Enumerator(const ScaleRule& rule, std::optional<ScaleLoad> exact, std::vector<Ingredient> ingredients,
               std::size_t wanted)
        : rule_(rule),
          exact_(exact),
          ingredients_(std::move(ingredients)),
          wanted_(wanted),
          rest_(ingredients_.size() + 1) {
        std::ranges::stable_sort(ingredients_, std::greater{}, &Ingredient::weight);
        for (std::size_t index = ingredients_.size(); index-- > 0;) {
            const Ingredient& one = ingredients_[index];
            rest_[index] = {rest_[index + 1].left + (one.fits_left ? one.weight * one.most : 0),
                            rest_[index + 1].right + (one.fits_right ? one.weight * one.most : 0)};
        }
    }

    Combinations run(std::uint64_t steps) {
        most_steps_ = steps;
        visit(0, {}, no_limit);
        if (result_.found.empty() && !result_.is_whole) result_.is_whole = has_no_sum();
        return std::move(result_);
    }

private:
    [[nodiscard]] bool has_no_top() const { return rule_.band.high == no_limit; }

    /// Whether the reading is too high, and more on the left can only make it worse.
    [[nodiscard]] bool is_over(std::size_t next, ScaleLoad load) const {
        return load.reading() - rest_[next].right > rule_.band.high || (exact_ && load.left > exact_->left);
    }

    [[nodiscard]] bool is_under(std::size_t next, ScaleLoad load) const {
        return load.reading() + rest_[next].left < rule_.band.low || (exact_ && load.right > exact_->right);
    }

    /// `lightest` is the least that one of the things so far weighs.
    void visit(std::size_t next, ScaleLoad load, Weight lightest) {
        if (next == ingredients_.size() || (has_no_top() && rule_.output(load, false))) {
            const bool has_spare =
                has_no_top() && !parts_.empty() && rule_.output({load.left - lightest}, false);
            if (exact_ ? load == *exact_ : rule_.output(load, false) && !has_spare) add();
            return;
        }
        const Ingredient& one = ingredients_[next];
        for (Weight weight = one.weight; result_.is_whole;
             weight = std::max(one.lightest, weight - one.loss)) {
            if (weight > 0) try_counts(next, weight, load, lightest);
            if (weight == one.lightest) break;
        }
        if (takes_step() && !is_under(next + 1, load) && !is_over(next + 1, load)) {
            visit(next + 1, load, lightest);
        }
    }

    void try_counts(std::size_t index, Weight weight, ScaleLoad before, Weight lightest) {
        const Ingredient& one = ingredients_[index];
        const Count most_left = one.fits_left ? one.most : 0;
        // With one pan, fewer than this cannot do.
        const Weight lacking = rule_.band.low - before.left - rest_[index + 1].left;
        const Count least = rest_[0].right == 0 ? std::max<Count>(0, lacking / weight) : 0;
        for (Count left = least; left <= most_left && takes_step(); ++left) {
            ScaleLoad load{before.left + (left * weight), before.right};
            const Count most_right = one.fits_right ? one.most - left : 0;
            if (is_over(index + 1, {load.left, load.right + (most_right * weight)})) return;
            for (Count right = 0; right <= most_right && !is_under(index + 1, load) && takes_step();
                 ++right, load.right += weight) {
                if (left + right == 0 || is_over(index + 1, load)) continue;
                parts_.insert(parts_.end(),
                              {{false, one.thing, left, one.player}, {true, one.thing, right, one.player}});
                visit(index + 1, load, std::min(lightest, weight));
                parts_.resize(parts_.size() - 2);
            }
            if (has_no_top() && rule_.output(load, false)) return;
        }
    }

    bool takes_step() { return result_.is_whole = result_.is_whole && ++steps_ < most_steps_; }

    void add() {
        Combination combination{parts_};
        std::erase_if(combination.parts, [](const Combination::Part& part) { return part.count == 0; });
        std::ranges::sort(combination.parts);
        steps_ += parts_.size();
        if (!seen_.insert(exact_ ? combination.parts : identity_of(combination)).second) return;
        result_.is_whole = result_.found.size() < wanted_;
        if (result_.is_whole) result_.found.push_back(std::move(combination));
    }

    /// Proves by subset sums that nothing satisfies the rule. It needs one pan and steady weights.
    [[nodiscard]] bool has_no_sum() const {
        std::vector<Weight> lumps;
        for (const Ingredient& one : ingredients_) {
            if (one.fits_right || one.lightest != one.weight) return false;
            // Lumps of 1, 2, 4 and so on make every count.
            for (Count size = 1, rest = one.most; rest > 0; rest -= size, size *= 2) {
                lumps.push_back(one.weight * std::min(size, rest));
            }
        }
        const bool is_quick =
            lumps.size() <= 36 || saturating::multiply(std::ssize(lumps), rule_.band.high) <= 50'000'000;
        if (!is_quick || most_steps_ < steps_for_a_scale) return false;
        const auto sums = subset_sums(lumps, rule_.band);
        return sums && sums->count == 0;
    }

    ScaleRule rule_;
    std::optional<ScaleLoad> exact_;
    std::vector<Ingredient> ingredients_;
    std::size_t wanted_;
    /// The most that the ingredients from each one on can add to each side.
    std::vector<ScaleLoad> rest_;
    std::vector<Combination::Part> parts_;
    std::set<std::vector<Combination::Part>> seen_;
    std::uint64_t steps_ = 0;
    std::uint64_t most_steps_ = 0;
    Combinations result_;
};

/// By thing, whether it can come to lie on the pan.
std::vector<bool> things_for(const RoomData& room, PanId pan) {
    std::vector<bool> fits(room.things.size());
    if (!pan) return fits;
    const auto is_on_it = [&](PlaceId place) { return place && room.places[place].pan == pan; };
    const auto place = std::ranges::find_if(room.pan_places, is_on_it);
    for (const ThingId thing : room.things.ids()) {
        fits[thing.index()] = place != room.pan_places.end() && room.objection(*place, thing) == Reason::none;
    }
    for (const Pile& pile : room.start) {
        if (is_on_it(pile.spot.place)) fits[pile.thing.index()] = true;
    }
    for (const ActionDefinition& action : room.actions) {
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) {
            if (is_on_it(spawn.place)) fits[spawn.thing.index()] = true;
        }
    }
    return fits;
}

}  // namespace

std::vector<bool> things_shut_away(const RoomData& room, const ZoneRoom* here) {
    std::map<const ZoneRoom*, std::vector<const Expression*>> ways_out;
    std::multimap<const ZoneRoom*, const ActionDefinition*> senders;
    for (const DoorDefinition& door : room.doors) {
        if (!door.from || room.zone_room_at(door.from) == room.zone_room_at(door.to)) continue;
        ways_out[room.zone_room_at(door.from)].push_back(&door.open);
        if (door.is_two_way) ways_out[room.zone_room_at(door.to)].push_back(&door.open);
    }
    for (const ActionDefinition& action : room.actions) {
        if (!action.is_trigger || !action.goes_to()) continue;
        std::set<const ZoneRoom*> left;
        for (const PlaceId place : room.sites[action.at].places) left.insert(room.zone_room_at(place));
        left.erase(room.zone_room_at(action.goes_to()));
        for (const ZoneRoom* const one : left) senders.emplace(one, &action);
    }
    std::vector<bool> is_shut(room.things.size());
    for (const ThingId thing : room.things.ids()) {
        const auto lets_it_out = [&](const Expression* open) {
            return symbolic::lets_through(room, *open, thing);
        };
        const ZoneRoom* const home = room.home[thing];
        const auto sends_it_out = [&](const auto& sender) {
            const auto destroys_it = [&](const Effect& loss) {
                return loss.destroys(thing, room.things[thing].is_kept);
            };
            return lets_it_out(&sender.second->condition) &&
                   std::ranges::none_of(sender.second->all(Effect::Kind::destroy), destroys_it);
        };
        const auto [first, last] = senders.equal_range(home);
        is_shut[thing.index()] =
            home != nullptr && home != here &&
            (room.things[thing].is_block ||
             (std::ranges::none_of(ways_out[home], lets_it_out) && std::none_of(first, last, sends_it_out)));
    }
    for (const auto& [spot, thing, count] : room.start) {
        if (spot.carrier) is_shut[thing.index()] = false;
    }
    for (const Allowance& allowance : room.allowances) is_shut[allowance.thing.index()] = false;
    return is_shut;
}

const ZoneRoom* zone_room_of(const RoomData& room, const Scale& scale) {
    const auto place =
        std::ranges::find(room.pan_places, scale.pan, [&](PlaceId one) { return room.places[one].pan; });
    return place != room.pan_places.end() ? room.zone_room_at(*place) : nullptr;
}

std::vector<Ingredient> ingredients_of(const RoomData& room, const Scale& scale,
                                       const Table<ThingId, Count>& counts) {
    const std::vector<bool> left = things_for(room, scale.pan);
    const std::vector<bool> right = things_for(room, scale.right_pan);
    const std::vector<bool> is_shut_away = things_shut_away(room, zone_room_of(room, scale));
    const bool has_right = static_cast<bool>(scale.right_pan);
    std::vector<Ingredient> all;
    for (const ThingId id : room.things.ids()) {
        const Thing& thing = room.things[id];
        const bool counts_carried = scale.include_load && !thing.is_block;
        Ingredient one{.thing = id,
                       .most = is_shut_away[id.index()] ? 0 : counts[id],
                       .weight = thing.weight,
                       .fits_left = left[id.index()] || counts_carried,
                       .fits_right = right[id.index()] || (counts_carried && has_right)};
        if (const DecayId decay = room.decay_of_thing[id]) {
            one.lightest = std::min(one.weight, room.decays[decay].down_to);
            one.loss = room.decays[decay].amount;
        }
        all.push_back(one);
    }
    for (const ActorId player :
         IdRange<ActorId>{scale.include_avatar ? std::max<std::size_t>(room.players(), 1) : 0}) {
        all.push_back({.thing = {},
                       .most = 1,
                       .weight = room.actors[player].weight,
                       .fits_right = has_right,
                       .player = room.players() > 1 ? player : ActorId{}});
    }
    std::erase_if(all, [](const Ingredient& one) {
        return one.most == 0 || one.weight == 0 || (!one.fits_left && !one.fits_right);
    });
    return all;
}

std::vector<ScaleRule> rules_of(const Scale& scale) {
    if (scale.readings.empty()) return {scale.rule};
    std::vector<ScaleRule> rules;
    rules.reserve(scale.readings.size());
    for (std::size_t step = 0; step < scale.readings.size(); ++step) {
        rules.push_back(rule_of_reading(scale, step));
    }
    return rules;
}

Combinations combinations_for(const ScaleRule& rule, std::vector<Ingredient> ingredients, std::size_t wanted,
                              std::uint64_t steps) {
    return Enumerator(rule, std::nullopt, std::move(ingredients), wanted).run(steps);
}

Combinations combinations_making(ScaleLoad load, std::vector<Ingredient> ingredients, std::size_t wanted) {
    return Enumerator(ScaleRule::equals(load.reading()), load, std::move(ingredients), wanted)
        .run(steps_for_a_scale);
}

Combination common_to(const Combination& first, const Combination& second) {
    Combination common;
    for (const auto& [is_on_right, thing, count, player] : first.parts) {
        auto same = std::ranges::lower_bound(second.parts, Combination::Part{is_on_right, thing, 0});
        for (; same != second.parts.end() && same->is_on_right == is_on_right && same->thing == thing;
             ++same) {
            if (same->player == player) {
                common.parts.push_back({is_on_right, thing, std::min(count, same->count), player});
            }
        }
    }
    return common;
}

bool add_if_least(std::vector<Combination>& least, const Combination& combination, const ScaleRule& rule) {
    const auto covers = [&](const Combination& lesser, const Combination& greater) {
        return rule.band.high == no_limit ? common_to(lesser, greater) == lesser
                                          : identity_of(lesser) == identity_of(greater);
    };
    if (std::ranges::any_of(least, [&](const Combination& known) { return covers(known, combination); })) {
        return false;
    }
    std::erase_if(least, [&](const Combination& known) { return covers(combination, known); });
    least.push_back(combination);
    return true;
}

std::vector<Combination::Part> identity_of(const Combination& combination) {
    std::vector<Combination::Part> mirrored = combination.parts;
    for (Combination::Part& part : mirrored) part.is_on_right = !part.is_on_right;
    std::ranges::sort(mirrored);
    return std::min(combination.parts, mirrored);
}

}  // namespace steelyard::search
