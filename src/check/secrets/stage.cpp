#include "check/secrets/stage.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "check/model/rule_analysis.hpp"
#include "world/changes.hpp"
#include "world/commands/commands.hpp"
#include "world/secrets.hpp"

namespace steelyard::search::secrets {
namespace {

/// 0 is nowhere.
std::int64_t code_of_spot(Spot spot) {
    if (spot.carrier) return -1 - std::int64_t{spot.carrier.index()};
    return spot.place ? 1 + std::int64_t{spot.place.index()} : 0;
}

Spot spot_of_code(std::int64_t code) {
    if (code < 0) return Spot::with(ActorId{static_cast<std::size_t>(-1 - code)});
    return code > 0 ? Spot::on(PlaceId{static_cast<std::size_t>(code - 1)}) : Spot::nowhere();
}

void add_sight(std::vector<Sight>& sights, Sight sight, std::span<const std::uint16_t> cases) {
    auto same = std::ranges::find_if(sights, [&](const Sight& other) {
        return other.is_accepted == sight.is_accepted && other.view == sight.view;
    });
    if (same == sights.end()) same = sights.insert(same, std::move(sight));
    same->cases.insert(same->cases.end(), cases.begin(), cases.end());
}

}  // namespace

Cases all_cases_of(const RoomDefinition& room) {
    Cases all(room.cases());
    std::iota(all.begin(), all.end(), std::uint16_t{0});
    return all;
}

Stage::Stage(World world, std::vector<ThingId> tokens, bool no_reset)
    : world_(std::move(world)),
      state_(WorldState::of(world_)),
      room_(state_.data()),
      tokens_(std::move(tokens)),
      token_of_(room_.things.size()),
      no_reset_(no_reset),
      only_actions_weigh_(can_only_actions_weigh()) {
    for (std::size_t at = 0; at < tokens_.size(); ++at) token_of_[tokens_[at]] = at + 1;
    shown_ = look();
}

bool Stage::can_only_actions_weigh() const {
    using enum Mechanic;
    if (!RuleAnalysis(room_).uses_only({logic, carrying, areas, map, spawning, pit_filling, bag_slots, reset,
                                        destroying, pulling, sliding, Mechanic::secrets, several_actors})) {
        return false;
    }
    Access read;
    for (const Gate gate : room_.wiring.gates) read.add_reads(room_, gate);
    Weight all = 0;
    for (const ThingId thing : room_.things.ids()) {
        all += room_.things[thing].weight * std::max(room_.ceiling[thing], state_.total(thing));
    }
    return read.pans.empty() && read.weights.empty() && !read.load &&
           std::ranges::all_of(state_.players(),
                               [&](ActorId player) { return hard_limit(state_.base_rules(player)) >= all; });
}

View Stage::look() const {
    View view(tokens_.size());
    view.reserve(shown_.size() + 4);
    for_each_sign(state_, [&](std::int64_t sign) { view.push_back(sign); });
    for (const ActorId player : state_.players()) view.push_back(state_.place_of(player).index());
    for (const VarId var : room_.vars.ids()) view.push_back(state_.value(var));
    for (const ScaleId scale : room_.scales.ids()) view.push_back(state_.is_on(scale) ? 1 : 0);
    for (const PlaceId pit : room_.fillable_pits) view.push_back(state_.is_filled(pit) ? 1 : 0);
    state_.for_each_pile([&](const Pile& pile) {
        if (const std::size_t token = token_of_[pile.thing]; token > 0) {
            view[token - 1] = code_of_spot(pile.spot);
        } else {
            view.insert(view.end(), {code_of_spot(pile.spot), pile.thing.index(), pile.count});
        }
    });
    return view;
}

void Stage::arrange(const View& view) {
    std::size_t at = 0;
    for (; at < tokens_.size(); ++at) {
        if (view[at] == shown_[at]) continue;
        move_things(state_, tokens_[at], spot_of_code(shown_[at]), spot_of_code(view[at]), 1);
    }
    for_each_sign(state_, [&](std::int64_t /*follows*/) { ++at; });
    for (const ActorId player : state_.players()) {
        state_.set_place(player, PlaceId{static_cast<std::size_t>(view[at++])});
    }
    for (const VarId var : room_.vars.ids()) set_var(state_, var, view[at++]);
    for (const ScaleId scale : room_.scales.ids()) state_.set(scale, view[at++] != 0);
    for (const PlaceId pit : room_.fillable_pits) state_.set_filled(pit, view[at++] != 0);

    const auto for_each_other_pile = [&](const View& of, const auto& visit) {
        for (std::size_t pile = at; pile < of.size(); pile += 3) {
            visit(spot_of_code(of[pile]), ThingId{static_cast<std::size_t>(of[pile + 1])}, of[pile + 2]);
        }
    };
    if (!std::ranges::equal(std::span(view).subspan(at), std::span(shown_).subspan(at))) {
        for_each_other_pile(shown_, [&](Spot spot, ThingId thing, Count count) {
            move_things(state_, thing, spot, Spot::nowhere(), count);
        });
        for_each_other_pile(view, [&](Spot spot, ThingId thing, Count count) {
            move_things(state_, thing, Spot::nowhere(), spot, count);
        });
    }
    shown_ = view;
}

std::vector<Command> Stage::commands(std::span<const ThingId> left_out) const {
    using Verb = Command::Verb;
    std::vector<Command> all;
    for (const ActorId player : state_.players()) {
        for (Command command : options(state_, player)) {
            if (command.verb == Verb::restart || (command.verb == Verb::reset && no_reset_) ||
                std::ranges::count(left_out, command.thing) > 0) {
                continue;
            }
            Count most = 1;
            if (command.verb == Verb::put) most = state_.count(Spot::with(player), command.thing);
            if (command.verb == Verb::take && token_of_[command.thing] == 0) {
                Command everything = command;
                everything.amount = state_.total(command.thing);
                const Outcome outcome = plan(state_, everything).outcome;
                most = outcome.moved + outcome.left;
            }
            all.push_back(command);
            for (Count count = 2; count <= most; ++count) {
                command.amount = count;
                all.push_back(command);
            }
        }
    }
    return all;
}

Sight Stage::result_of(const Command& command) {
    const Plan planned = plan(state_, command);
    if (!planned.outcome.ok) return {shown_, false, {}};
    const Store::Trial trial(state_.store());
    execute(state_, command, planned);
    state_.events().clear();
    return {look(), true, {}};
}

std::vector<Sight> Stage::sights_of(const Cases& cases) {
    std::vector<Sight> sights;
    for (const std::uint16_t& which : cases) {
        const Store::Trial trial(state_.store());
        assume_case(state_, which);
        add_sight(sights, {look(), true, {}}, {&which, 1});
    }
    return sights;
}

std::vector<Sight> Stage::sights_at_start() {
    std::vector<Sight> sights;
    for (const std::uint16_t& which : all_cases_of(room_)) {
        const Store::Trial trial(state_.store());
        state_.set_case(which);
        lay_out(state_);
        add_sight(sights, {look(), true, {}}, {&which, 1});
    }
    return sights;
}

std::uint64_t Stage::try_all(const View& view, const Cases& cases, std::span<const ThingId> left_out,
                             std::vector<Attempt>& attempts) {
    arrange(view);
    attempts.clear();
    std::uint64_t tries = 0;
    for (const std::uint16_t& which : cases) {
        assume_case(state_, which);
        const bool is_first = &which == cases.data();
        if (is_first) {
            for (Command& command : commands(left_out)) attempts.push_back({std::move(command), {}});
        }
        for (auto& [command, sights] : attempts) {
            const bool is_blind = only_actions_weigh_ && command.verb != Command::Verb::act;
            if (is_blind && !is_first) continue;
            add_sight(sights, result_of(command), is_blind ? std::span(cases) : std::span(&which, 1));
            ++tries;
        }
    }
    state_.settle_and_announce();
    state_.events().clear();
    std::erase_if(attempts, [](const Attempt& one) {
        return one.sights.size() == 1 && !one.sights.front().is_accepted;
    });
    return tries;
}

}  // namespace steelyard::search::secrets
