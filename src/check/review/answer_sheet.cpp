#include "check/review/answer_sheet.hpp"

#include <algorithm>

#include "check/model/model.hpp"

namespace steelyard::search {
namespace {

constexpr std::size_t most_answers = 100;
/// A room with more scales than this divides the same time among them.
constexpr std::size_t most_scales_in_full = 32;

/// How many of each thing there can be without any that the player brings, or that are another room's.
Table<ThingId, Count> own_things(const RoomData& room, const Scale& scale) {
    const ZoneRoom* const here = zone_room_of(room, scale);
    Table<ThingId, Count> own = room.ceiling;
    for (const auto& [spot, thing, count] : room.start) {
        if (spot.carrier || room.zone_room_at(spot.place) != here) own[thing] -= count;
    }
    for (const auto& [actor, thing, least, most] : room.allowances) own[thing] -= most - least;
    for (const ThingId thing : room.things.ids()) {
        if (room.home[thing] != nullptr && room.home[thing] != here) own[thing] = 0;
    }
    return own;
}

}  // namespace

AnswerSheet::AnswerSheet(const RoomData& room) : room_(room) {
    const std::uint64_t steps =
        steps_for_a_scale * most_scales_in_full / std::max(most_scales_in_full, room.scales.size());
    for (const ScaleId scale : room.scales.ids()) {
        scales_.push_back(scale);
        const std::vector<Ingredient> ingredients = ingredients_of(room, room.scales[scale], room.ceiling);
        const std::vector<ScaleRule> rules = rules_of(room.scales[scale]);
        for (std::size_t step = 0; step < rules.size(); ++step) {
            const Combinations all = combinations_for(rules[step], ingredients, most_answers, steps);
            Page page{{scale, step, rules[step], {}, all.is_whole}};
            for (const Combination& combination : all.found) {
                page.list.answers.push_back({combination});
                page.open.insert(identity_of(combination));
            }
            open_ += page.open.size();
            pages_.emplace(std::pair{scale, step}, std::move(page));
        }
    }
}

void AnswerSheet::mark(const Sighting& sighting) {
    Page& page = pages_.at({sighting.scale, sighting.step});
    const Combination combination = sighting.combination();
    open_ -= std::min(open_, page.open.erase(identity_of(combination)));
    if (page.list.rule.band.high == no_limit && page.list.is_whole) {
        add_if_least(page.least, combination, page.list.rule);
    }
}

void AnswerSheet::mark_along(const Room& room, const Trace& trace) {
    const auto first_own = std::ranges::find_if_not(trace.commands, &Command::is_hosts);
    const World root = played(room, trace, static_cast<std::size_t>(first_own - trace.commands.begin()));
    const auto follow = [&](const Model& model, SearchMeter& /*budget*/) {
        ScaleWatch watch(model, scales_);
        PackedState before(model);
        PackedState now(model);
        World world = root;
        for (auto next = first_own;; world.apply(*next++)) {
            now.copy(world);
            watch.look({{}, before, now}, [this](const Sighting& sighting) { mark(sighting); });
            before.copy(now);
            if (next == trace.commands.end()) break;
        }
    };
    CheckOptions options;
    if (open_ > 0) attempt(root, options, follow, AlikeThings::apart);
}

void AnswerSheet::mark_all(const Sightings& all, std::vector<Shortcut>& shortcuts) {
    for (const Sighting& sighting : all) mark(sighting);
    open_ = 0;
    std::erase_if(shortcuts, [&](Shortcut shortcut) {
        return std::ranges::none_of(all,
                                    [&](const Sighting& one) { return shortcut.is_taken_in(room_, one); });
    });
}

bool AnswerSheet::mark_from(const Start& start, CheckOptions& options, std::vector<Shortcut>& shortcuts) {
    const auto is_open = [](const Shortcut& shortcut) { return !shortcut.trace; };
    const auto has_more = [&] { return open_ > 0 || std::ranges::any_of(shortcuts, is_open); };
    const auto listen = [&](const Sighting& sighting, const ScaleWatch::Tracer& trace) {
        mark(sighting);
        for (Shortcut& shortcut : shortcuts) {
            if (is_open(shortcut) && shortcut.is_taken_in(room_, sighting)) {
                start.lead_into(shortcut.trace.emplace(trace()));
            }
        }
        return has_more();
    };
    const auto search = [&](const Model& model, SearchMeter& meter) {
        ScaleWatch(model, scales_).search(start.world, !options.no_reset, meter, listen);
    };
    return !has_more() || !attempt(start.world, options, search, AlikeThings::apart);
}

std::vector<ScaleAnswers> AnswerSheet::finish(bool is_whole) const {
    std::vector<ScaleAnswers> lists;
    for (const auto& [key, page] : pages_) {
        auto& answers = lists.emplace_back(page.list).answers;
        for (auto& [combination, is_reached] : answers) {
            const bool is_marked = !page.open.contains(identity_of(combination));
            if (is_marked || is_whole) is_reached = is_marked;
        }
        for (const Combination& least : page.least) {
            const bool is_listed = std::ranges::count(answers, least, &ScaleAnswers::Answer::combination) > 0;
            if (is_whole && !is_listed) answers.push_back({least, true});
        }
    }
    return lists;
}

bool Shortcut::is_worth_seeking(const RoomData& room) const {
    Scale setup = room.scales[scale];
    const Table<ThingId, Count> own = own_things(room, setup);
    const auto is_foreign = [&](const Ingredient& one) { return one.thing && one.most > own[one.thing]; };
    const bool has_means =
        kind == Warning::Kind::body_weight
            // Players who work together are meant to stand on plates for each other.
            ? setup.include_avatar && room.players() == 1
            : setup.include_load ||
                  std::ranges::any_of(ingredients_of(room, setup, room.ceiling), is_foreign);
    setup.include_avatar = setup.include_load = false;
    return has_means && std::ranges::all_of(rules_of(setup), [&](const ScaleRule& rule) {
               return combinations_for(rule, ingredients_of(room, setup, own), 1).exist() != false;
           });
}

bool Shortcut::is_taken_in(const RoomData& room, const Sighting& sighting) {
    if (sighting.scale != scale) return false;
    Table<ThingId, Count> own = own_things(room, room.scales[scale]);
    ScaleLoad without;
    names.clear();
    for (const auto& [is_on_right, thing, is_carried, count, each, player] : sighting.portions) {
        Count kept = thing || kind != Warning::Kind::body_weight ? count : 0;
        if (thing && kind == Warning::Kind::carried_things) {
            kept = is_carried ? 0 : std::min(count, own[thing]);
            own[thing] -= kept;
            const std::string& name = room.things[thing].name;
            if (kept < count && std::ranges::count(names, name) == 0) names.push_back(name);
        }
        (is_on_right ? without.right : without.left) += kept * each;
    }
    return !rules_of(room.scales[scale])[sighting.step].output(without, false);
}

}  // namespace steelyard::search
