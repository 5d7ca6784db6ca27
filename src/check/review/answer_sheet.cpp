#include "check/review/answer_sheet.hpp"

#include <algorithm>

#include "check/attempt.hpp"

namespace steelyard::search {
namespace {

constexpr std::size_t most_answers = 100;
/// More share the time of so many.
constexpr std::size_t most_scales_in_full = 32;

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
    open_ -= page.open.erase(identity_of(combination));
    if (page.list.rule.band.high == no_limit && page.list.is_whole) {
        add_if_least(page.least, combination, page.list.rule);
    }
}

void AnswerSheet::mark_those_in(const Room& room, const Trace& trace) {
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

bool AnswerSheet::mark_those_from(const Start& start, CheckOptions& options,
                                  std::vector<Shortcut>& shortcuts) {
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

}  // namespace steelyard::search
